"""The target encoders: a class target's levels and their order, or an interval target's scale."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nnbook._utils.labels import normalize_label, parse_number
from nnbook._utils.messages import format_row_count, format_values, warn
from nnbook.network.activations import Array
from nnbook.network.architectures import TargetKind
from nnbook.preprocessing.input_types import (
    MAX_LEVELS,
    get_observed_levels,
    has_numbers,
    is_ordered,
)
from nnbook.preprocessing.inputs import compute_mean_and_sd, find_level_indices
from nnbook.preprocessing.levels import dedupe_levels
from nnbook.preprocessing.rating_scales import get_missing_kind
from nnbook.preprocessing.tables import as_numbers

# A value is isolated when it is this many times as far from the median as the next one.
ISOLATION_RATIO = 50


@dataclass(frozen=True)
class ClassTarget:
    name: str
    levels: tuple[Any, ...]
    ordinal: bool = False

    @property
    def kind(self) -> TargetKind:
        return "binary" if len(self.levels) == 2 else "ordinal" if self.ordinal else "nominal"

    def read(self, y: pd.Series) -> Array:
        """Return each row's index in `levels`."""
        indices, unseen = find_level_indices(y, [normalize_label(level) for level in self.levels])
        if unseen:
            raise ValueError(
                f"The target {self.name!r} has {format_values(list(unseen))} here, but training "
                f"saw only {format_values(self.levels)}. Correct the value, or train on rows of "
                "every level."
            )
        return indices


@dataclass(frozen=True)
class IntervalTarget:
    """Training sees (y - centre) / scale, so that nothing depends on the target's units."""

    name: str
    centre: float = 0.0
    scale: float = 1.0

    def read(self, y: pd.Series) -> Array:
        return as_numbers(y, self.name)


def is_label_encoded(y: Any) -> bool:
    """Return whether a scikit-learn caller has replaced the class labels by 0, 1, 2, ...

    Its ensembles and cross_val_predict do, in sorted order. Nothing in y distinguishes those codes
    from a user's numbers, so the call stack is the only evidence.
    """
    is_integer_array = isinstance(y, np.ndarray) and y.dtype.kind == "i"
    frame = inspect.currentframe() if is_integer_array else None
    while frame:
        module = frame.f_globals.get("__name__", "")
        if module in ("sklearn.ensemble._base", "sklearn.ensemble._bagging"):
            return True
        if module.startswith("sklearn.") and frame.f_code.co_name == "_fit_and_predict":
            return frame.f_locals["method"] != "predict"
        frame = frame.f_back
    return False


def fit_class_target(y: pd.Series, ordinal: bool | Sequence[Any]) -> ClassTarget:
    name = str(y.name)
    if has_numbers(y) and (fractions := y[as_numbers(y, name) % 1 != 0]).size:
        raise ValueError(
            f"Unknown label type: the target {name!r} is continuous, with values such as "
            f"{fractions.iloc[0]}. Use a regressor, or y.astype('category') if these are classes."
        )
    if (count := y.nunique()) > MAX_LEVELS:
        raise ValueError(
            f"The target {name!r} has {count:,} different values, and the limit is "
            f"{MAX_LEVELS:,} classes. Group them, or use a regressor."
        )
    levels = get_observed_levels(y)
    if len(levels) < 2:
        raise ValueError(
            f"The target {name!r} has only one class, {format_values(levels)}. Add rows of another."
        )
    if not isinstance(ordinal, bool | np.bool_):
        order = [normalize_label(level) for level in dedupe_levels(ordinal)]
        if omitted := [level for level in levels if normalize_label(level) not in order]:
            raise ValueError(
                f"The target {name!r} has {format_values(omitted)}, which ordinal={ordinal!r} "
                "omits. List every level, lowest first."
            )
        levels.sort(key=lambda level: order.index(normalize_label(level)))
        return ClassTarget(name, tuple(levels), True)
    if is_ordered(y) and len(levels) > 2 and (unranked := list(filter(get_missing_kind, levels))):
        raise ValueError(
            f"The ordered target {name!r} has {format_values(unranked)}, which is not a rating. "
            "Drop those rows, or list every level lowest first, as ordinal=[...]."
        )
    if ordinal and len(levels) > 2 and not is_ordered(y) and None in map(parse_number, levels):
        raise ValueError(
            f"The order of the target {name!r} cannot be inferred from {format_values(levels)}. "
            "List the levels lowest first, as ordinal=[...], or pass an ordered Categorical."
        )
    return ClassTarget(name, tuple(levels), bool(ordinal) or is_ordered(y))


def find_isolated(column: pd.Series) -> Array:
    """Mark, and warn of, the few values that lie far beyond all others. A heavy tail has none."""
    values = as_numbers(column, str(column.name))
    distances = abs(values - np.quantile(values, 0.5, method="lower"))
    ordered = np.sort(distances[distances > 0])
    # At most 5% of the rows can be isolated, and the rest must be enough to show a distribution.
    tail = ordered[max(len(ordered) - max(len(values) // 20, 1), len(ordered) // 2, 10) - 1 :]
    jumps = tail[:-1][tail[1:] / ISOLATION_RATIO > tail[:-1]]
    is_isolated = distances > jumps.min(initial=np.inf)
    if count := int(is_isolated.sum()):
        regular = values[~is_isolated]
        warn(
            f"Left out {format_row_count(count)} ({format_values(column.index[is_isolated])}): "
            f"{column.name!r} is {values[is_isolated][0]:.10g} there, but from {regular.min():g} "
            f"to {regular.max():g} elsewhere. Correct it or, if real, pass scaling='standard'."
        )
    return is_isolated


def fit_interval_target(
    y: pd.Series, weight: Array | None, output: str = "identity", error: str = "normal"
) -> IntervalTarget:
    """Standardize the target as far as the range of the output activation allows."""
    name = str(y.name)
    values = as_numbers(y, name)
    mean, sd = compute_mean_and_sd(values, weight)
    if output == "identity":
        return IntervalTarget(name, mean, sd or 1.0)
    maximum = 1 if output == "logistic" else np.inf
    outside = values[(values < 0) | (values > maximum)]
    if outside.size or not 0 < mean < maximum:
        problem = f"has the value {outside[0]:g}" if outside.size else f"is always {mean:g}"
        raise ValueError(
            f"The {output} output lies between 0 and {maximum}, but the target {name!r} {problem}. "
            "Use the identity output with the normal error."
        )
    is_unitless = output == "logistic" or error == "poisson"
    return IntervalTarget(name, 0.0, 1.0 if is_unitless else sd or mean)
