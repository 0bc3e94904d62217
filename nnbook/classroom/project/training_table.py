"""The screen that opens the training table."""

import re
from collections.abc import Sequence

import ipywidgets as widgets
import pandas as pd

from nnbook._utils.messages import format_row_count
from nnbook.classroom.project.files import TableForm, format_first_rows
from nnbook.classroom.project.roles import compute_advice
from nnbook.classroom.project.screen import Screen
from nnbook.classroom.project.state import Choices, Source, State
from nnbook.display.layout import format_paragraphs, make_button_row
from nnbook.io.reading import read_table

TARGET_NAME = re.compile(r"target|y|resp(onse)?|outcome|label", re.IGNORECASE)
TRAINING_FIELDS = ("table", "source", "choices", "advice", "analysis", "model_name", "is_saved")


def create_choices(table: pd.DataFrame, models: Sequence[str]) -> Choices:
    """Return default choices. The target is the first column named like one, or else the last."""
    target = next(filter(TARGET_NAME.fullmatch, map(str, table.columns)), table.columns[-1])
    return Choices(target, models=models)


class TrainingTableScreen(Screen):
    title = "choose or upload a file"
    fields = frozenset({"table"})

    def create_controls(self) -> list[widgets.Widget]:
        self.form = TableForm(self, "Training table", self._open)
        self.undo_button = self.create_button("", self._restore_state)
        self.undo_button.layout.display, self._undo_state = "none", self.state
        return [*self.form.children, make_button_row(self.undo_button)]

    def render(self) -> None:
        table = self.state.table
        self.form.refresh(table)
        self.add_notes(table.attrs.get("notes", []))
        size = f"{format_row_count(len(table))} and {table.shape[1]:,} columns"
        name = self.state.source.path.name if self.state.source else "The example"
        self.show(format_paragraphs([f"{name}: {size}."]) + format_first_rows(table))

    def _open(self, source: Source) -> None:
        table, previous = read_table(source.path, quiet=True, **source.options), self.state
        choices, columns = previous.choices, set(table.columns)
        is_same_file = previous.source is not None and previous.source.path == source.path
        required = {choices.target, *choices.roles, *choices.levels, *choices.orders}
        keeps_choices = columns == set(previous.table.columns) or (
            is_same_file and required <= columns
        )
        choices = choices if keeps_choices else create_choices(table, choices.models)
        advice = compute_advice(table, choices.target)
        # A table that was only opened must not displace an earlier one's model from the button.
        has_work = previous.choices != create_choices(previous.table, choices.models)
        if previous.analysis or (has_work and not keeps_choices):
            self._save_undo_state()
        self._load_state(State(table, choices, source, advice, is_saved=False))
        if keeps_choices:
            self.show_status("Your choices are kept. Press “Fit and compare” to fit this table.")
        if self._undo_state is previous:
            self.show_status(
                f"The button above restores your work on {previous.table_name}, which this table "
                "replaces. To score new rows, use “Rows to score” below instead of this screen."
            )

    def _restore_state(self) -> None:
        state = self._undo_state
        self._save_undo_state()
        self.form.restore(state.source)
        self._load_state(state)

    def _save_undo_state(self) -> None:
        self._undo_state = self.state
        self.undo_button.description = f"Back to {self.state.table_name}"
        self.undo_button.layout.display = None

    def _load_state(self, state: State) -> None:
        self.store.update(**{name: getattr(state, name) for name in TRAINING_FIELDS})
