"""The own-data analysis without widgets: fit and compare models, and generate equivalent Python."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

import nnbook
from nnbook._utils.files import write_atomically
from nnbook._utils.messages import format_values
from nnbook.assessment.comparison import compare
from nnbook.assessment.outcomes import find_event_index, validate_event_rate
from nnbook.assessment.scoring import fit_statistics, score
from nnbook.datasets import partition
from nnbook.export.model_file import save
from nnbook.export.score_code import score_code, to_literal
from nnbook.io.writing import require_free, save_scores
from nnbook.preprocessing.input_types import get_observed_levels
from nnbook.preprocessing.roles import apply_roles, suggest_roles
from nnbook.preprocessing.tables import as_table

__all__ = ["Analysis", "Plan"]

BASELINE = "regression"
# Model name: (classifier class, regressor class, constructor arguments).
MODELS: dict[str, tuple[str, str, dict[str, Any]]] = {
    BASELINE: ("NetworkClassifier", "NetworkRegressor", {"architecture": "glm"}),
    "network": ("NetworkClassifier", "NetworkRegressor", {"hidden": 3}),
    "larger network": ("NetworkClassifier", "NetworkRegressor", {"hidden": 8}),
    "radial network": ("NetworkClassifier", "NetworkRegressor", {"architecture": "nrbfeq"}),
    "AutoNeural": ("AutoNeural", "AutoNeuralRegressor", {}),
    "DMNeural": ("DMNeural", "DMNeuralRegressor", {}),
    "Dmine regression": ("DmineRegression", "DmineRegressor", {}),
}
SHARES = (0.5, 0.25, 0.25)
MIN_ROWS, LARGE_TABLE_ROWS = 20, 100_000


@dataclass(frozen=True)
class Plan:
    """The choices that define an analysis.

    Parameters
    ----------
    target : str
        The column to predict.
    event : scalar, optional
        The class of interest. `Analysis` requires it unless the classes are 0/1 or no/yes.
    rate : float, optional
        The event's share of the population, if the table over-represents it.
    payoffs : tuple of (float, float), optional
        The profit of acting on an event, and on any other row. Not acting earns 0.
    models : sequence of str, default ("network",)
        The models to fit beside the regression: "network", "larger network", "radial network",
        "AutoNeural", "DMNeural" or "Dmine regression".
    roles : mapping of str to str, optional
        Roles that override those from `suggest_roles`, by column.
    levels : mapping of str to str, optional
        Measurement levels that override those from `suggest_roles`, by column.
    orders : mapping of str to sequence, optional
        The levels of ordinal columns, lowest first.

    Examples
    --------
    >>> plan = Plan("bought", rate=0.03, payoffs=(30, -1), roles={"call_minutes": "rejected"})
    >>> plan.models
    ('network',)
    """

    target: str
    event: Any = None
    rate: float | None = None
    payoffs: tuple[float, float] | None = None
    models: Sequence[str] = ("network",)
    roles: Mapping[str, str] = field(default_factory=dict)
    levels: Mapping[str, str] = field(default_factory=dict)
    orders: Mapping[str, Sequence[Any]] = field(default_factory=dict)


class Analysis:
    """Fit models on half the rows, select on a quarter, and compare on the last quarter.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table. Rows with a missing target are scored but not fitted.
    plan : Plan
        The target, the models and the other choices.
    on_progress : callable, optional
        Called with a description of each step as it starts.

    Attributes
    ----------
    roles : pandas.DataFrame
        The result of `suggest_roles`, with the plan's overrides.
    event : scalar or None
        The class of interest; None for an interval target.
    train, valid, test : tuple of (pandas.DataFrame, pandas.Series)
        The partitions, each with the fields `X` and `y`.
    models : dict
        The fitted models by name, the regression first.
    best : str
        The name of the model with the lowest validation loss.
    comparison : Comparison
        The result of `compare` on the test rows.

    Examples
    --------
    >>> from nnbook import datasets
    >>> analysis = Analysis(datasets.response(200)[["AGE", "RESP"]], Plan("RESP", models=[]))
    >>> analysis.best
    'regression'
    >>> analysis.scores().columns.tolist()
    ['P_RESP1', 'P_RESP0', 'I_RESP']
    """

    def __init__(
        self, table: Any, plan: Plan, on_progress: Callable[[str], None] = lambda _: None
    ) -> None:
        self.table, self.plan = as_table(table), plan
        on_progress("Preparing the table")
        advice = suggest_roles(self.table, plan.target)
        self.roles = apply_overrides(advice, plan.roles, plan.levels)
        targets = select_columns(self.roles, "target")
        if len(targets) != 1 or not select_columns(self.roles, "input"):
            raise ValueError("The models need one target and at least one input. Review the roles.")
        self.target = targets[0]
        labeled = apply_roles(self.table, self.roles, plan.orders).dropna(subset=targets)
        if len(labeled) < MIN_ROWS:
            raise ValueError(
                f"Only {len(labeled)} rows have a value of {self.target!r}. Training, validation "
                f"and testing need at least {MIN_ROWS}, and hundreds for reliable results."
            )
        self.is_classification = self.roles.loc[self.target, "level"] != "interval"
        self.event: Any = None
        self._shared_options = self._build_shared_options(labeled[self.target])
        self.train, self.valid, self.test = partition(labeled, self.target, shares=SHARES)
        self._specs = {name: self._build_spec(name) for name in (BASELINE, *plan.models)}
        self.models, losses = {}, {}
        for name, (class_name, options) in self._specs.items():
            on_progress(f"Fitting the {name}")
            model = getattr(nnbook, class_name)(**options, **self._shared_options)
            self.models[name] = model.fit(*self.train, X_val=self.valid.X, y_val=self.valid.y)
            if getattr(model, "interrupted_", False):  # a half-trained model must not be ranked
                raise KeyboardInterrupt
            losses[name] = fit_statistics(model, *self.valid)["average_error"]
        self.best = str(pd.Series(losses).idxmin())
        on_progress("Comparing the models on the test rows")
        options = {"event": self.event, "profit": self._shared_options.get("profit")}
        options["resamples"] = 200 if len(labeled) > LARGE_TABLE_ROWS else None
        self._compare_options = {key: value for key, value in options.items() if value is not None}
        self.comparison = compare(self.models, *self.test, **self._compare_options)

    def scores(self, model: str | None = None, table: Any = None) -> pd.DataFrame:
        """Score every row of a table, with or without a target.

        Parameters
        ----------
        model : str, optional
            A key of `models`. Defaults to `best`.
        table : DataFrame, optional
            The rows to score. Defaults to the analysed table.

        Returns
        -------
        pandas.DataFrame
            The result of `nnbook.score`.
        """
        return score(self.models[model or self.best], self.table if table is None else table)

    def save(
        self,
        path: str | Path,
        model: str | None = None,
        table: Any = None,
        *,
        decimal: str = ".",
        overwrite: bool = False,
    ) -> list[Path]:
        """Save the table with its scores, the model, and the model's score code.

        Parameters
        ----------
        path : str or Path
            The scores file, .xlsx or .csv. The other two files are written beside it.
        model : str, optional
            A key of `models`. Defaults to `best`.
        table : DataFrame, optional
            The rows to score. Defaults to the analysed table.
        decimal : {".", ","}, default "."
            The decimal separator of a CSV file.
        overwrite : bool, default False
            Whether to replace existing files. A file that was read as data is never replaced.

        Returns
        -------
        list of Path
            The paths `path`, `<stem>_model.json` and `<stem>_code.py`.
        """
        path, fitted = Path(path).expanduser(), self.models[model or self.best]
        paths = [path, *(path.with_name(path.stem + end) for end in ("_model.json", "_code.py"))]
        for output_path in paths:
            require_free(output_path, overwrite)
        rows, code = self.table if table is None else table, score_code(fitted)
        save_scores(score(fitted, rows), path, beside=rows, decimal=decimal, overwrite=overwrite)
        save(fitted, paths[1])
        with write_atomically(paths[2]) as temporary_path:
            temporary_path.write_text(code, encoding="utf-8")
        return paths

    def to_python(self, source: str, model: str | None = None) -> str:
        """Generate a script that repeats this analysis.

        Parameters
        ----------
        source : str
            A Python expression that evaluates to the table.
        model : str, optional
            The key of `models` that the script binds to `model`. Defaults to `best`.

        Returns
        -------
        str
            Source code that defines `models`, `comparison`, `model` and `scores`.
        """
        plan, shared = self.plan, ["**shared"] if self._shared_options else []
        orders = {"orders": plan.orders} if plan.orders else {}
        lines = [
            "import nnbook\n",
            f"table = {source}",
            f"target = {self.target!r}",
            "roles = nnbook.suggest_roles(table, target)",
            *(f"roles.loc[{name!r}, 'role'] = {role!r}" for name, role in plan.roles.items()),
            *(f"roles.loc[{name!r}, 'level'] = {level!r}" for name, level in plan.levels.items()),
            f"typed = {format_call('apply_roles', 'table, roles', **orders)}",
            "labeled = typed.dropna(subset=[target])",
            f"train, valid, test = nnbook.partition(labeled, target, shares={SHARES})",
            *([f"shared = {self._shared_options!r}"] if shared else []),
            "models = {",
            *(
                f"    {name!r}: {format_call(class_name, *shared, **options)},"
                for name, (class_name, options) in self._specs.items()
            ),
            "}",
            "for model in models.values():",
            "    model.fit(*train, X_val=valid.X, y_val=valid.y)",
            f"comparison = {format_call('compare', 'models, *test', **self._compare_options)}",
            f"model = models[{model or self.best!r}]",
            "scores = nnbook.score(model, table)",
        ]
        return "\n".join(lines)

    def _build_shared_options(self, y: pd.Series) -> dict[str, Any]:
        """Resolve `event`, and return the constructor arguments common to all models."""
        plan, exposure = self.plan, select_columns(self.roles, "exposure")
        if len(exposure) > (not self.is_classification):
            raise ValueError(
                f"{format_values(exposure)} cannot be the exposure: at most one column can, and "
                "only for an interval target of counts. Change its role to input."
            )
        if not self.is_classification:
            if any(choice is not None for choice in (plan.event, plan.rate, plan.payoffs)):
                raise ValueError(
                    f"{self.target!r} is an interval target, so it has no event, rate or payoffs. "
                    "Omit them, or change its level to nominal or ordinal."
                )
            return {"error": "poisson", "exposure": exposure[0]} if exposure else {}
        levels = [to_literal(level) for level in get_observed_levels(y)]
        self.event = event = levels[find_event_index(self.target, levels, plan.event)]
        options: dict[str, Any] = {}
        if plan.rate is not None:
            # The other levels divide 1 - rate in their sample proportions.
            rate, others = validate_event_rate(plan.rate), y[y != event]
            options["priors"] = {
                level: rate if level == event else float((1 - rate) * (others == level).mean())
                for level in levels
            }
        if plan.payoffs is not None:
            profit = {level: plan.payoffs[level != event] for level in levels}
            options["profit"] = {"skip": dict.fromkeys(levels, 0), "act": profit}
        return options

    def _build_spec(self, name: str) -> tuple[str, dict[str, Any]]:
        """Return the class name and the constructor arguments of the model `name`."""
        if name not in MODELS:
            raise ValueError(f"There is no model {name!r}. Choose from: {', '.join(MODELS)}.")
        classifier, regressor, options = MODELS[name]
        is_multiclass = self.is_classification and self.train.y.nunique() > 2
        has_exposure = "exposure" in self._shared_options
        if name in ("DMNeural", "Dmine regression") and (is_multiclass or has_exposure):
            raise ValueError(
                f"{name} supports neither an exposure nor a target of three or more classes. "
                "Remove it from the models."
            )
        # A model would otherwise drop an identifier-like column that the user made an input.
        if keep := [column for column, role in self.plan.roles.items() if role == "input"]:
            options = options | {"keep": keep}
        return classifier if self.is_classification else regressor, options


def format_call(function: str, /, *arguments: str, **options: Any) -> str:
    """Format a call of `nnbook.<function>`. `arguments` are source code; `options` are values."""
    keywords = [f"{name}={value!r}" for name, value in options.items()]
    ordered = sorted([*arguments, *keywords], key=lambda argument: argument.startswith("**"))
    return f"nnbook.{function}({', '.join(ordered)})"


def select_columns(roles: pd.DataFrame, role: str) -> list[str]:
    """Return the names of the columns that have `role`."""
    return roles.index[roles["role"] == role].tolist()


def apply_overrides(
    advice: pd.DataFrame, roles: Mapping[str, str], levels: Mapping[str, str]
) -> pd.DataFrame:
    """Return a copy of the result of `suggest_roles`, with these roles and levels."""
    result = advice.copy()
    for attribute, overrides in (("role", roles), ("level", levels)):
        for name, value in overrides.items():
            if name not in result.index:
                columns = format_values(list(result.index))
                raise ValueError(f"There is no column {name!r}. The table has {columns}.")
            result.loc[name, [attribute, "reason"]] = value, "Your choice."
    return result
