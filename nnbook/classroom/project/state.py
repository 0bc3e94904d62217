"""The state that all screens render, and the store that tells them when it changes."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pandas as pd

from nnbook._utils.labels import normalize_label
from nnbook.classroom.analysis import Analysis, apply_overrides, format_call
from nnbook.preprocessing.input_types import get_observed_levels
from nnbook.preprocessing.roles import infer_level_order


@dataclass(frozen=True)
class Source:
    """A file, its `read_table` options, and the control values that they were parsed from."""

    path: Path
    options: Mapping[str, Any]
    control_values: Mapping[str, Any]

    def to_python(self, *arguments: str) -> str:
        """Return the `read_table` call. `arguments` are source code."""
        return format_call("read_table", repr(self.path.as_posix()), *arguments, **self.options)


@dataclass(frozen=True)
class Choices:
    """The values of the controls that define a fit. Numbers stay text until the fit parses them."""

    target: str
    event: Any = None  # None selects the default
    rate: str = ""
    event_payoff: str = ""
    other_payoff: str = ""
    models: Sequence[str] = ("network",)
    roles: Mapping[str, str] = field(default_factory=dict)
    levels: Mapping[str, str] = field(default_factory=dict)
    orders: Mapping[str, Sequence[Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class State:
    """Everything that the screens show. It holds no widgets."""

    table: pd.DataFrame
    choices: Choices
    source: Source | None = None  # None for the example
    advice: pd.DataFrame | None = None  # None if the target is unusable
    analysis: Analysis | None = None
    model_name: str = ""
    is_saved: bool = True
    saved_paths: Sequence[Path] = ()
    model_path: Path | None = None  # None to score with the fitted model
    scoring_source: Source | None = None

    @property
    def table_name(self) -> str:
        return self.source.path.name if self.source else "the example"

    @property
    def roles(self) -> pd.DataFrame:
        if self.advice is None:
            raise ValueError(f"{self.choices.target!r} never varies. Choose another “Target”.")
        return apply_overrides(self.advice, self.choices.roles, self.choices.levels)

    @property
    def level_orders(self) -> dict[str, Sequence[Any] | None]:
        """The level order of each ordinal column in use; None where the user has yet to set it."""
        roles = self.roles.query("level == 'ordinal' and role not in ['id', 'rejected']")
        return {name: self._get_order(self.table[name]) for name in roles.index}

    def _get_order(self, column: pd.Series) -> Sequence[Any] | None:
        """An order that was set for an earlier file may lack some of this file's levels."""
        order = self.choices.orders.get(str(column.name), ())
        levels = set(map(normalize_label, get_observed_levels(column)))
        return order if levels <= set(map(normalize_label, order)) else infer_level_order(column)


class Store:
    """Holds the current state, and calls each subscriber whose fields have changed."""

    def __init__(self, state: State, directory: Path) -> None:
        self.state, self.directory = state, directory
        self.lock = threading.RLock()  # widget callbacks can run concurrently with cells
        self.is_rendering = False
        self.subscribers: list[tuple[frozenset[str], Callable[[], None]]] = []

    def update(self, **changes: Any) -> None:
        """Replace fields of the state. New choices invalidate the analysis."""
        if "choices" in changes:
            changes = {"analysis": None, "is_saved": False} | changes
        previous, self.state = self.state, replace(self.state, **changes)
        changed = {name for name, value in changes.items() if value is not getattr(previous, name)}
        self.notify(changed)

    def update_choices(self, **changes: Any) -> None:
        """Replace fields of the state's choices."""
        self.update(choices=replace(self.state.choices, **changes))

    def notify(self, changed: set[str] | None = None) -> None:
        """Render the subscribers to the `changed` fields, or to any field."""
        self.is_rendering = True
        try:
            for names, render in self.subscribers:
                if changed is None or names & changed:
                    render()
        finally:
            self.is_rendering = False
