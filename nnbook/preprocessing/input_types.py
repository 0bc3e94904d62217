"""Choosing and fitting an encoder for each training column."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from nnbook._utils.labels import normalize_label, parse_number
from nnbook._utils.messages import format_values, warn
from nnbook.network.activations import Array
from nnbook.preprocessing.inputs import (
    ClassInput,
    Input,
    IntervalInput,
    compute_bounds,
    compute_mean_and_sd,
    find_distant,
    find_level_indices,
)
from nnbook.preprocessing.levels import dedupe_levels, sort_levels
from nnbook.preprocessing.rating_scales import get_missing_kind
from nnbook.preprocessing.tables import as_numbers, as_table, find_columns

MAX_LEVELS = 1000
# Below this many rows, distinct values do not indicate an identifier.
MIN_IDENTIFIER_ROWS = 20
NUMERIC_TYPES = ("floating", "integer", "mixed-integer-float", "decimal")
UNSUPPORTED_TYPES = (
    "datetime64",
    "datetime",
    "date",
    "time",
    "timedelta64",
    "timedelta",
    "period",
    "complex",
)


def has_numbers(column: pd.Series) -> bool:
    return pd.api.types.infer_dtype(column, skipna=True) in NUMERIC_TYPES


def is_row_number(values: np.ndarray) -> bool:
    """Detect distinct integers so dense that a measurement would have had duplicates.

    A partition or a fold skips row numbers, so the range need not be contiguous.
    """
    span, n = float(values.max()) - float(values.min()) + 1, len(values)
    is_dense = n <= span <= min(4 * n, n * n / MIN_IDENTIFIER_ROWS)
    return is_dense and bool((values % 1 == 0).all()) and len(pd.unique(values)) == n


def fit_interval_input(
    column: pd.Series, name: str, keep: bool, weight: Array | None, robust: bool
) -> IntervalInput | None:
    """Return None for an identifier."""
    values = as_numbers(column, name)
    is_known = ~np.isnan(values)
    if not is_known.any():
        return IntervalInput(name, 0.0, 0.0)
    if not keep and is_known.all() and is_row_number(values):
        return None
    bounds = compute_bounds(values[is_known]) if robust else (-np.inf, np.inf)
    # Errors clipped to a bound would flatten a linear fit, so they get an indicator instead. In a
    # real heavy tail, most outliers are near the bound.
    is_distant = find_distant(values, *bounds)
    outlier_count = np.count_nonzero((values < bounds[0]) | (values > bounds[1]))
    if masks_distant := bool(is_distant.sum() > outlier_count / 3):
        bounds = compute_bounds(values[is_known & ~is_distant])
        is_known &= ~find_distant(values, *bounds)
    mean, sd = compute_mean_and_sd(
        values[is_known].clip(*bounds), None if weight is None else weight[is_known]
    )
    if not sd and not masks_distant:
        bounds = (-np.inf, np.inf)
    return IntervalInput(name, mean, sd, not is_known.all(), *bounds, masks_distant)


def get_observed_levels(column: pd.Series) -> list[Any]:
    """Return the levels present: in an ordered Categorical's order, and otherwise ascending."""
    values = column.dropna().unique()
    return (
        dedupe_levels(values.sort_values().tolist())
        if is_ordered(column)
        else sort_levels(values.tolist())
    )


def is_ordered(column: pd.Series) -> bool:
    return isinstance(column.dtype, pd.CategoricalDtype) and bool(column.dtype.ordered)


def fit_class_input(
    column: pd.Series, name: str, keep: bool, weight: Array | None
) -> ClassInput | None:
    """Return None for an identifier."""
    try:
        values = column.dropna().unique()
    except TypeError as error:
        raise TypeError(
            f"In column {name!r}, each argument must be a string or a number ({error}). "
            "Split such values into several columns, or drop the column."
        ) from error
    if len(values) > MIN_IDENTIFIER_ROWS and not isinstance(column.dtype, pd.CategoricalDtype):
        sample = [value for value in values[:MAX_LEVELS].tolist() if normalize_label(value)]
        text = [value for value in sample if parse_number(value) is None]
        if 0 < len(text) <= len(sample) / 10:
            raise ValueError(
                f"Column {name!r} holds numbers, but also {format_values(text)}. Use "
                "pd.to_numeric(column, errors='coerce') to make such values missing, or "
                "column.astype('category') if the numbers are only labels."
            )
    if not keep and len(values) == column.count() >= MIN_IDENTIFIER_ROWS:
        return None
    if len(values) > MAX_LEVELS:
        raise ValueError(
            f"Column {name!r} has {len(values):,} different values, such as {values[0]!r}, and "
            f"the limit is {MAX_LEVELS:,} levels. Group them, convert them to numbers, or drop it."
        )
    levels = get_observed_levels(pd.Series(values))
    has_missing = bool(levels) and (column.hasnans or not all(map(normalize_label, values)))
    # A non-answer such as "Don't know" has no rank, wherever the Categorical lists it.
    is_ordinal = is_ordered(column) and not any(map(get_missing_kind, levels))
    encoder = ClassInput(name, tuple(levels), is_ordinal, has_missing)
    if not encoder.units:
        return encoder
    totals = np.bincount(find_level_indices(column, encoder.keys)[0], weight)
    return replace(encoder, shares=tuple((totals / totals.sum()).tolist()))


def fit_inputs(
    table: pd.DataFrame, keep: Collection[str], weight: Array | None, robust: bool
) -> list[Input]:
    """Return an encoder for each usable column. The dtype decides which kind."""
    names = [str(label) for label in table.columns]
    inputs: list[Input] = []
    identifiers = []
    for name, column in zip(names, find_columns(table, names), strict=True):
        if (kind := pd.api.types.infer_dtype(column, skipna=True)) in UNSUPPORTED_TYPES:
            raise ValueError(
                f"Column {name!r} holds {kind} values such as {column.iloc[0]}, which are neither "
                "plain numbers nor classes. Derive one, such as an age in days, or drop the column."
            )
        encoder = (
            fit_interval_input(column, name, name in keep, weight, robust)
            if kind in NUMERIC_TYPES
            else fit_class_input(column, name, name in keep, weight)
        )
        if encoder is None:
            identifiers.append(name)
        elif encoder.units:
            inputs.append(encoder)
    remedy = f"If it is a real input, pass keep={identifiers[:1]!r}."
    if not inputs:
        raise ValueError(
            f"None of the columns ({format_values(names)}) can be an input: each is constant, "
            f"empty or an identifier. {remedy if identifiers else 'Add a column that varies.'}"
        )
    if identifiers:
        warn(f"Dropped {format_values(identifiers)}, which only identifies each row. {remedy}")
    return inputs


def retype(table: Any, threshold: int = 8) -> pd.DataFrame:
    """Convert the numeric columns that have few distinct values to categories.

    This is the class levels count threshold of section 5.4. No model applies it by default.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table.
    threshold : int, default=8
        A column with fewer distinct values than this is converted.

    Returns
    -------
    DataFrame
        A pandas copy of the table.

    Examples
    --------
    >>> retype(pd.DataFrame({"cars": [1, 2, 1]})).cars.dtype.name
    'category'
    """
    table = as_table(table)
    labels = [
        label
        for label, column in table.items()
        if has_numbers(column) and column.nunique() < threshold
    ]
    return table.astype(dict.fromkeys(labels, "category"))
