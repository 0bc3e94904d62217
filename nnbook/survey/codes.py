"""Detection of missing-value codes and extreme values among numeric answers."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from nnbook._utils.messages import format_values
from nnbook.network.activations import Array
from nnbook.preprocessing.tables import as_numbers, as_table

MAX_SCALE_POINTS = 11  # 0 to 10
OUTLIER_RATIO = 3
LARGE_CODE = re.compile(r"-?(9+\d|(\d)\2+)\.0")  # 77, 98, -99, 9997, ...
# An end answer with a larger share is the end of the scale, and not the tail of a sample.
MAX_TAIL_SHARE = 0.15
MIN_LOG_LIKELIHOOD_RATIO = np.log(5)


def find_outliers(values: Array) -> list[float]:
    """Return the distinct values that lie so far from the others that they would set the scale."""
    distinct = np.unique(values[~np.isnan(values)])
    if len(distinct) <= MAX_SCALE_POINTS and (abs(distinct) <= 10).all():
        return []
    # Conventional codes can outnumber the ratings, so they are recognised by their digits.
    is_code = np.array([bool(LARGE_CODE.fullmatch(str(value))) for value in distinct])
    limit = OUTLIER_RATIO * abs(distinct[~is_code]).max(initial=0) or np.inf
    outliers = {*distinct[is_code & (abs(distinct) > limit)]}
    is_percentage = distinct[0] >= 0 and distinct[-1] <= 100  # where a lone 0 is a rating
    for sign in (1,) if is_percentage else (1, -1):
        ordered = np.sort(sign * distinct)
        upper_half = ordered[(len(ordered) - 1) // 2 :]
        spans = upper_half[:-1] - ordered[len(ordered) // 4]
        is_break = (np.diff(upper_half) > OUTLIER_RATIO * spans) & (spans > 0)
        outliers.update(sign * upper_half[1:][is_break.cumsum() > 0])
    return sorted(map(float, outliers))


def find_missing_codes(values: Array) -> list[float]:
    """Return the outliers, and small codes such as -1, 8 or 9 that lie apart from the scale."""
    codes = find_outliers(values)
    distinct = np.setdiff1d(values[~np.isnan(values)], codes)
    negatives, ratings = distinct[distinct < 0], distinct[distinct >= 0]
    if len(ratings) < 2:
        return codes
    spacings = np.diff(ratings)
    if np.array_equal(ratings, range(MAX_SCALE_POINTS + 1)):
        codes.append(ratings[-1])
    # Beside 4 to 6, or 0 to 6, an 8 is more probably a rating out of ten than a code.
    is_apart = ratings[0] in (1, 2) or spacings.max() >= 3
    if (widest := spacings.argmax()) and is_apart and {*ratings[widest + 1 :]} <= {7, 8, 9}:
        codes += [*ratings[widest + 1 :]]
        ratings, spacings = ratings[: widest + 1], spacings[:widest]
    if negatives.size and {*negatives} <= {*range(-9, 0)}:
        is_bipolar = -negatives[0] == ratings[-1] <= 5
        is_long_scale = ratings[-1] >= 7 and {*negatives} <= {-1, -7, -8, -9}
        if is_long_scale or (ratings[0] - negatives[-1] > spacings.max() and not is_bipolar):
            codes += [*negatives]
    return sorted(map(float, codes))


def find_adjacent_codes(values: Array, reference: Array) -> list[float]:
    """Return the values just beyond the usual scale that `reference` has, such as 6 on 1 to 5."""
    low, high, maximum = reference.min(), reference.max(), values.max()
    if high not in ((5, 7, 10) if low >= 1 else (10,)) or maximum not in (high, high + 1):
        return []
    has_zero = values.min() == 0 and low == 1 and high < 10
    return [0.0] * int(has_zero) + [maximum] * int(maximum > high)


def find_tail_ratings(items: Sequence[Array], overall: Array) -> list[list[float]]:
    """Return each item's ratings that lie just beyond the range of `overall` only by chance.

    Respondents with such a rating continue the item's regression line; those with a code have an
    average `overall`. The log-likelihood ratios of these two hypotheses are pooled over the items.
    """
    low, high = overall.min(), overall.max()
    ratings: list[list[float]] = [[] for _ in items]
    for end, value in ((low, low - 1), (high, high + 1)):
        if np.mean(overall == end) > MAX_TAIL_SHARE:
            continue
        log_ratios = np.zeros(len(items))
        for j, item in enumerate(items):
            is_inside, actual = (item >= low) & (item <= high), overall[item == value]
            if len(np.unique(item[is_inside])) > 1:
                line = np.polyfit(item[is_inside], overall[is_inside], 1)
                as_rating, as_code = np.polyval(line, value).clip(low, high), overall.mean()
                error_reduction = (actual - as_code) ** 2 - (actual - as_rating) ** 2
                log_ratios[j] = error_reduction.sum() / (2 * overall.var())
        if log_ratios.sum() > MIN_LOG_LIKELIHOOD_RATIO:
            for j in np.flatnonzero(log_ratios > -MIN_LOG_LIKELIHOOD_RATIO).tolist():
                ratings[j].append(value)
    return ratings


def reject_values(column: pd.Series, values: Array, rejected: list[float], remedy: str) -> None:
    """Raise ValueError if there are `rejected` values, naming them and the first such row."""
    if rejected:
        raise ValueError(
            f"Column {column.name!r} has {format_values(rejected)}, apart from its other values, "
            f"first in row {column.index[np.isin(values, rejected)][0]}. {remedy}"
        )


def as_codes(table: Any) -> pd.DataFrame:
    """Convert coded answers to floats, refusing text and outliers."""
    table = as_table(table)
    codes = np.empty(table.shape[::-1])
    for values, (name, column) in zip(codes, table.items(), strict=True):
        values[:] = as_numbers(column, str(name))
        remedy = "Correct a typing error, or list a code in missing= of survey.code."
        reject_values(column, values, find_outliers(values), remedy)
    return pd.DataFrame(codes.T, table.index, table.columns)
