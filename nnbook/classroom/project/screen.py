"""The base class of the screens: layout, event binding, and the display of errors and warnings."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from html import escape
from importlib.resources import files
from typing import Any, ClassVar

import ipywidgets as widgets

from nnbook.classroom.project.state import State, Store
from nnbook.classroom.remedies import translate_arguments
from nnbook.display.layout import format_paragraphs, make_button, make_container, make_mimebundle

CSS = files(__package__).joinpath("screen.css").read_text("utf-8")
NOT_FITTED = "Press “Fit and compare” above to see this for the current choices."
MAX_NOTES = 20


class Screen:
    """Controls above a body, with a static copy of the body for readers who have no kernel.

    A subclass implements `create_controls` and `render`, which is called whenever one of the
    state's `fields` changes.
    """

    title: ClassVar[str]
    fields: ClassVar[frozenset[str]]

    def __init__(self, store: Store) -> None:
        self.store = store
        self.error = widgets.HTML().add_class("nnbook-error")
        self.status = widgets.HTML().add_class("nnbook-status")
        self.notes, self.body, self.slot = widgets.HTML(), widgets.HTML(), widgets.VBox()
        self._png: bytes | None = None
        self.widget = make_container(
            *self.create_controls(),
            *(self.error, self.status, self.notes, self.body, self.slot),
            description=self.title,
            max_width=930,
            classes=("nnbook-explore", "nnbook-panel"),
            css=CSS,
            mathjax=False,
        )
        store.subscribers.append((self.fields, self._refresh))

    @property
    def state(self) -> State:
        return self.store.state

    def create_controls(self) -> list[widgets.Widget]:
        return []

    def render(self) -> None:
        raise NotImplementedError

    def show(self, markup: str = "", *children: widgets.Widget, png: bytes | None = None) -> None:
        """Replace the body. `png` is the static copy of `children`."""
        self.body.value, self.slot.children, self._png = markup, children, png

    def show_status(self, *messages: str) -> None:
        """Report the outcome of an action, until the next action or render."""
        if messages:
            self.status.value += f"<div role='status'>{format_paragraphs(messages)}</div>"

    def add_notes(self, messages: Iterable[str]) -> None:
        notes = list(dict.fromkeys(map(translate_arguments, messages)))
        if len(notes) > MAX_NOTES:
            notes[MAX_NOTES:] = [f"There are {len(notes) - MAX_NOTES:,} more notes."]
        self.notes.value += format_paragraphs(notes)

    def bind(self, action: Callable[[], object]) -> Callable[..., None]:
        """Wrap `action` as a widget callback that ignores the changes made by rendering."""

        def handle_event(*_: Any) -> None:
            with self.store.lock:
                if not self.store.is_rendering:
                    with self._show_errors():
                        action()

        return handle_event

    def create_button(
        self, caption: str, action: Callable[[], object], primary: bool = False
    ) -> Any:
        return make_button(caption, self.bind(action), button_style="primary" * primary)

    @contextmanager
    def show_warnings(self) -> Iterator[None]:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            yield
        self.add_notes(str(warning.message) for warning in caught)

    @contextmanager
    def _show_errors(self) -> Iterator[None]:
        """JupyterLab hides whatever a callback raises or prints."""
        self.error.value = self.status.value = ""
        try:
            with self.show_warnings():
                yield
        except (Exception, KeyboardInterrupt) as error:
            message = str(error) if isinstance(error, ValueError | OSError) else repr(error)
            if isinstance(error, KeyboardInterrupt):
                message = "Interrupted."
            self.error.value = f"<span role='alert'>{escape(translate_arguments(message))}</span>"

    def _refresh(self) -> None:
        self.notes.value = ""
        self.show()
        with self._show_errors():
            self.render()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        text = f"Interactive screen: {self.title}"
        return make_mimebundle(self.widget, text, png=self._png, html=self.body.value)
