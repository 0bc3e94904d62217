"""The survey article's rules of thumb on sample sizes, and its balancing of segments."""

import math
from collections.abc import Hashable
from typing import Any

import numpy as np
import pandas as pd

from nnbook.preprocessing.tables import as_table, find_columns

MIN_SEGMENT_SIZE = 80
MIN_TEST_SIZE = 80
TEST_SHARE = 0.4


def most_inputs(respondents: int) -> int:
    """Return the advised maximum number of inputs (rule 3).

    Parameters
    ----------
    respondents : int
        Number of respondents.

    Returns
    -------
    int
        The article's seven inputs for 200 respondents, scaled in proportion.

    Examples
    --------
    >>> from nnbook import survey
    >>> survey.most_inputs(400)
    14
    """
    return 7 * respondents // 200


def most_segments(respondents: int) -> int:
    """Return the advised maximum number of segments (rule 5).

    Parameters
    ----------
    respondents : int
        Number of respondents.

    Returns
    -------
    int
        One segment for every 80 respondents, and at most five.

    Examples
    --------
    >>> from nnbook import survey
    >>> survey.most_segments(200)
    2
    """
    return min(respondents // MIN_SEGMENT_SIZE, 5)


def held_out_size(respondents: int) -> int:
    """Return the advised number of held-out respondents (rule 6).

    Parameters
    ----------
    respondents : int
        Number of respondents. It must exceed 80.

    Returns
    -------
    int
        At least 80, and at least 40% of the respondents.

    Examples
    --------
    >>> from nnbook import survey
    >>> survey.held_out_size(500)
    200
    """
    if respondents <= MIN_TEST_SIZE:
        raise ValueError(
            f"Rule 6 holds out {MIN_TEST_SIZE} respondents, so {respondents} leave none for "
            "training. Collect more answers."
        )
    return max(MIN_TEST_SIZE, math.ceil(TEST_SHARE * respondents))


def balance(table: Any, by: Hashable, *, seed: int = 0) -> pd.DataFrame:
    """Undersample the largest segment to the size of the second largest.

    Balancing on the overall answer changes a model's slopes, so `drivers` does not balance.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table of answers.
    by : str
        The column that defines the segments.
    seed : int, default=0
        Random seed.

    Returns
    -------
    pandas.DataFrame
        The remaining rows, in their original order.

    Examples
    --------
    >>> from nnbook import datasets, survey
    >>> survey.balance(datasets.survey(), "overall").overall.value_counts().tolist()
    [92, 92, 3, 1]
    """
    table = as_table(table)
    segment = pd.factorize(find_columns(table, [str(by)])[0])[0]
    sizes = np.bincount(segment[segment >= 0])
    if len(sizes) < 2:
        raise ValueError(f"{by!r} has fewer than two segments. Choose another column to balance.")
    largest = np.flatnonzero(segment == sizes.argmax())
    surplus = np.random.default_rng(seed).permutation(largest)[np.sort(sizes)[-2] :]
    return table.iloc[np.delete(np.arange(len(table)), surplus)]
