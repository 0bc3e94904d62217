"""Each scored row's outcome, and which level of the target counts as the event."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from nnbook._utils.labels import format_label, normalize_label
from nnbook._utils.messages import format_row_count, format_values
from nnbook.models.decisions import read_priors
from nnbook.preprocessing.levels import sort_levels
from nnbook.preprocessing.tables import as_numbers, as_target, check_paired, find_labeled_rows

# The only pairs of levels whose event is unambiguous. True and False are 1 and 0.
DEFAULT_EVENTS = {("0", "1"): "1", ("no", "yes"): "yes"}


@dataclass(frozen=True)
class Outcomes:
    """Each row's value: whether it is the event or, if there is no event, the number to average.

    With priors, `strata` gives each row's position in `priors`, the population's shares.
    """

    target: str
    event: Any
    values: np.ndarray
    strata: np.ndarray | None = None
    priors: np.ndarray | None = None

    def label_table(self, table: pd.DataFrame) -> pd.DataFrame:
        """Record what was counted, in `attrs` and in the corner of the table as it is shown."""
        table.attrs.update(target=self.target, event=self.event)
        table.columns.name = (
            f"mean of {self.target}"
            if self.event is None
            else f"event: {self.target} = {format_label(self.event)}"
        )
        return table


def read_scored_rows(y: Any, score: Any) -> tuple[pd.Series, np.ndarray]:
    """Return the target and the score of the rows that have a target."""
    shape = np.shape(score)
    if not shape or shape[1:] not in [(), (1,)]:
        raise ValueError(
            f"score has shape {shape}, but must be one number for each row. Pass the event's "
            "column alone, such as model.predict_proba(X)[:, 1]."
        )
    target = as_target(y, "y")
    scores = pd.DataFrame(score).iloc[:, 0] if shape[1:] else pd.Series(score, copy=False)
    check_paired(
        target if hasattr(y, "iloc") else target.index,
        scores if hasattr(score, "iloc") else scores.index,
        ("y", "score"),
    )
    selected, labeled, _ = find_labeled_rows(target, target)
    scores = scores.set_axis(target.index)
    values = as_numbers(scores if selected.all() else scores[selected], "score")
    if (is_missing := np.isnan(values)).any():
        raise ValueError(
            f"score is missing in {format_row_count(int(is_missing.sum()))}, such as row "
            f"{labeled.index[is_missing][0]}. Give every row a number, or drop such rows."
        )
    return labeled, values


def read_outcomes(y: pd.Series, *, event: Any, prior: Any, allow_mean: bool = False) -> Outcomes:
    """Events and non-events, or with `allow_mean` the values of an ordered or interval target."""
    name = str(y.name)
    codes, uniques = pd.factorize(y)
    if len(uniques) > 1 and allow_mean and event is None and is_ranked(y, len(uniques)):
        if prior is None:
            return Outcomes(name, None, read_ranks(y))
        levels, positions = merge_levels(uniques.tolist())
        return Outcomes(name, None, read_ranks(y), positions[codes], read_priors(prior, levels))

    levels, positions = merge_levels(uniques.tolist())
    chosen = find_event_index(name, levels, event)
    is_event = (positions == chosen)[codes]
    if prior is None:
        return Outcomes(name, levels[chosen], is_event)
    if not hasattr(prior, "items"):
        rate = validate_event_rate(prior)
    elif len(levels) == 2:
        rate = read_priors(prior, levels)[chosen]
    else:
        priors = read_priors(prior, levels)
        return Outcomes(name, levels[chosen], is_event, positions[codes], priors)
    strata = is_event.view(np.int8)
    return Outcomes(name, levels[chosen], is_event, strata, np.array([1 - rate, rate]))


def merge_levels(spellings: list[Any]) -> tuple[list[Any], np.ndarray]:
    """Return the levels, and each spelling's position among them: "Yes" and "YES" are one level."""
    levels = sort_levels(spellings)
    position = {normalize_label(level): j for j, level in enumerate(levels)}
    return levels, np.array([position[normalize_label(spelling)] for spelling in spellings])


def find_event_index(target: str, levels: list[Any], event: Any) -> int:
    keys = tuple(normalize_label(level) for level in levels)
    if len(levels) == 1:
        raise ValueError(
            f"{target!r} is {format_values(levels)} in every row, so there is nothing to "
            "discriminate. Pass rows with both events and non-events."
        )
    if event is None and keys not in DEFAULT_EVENTS:
        raise ValueError(
            f"{target!r} has the levels {format_values(levels)}. Say which one a high score "
            "predicts, with event=..."
        )
    key = DEFAULT_EVENTS[keys[0], keys[1]] if event is None else normalize_label(event)
    if key not in keys:
        raise ValueError(
            f"No row of {target!r} is {event!r}. Give as event one of {format_values(levels)}."
        )
    return keys.index(key)


def validate_event_rate(prior: Any) -> float:
    if not isinstance(prior, Real) or not 0 < float(prior) < 1:
        raise ValueError(
            f"prior must be the population's event rate, a fraction between 0 and 1 such as 0.03 "
            f"for 3%; got {prior!r}."
        )
    return float(prior)


def is_ranked(y: pd.Series, distinct_values: int) -> bool:
    """Return whether the target has three or more ordered values."""
    if isinstance(y.dtype, pd.CategoricalDtype):
        return y.cat.ordered and len(y.cat.categories) > 2
    return pd.api.types.is_numeric_dtype(y) and distinct_values > 2


def read_ranks(y: pd.Series) -> np.ndarray:
    """Numbers stand for themselves; other ordered levels count 0, 1, 2, ... from the lowest."""
    if isinstance(y.dtype, pd.CategoricalDtype):
        levels = y.cat.categories
        if not (pd.api.types.is_numeric_dtype(levels) and levels.is_monotonic_increasing):
            return y.cat.codes.to_numpy(dtype=float)
    return as_numbers(y, str(y.name))
