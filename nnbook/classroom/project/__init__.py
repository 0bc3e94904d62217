"""The screens of the notebook `your_own_data`. Each renders the one `State` in a shared `Store`."""

from pathlib import Path
from typing import Any

from nnbook.classroom.analysis import Analysis, Plan
from nnbook.classroom.project.fitting import FittingScreen
from nnbook.classroom.project.results import ChartScreen, PythonScreen, WhatIfScreen
from nnbook.classroom.project.roles import RolesScreen
from nnbook.classroom.project.scoring import SavingScreen, ScoringScreen
from nnbook.classroom.project.state import Choices, State, Store
from nnbook.classroom.project.training_table import TrainingTableScreen
from nnbook.preprocessing.roles import suggest_roles
from nnbook.preprocessing.tables import as_table

__all__ = ["Plan", "Project"]

# The Voilà template asks for confirmation before leaving a page that has this class.
UNSAVED_CLASS = "nnbook-unsaved"


class Project:
    """Screens that lead from a data file to a scored list. End a cell with one to show it.

    Parameters
    ----------
    example : DataFrame
        The table that the screens show, already fitted, until a file is opened.
    plan : Plan
        The initial choices for `example`.
    directory : str or Path, default "own_data"
        Where uploads and results are written. It is created with a .gitignore file.

    Attributes
    ----------
    file : Screen
        Opens the training table.
    roles : Screen
        Sets the target, roles, measurement levels and level orders.
    fitting : Screen
        Sets the event, population rate and payoffs, and fits and compares the models.
    chart : Screen
        Shows lift and calibration on the test rows.
    sliders : Screen
        Shows the what-if chart of the selected model.
    saving : Screen
        Saves the scored training table, the model and its score code.
    scoring : Screen
        Scores another file with the fitted model or a saved one.
    python : Screen
        Shows the Python that repeats the work.

    Examples
    --------
    >>> from nnbook import datasets
    >>> project = Project(datasets.response(200)[["AGE", "RESP"]], Plan("RESP", models=[]))
    >>> project.analysis.best
    'regression'
    """

    def __init__(self, example: Any, plan: Plan, directory: str | Path = "own_data") -> None:
        table = as_table(example).reset_index(drop=True)
        numbers = (plan.rate and 100 * plan.rate, *(plan.payoffs or (None, None)))
        rate, event_payoff, other_payoff = ("" if n is None else f"{n:.12g}" for n in numbers)
        overrides = plan.models, plan.roles, plan.levels, plan.orders
        choices = Choices(plan.target, plan.event, rate, event_payoff, other_payoff, *overrides)
        state = State(table, choices, advice=suggest_roles(table, plan.target))
        self._store = store = Store(state, Path(directory))
        self.file, self.roles = TrainingTableScreen(store), RolesScreen(store)
        self.fitting, self.chart = FittingScreen(store), ChartScreen(store)
        self.sliders, self.saving = WhatIfScreen(store), SavingScreen(store)
        self.scoring, self.python = ScoringScreen(store), PythonScreen(store)
        store.subscribers.append((frozenset({"is_saved"}), self._update_unsaved_class))
        store.notify()
        with self.fitting.show_warnings():
            self.fitting.fit()  # outside a callback, so that an invalid plan raises

    @property
    def analysis(self) -> Analysis | None:
        """The fitted analysis, or None if the choices have changed since the last fit."""
        return self._store.state.analysis

    def _update_unsaved_class(self) -> None:
        widget = self.saving.widget
        (widget.remove_class if self._store.state.is_saved else widget.add_class)(UNSAVED_CLASS)
