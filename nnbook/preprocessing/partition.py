"""Splitting a table into training, validation and test rows."""

import warnings
from collections.abc import Hashable, Sequence
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from nnbook._utils.rng import create_rng
from nnbook.preprocessing.tables import as_table, has_column_names

MAX_NUMERIC_CLASSES = 20


class Part(NamedTuple):
    """A subset of a table's rows.

    Parameters
    ----------
    X : pandas.DataFrame
        The inputs.
    y : pandas.Series
        The target.

    Examples
    --------
    >>> X, y = Part(pd.DataFrame({"age": [30]}), pd.Series([1]))
    """

    X: pd.DataFrame
    y: pd.Series


def partition(
    table: Any,
    target: Hashable,
    *,
    shares: Sequence[float] = (0.6, 0.3, 0.1),
    seed: int = 0,
) -> tuple[Part, ...]:
    """Split the rows at random into training, validation and test sets, or any other parts.

    A class target (text, booleans, a Categorical, two values, or up to 20 integers) is
    stratified: each part has the table's mix of classes, and the first part has every class.
    Rows keep their index and order. Those with no target are split too; models leave them out.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table of the inputs and the target.
    target : str
        The name of the target column.
    shares : sequence of float, default=(0.6, 0.3, 0.1)
        Each part's fraction of the rows. They must sum to 1.
    seed : int, default=0
        The seed of the shuffle.

    Returns
    -------
    tuple of Part
        A named tuple `(X, y)` of pandas objects for each share.

    Examples
    --------
    >>> table = pd.DataFrame({"age": range(20), "bought": [0, 1] * 10})
    >>> [len(part.X) for part in partition(table, "bought")]
    [12, 6, 2]
    """
    if not has_column_names(table):
        raise ValueError(
            f"table must be a DataFrame of inputs and target; got {type(table).__name__}."
        )
    table = as_table(table)
    y = get_target(table, target)
    fractions = validate_shares(shares)
    strata = pd.factorize(y)[0] if is_categorical(y) else np.where(y.isna(), -1, 0)
    sizes = np.unique(strata, return_counts=True)[1]
    counts = allocate_rows(sizes, fractions)
    if not counts[-(len(sizes) - y.hasnans) :].sum(axis=0).all():
        raise ValueError(
            f"{target!r} has {y.count()} values, {y.nunique()} of them distinct: too few rows "
            f"for shares of {tuple(shares)}. Use more rows or fewer parts, or check the target."
        )

    shuffled = create_rng(seed, "partition").permutation(len(y))
    by_stratum = shuffled[np.argsort(strata[shuffled], kind="stable")]
    part_index = np.empty(len(y), dtype=int)
    part_index[by_stratum] = np.repeat(np.indices(counts.shape)[1], counts.ravel())

    X = table.drop(columns=[target])
    parts = tuple(Part(X[part_index == k], y[part_index == k]) for k in range(len(fractions)))
    if not pd.api.types.is_numeric_dtype(y) or y.nunique() == 2:
        warn_about_rare_classes(y, parts)
    return parts


def get_target(table: pd.DataFrame, target: Hashable) -> pd.Series:
    if not isinstance(target, Hashable):
        raise ValueError(f"target must be the name of one column; got {type(target).__name__}.")
    if (match_count := list(table.columns).count(target)) != 1:
        raise ValueError(
            f"The table has {match_count or 'no'} columns named {target!r}. The target must be "
            f"exactly one of its columns: {list(table.columns)}."
        )
    if table[target].isna().all():
        raise ValueError(f"{target!r} has no values. Give a table in which the target is known.")
    return table[target]


def validate_shares(shares: Sequence[float]) -> np.ndarray:
    if not (
        np.iterable(shares)
        and all(isinstance(share, Real) and share > 0 for share in shares)
        and abs(sum(shares) - 1) < 1e-6
    ):
        raise ValueError(f"shares must be positive fractions that sum to 1; got {shares!r}.")
    return np.array(shares, dtype=float) / sum(shares)


def is_categorical(y: pd.Series) -> bool:
    y = y.infer_objects()
    if not pd.api.types.is_numeric_dtype(y):
        return y.dtype.kind not in "mM"
    values = y.dropna().drop_duplicates().to_numpy(dtype=float)
    return len(values) <= 2 or (len(values) <= MAX_NUMERIC_CLASSES and (values % 1 == 0).all())


def allocate_rows(sizes: np.ndarray, fractions: np.ndarray) -> np.ndarray:
    """Return the row count of each stratum in each part.

    Each gets its share rounded down. The remainder goes to the parts with the largest
    deficit, so that rounding errors do not accumulate over many strata.
    """
    counts = np.zeros((len(sizes), len(fractions)), dtype=int)
    deficit = np.zeros(len(fractions))
    for stratum in np.argsort(sizes, kind="stable"):
        size, row = sizes[stratum], counts[stratum]
        row[0] = max(1, int(size * fractions[0]))
        row[1:] = np.minimum(size * fractions[1:], size - 1)
        deficit += size * fractions - row
        recipients = np.argsort(-deficit.round(9), kind="stable")[: size - row.sum()]
        row[recipients] += 1
        deficit[recipients] -= 1
    return counts


def warn_about_rare_classes(y: pd.Series, parts: tuple[Part, ...]) -> None:
    shared_classes = set.intersection(*(set(part.y.dropna().unique()) for part in parts))
    rare = {level: n for level, n in y.value_counts().items() if n and level not in shared_classes}
    if rare:
        examples = ", ".join(f"{level!r} in {n} of the rows" for level, n in list(rare.items())[:6])
        warnings.warn(
            f"{y.name!r} has classes too rare to reach every part: {examples}. The first part has "
            "them all. Merge rare classes if you need to assess them.",
            stacklevel=3,
        )
