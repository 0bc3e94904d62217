"""Rule 4: classifying the correlations between items, and merging collinear items."""

import itertools
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from nnbook._utils.validation import validate_number
from nnbook.network.architectures import validate_choice
from nnbook.preprocessing.tables import as_table, find_columns
from nnbook.survey.codes import as_codes

EDGES = (0.4, 0.5, 0.6, 0.7)
BANDS = ("acceptable", "marginal", "high", "eliminate", "never use")


def band(r: float) -> str:
    """Classify a correlation by its absolute value (rule 4).

    The boundaries are 0.4, 0.5, 0.6 and 0.7. Each belongs to the band above it.

    Parameters
    ----------
    r : float
        A correlation, from -1 to 1.

    Returns
    -------
    str
        One of "acceptable", "marginal", "high", "eliminate" and "never use".

    Examples
    --------
    >>> from nnbook import survey
    >>> survey.band(-0.5)
    'high'
    """
    validate_number("r", r := round(r, 12), -1, 1, integer=False, bounds="[]")
    return BANDS[np.searchsorted(EDGES, abs(r), side="right")]


def correlations(codes: Any) -> pd.DataFrame:
    """Correlate each pair of items, over the respondents who rated both.

    Parameters
    ----------
    codes : DataFrame
        A pandas, Polars or Arrow table of coded answers.

    Returns
    -------
    pandas.DataFrame
        By pair, strongest first: `r`, the count `n`, the 95% limits `low` and `high`, and the
        `band`. A pair with no defined correlation is left out.

    Examples
    --------
    >>> from nnbook import datasets, survey
    >>> codes = survey.code(datasets.survey(), survey.ARTICLE_CODING)
    >>> survey.correlations(codes).columns.tolist()
    ['r', 'n', 'low', 'high', 'band']
    """
    codes = as_codes(codes)
    r = codes.corr(min_periods=4)
    answered = codes.notna().astype(float)
    pair_counts = answered.T @ answered
    pairs = pd.DataFrame(
        [(a, b, r.at[a, b], pair_counts.at[a, b]) for a, b in itertools.combinations(codes, 2)],
        columns=["item", "other", "r", "n"],
    ).astype({"r": float, "n": int})
    pairs = pairs.dropna().set_index(["item", "other"])
    z, margin = np.arctanh(pairs.r.clip(-1 + 1e-12, 1 - 1e-12)), 1.96 / np.sqrt(pairs.n - 3)
    pairs = pairs.assign(low=np.tanh(z - margin), high=np.tanh(z + margin), band=pairs.r.map(band))
    return pairs.sort_values("r", key=abs, ascending=False)


def clusters(codes: Any, threshold: float = 0.6) -> list[list[Hashable]]:
    """Find groups of highly correlated items, by average linkage.

    Parameters
    ----------
    codes : DataFrame
        A pandas, Polars or Arrow table of coded answers.
    threshold : float, default=0.6
        Minimum mean absolute correlation at which two groups merge.

    Returns
    -------
    list of list of str
        The groups of two or more items.

    Examples
    --------
    >>> import pandas as pd
    >>> from nnbook import survey
    >>> survey.clusters(pd.DataFrame({"a": [1, 2, 3], "b": [1, 2, 4], "c": [1, 3, 1]}))
    [['a', 'b']]
    """
    return find_clusters(as_codes(codes), threshold)


def find_clusters(codes: pd.DataFrame, threshold: float = 0.6) -> list[list[Hashable]]:
    if codes.shape[1] < 2:
        return []
    distance = squareform(1 - codes.corr().abs().fillna(0).clip(upper=1), checks=False)
    labels = fcluster(linkage(distance, "average"), 1 - threshold + 1e-12, "distance")
    groups = [list(codes.columns[labels == label]) for label in dict.fromkeys(labels)]
    return [group for group in groups if len(group) > 1]


def group_items(
    table: pd.DataFrame, together: Mapping[Hashable, Sequence[Hashable]]
) -> dict[Hashable, list[Hashable]]:
    """Return each driver's columns: a group of `together`, or an ungrouped column alone."""
    groups = {
        name: [column.name for column in find_columns(table, [str(item) for item in items])]
        for name, items in together.items()
    }
    grouped = [item for items in groups.values() for item in items]
    ungrouped = {item: [item] for item in table if item not in grouped}
    if (
        len(set(grouped)) < len(grouped)
        or groups.keys() & ungrouped.keys()
        or not all(groups.values())
    ):
        raise ValueError(
            f"The groups {dict(together)} are empty, overlap, or take the name of another column. "
            "Give each group a distinct name and distinct items."
        )
    return ungrouped | groups


def eliminate(
    codes: Any, together: Mapping[Hashable, Sequence[Hashable]], how: str = "average"
) -> pd.DataFrame:
    """Replace each group of items by a single column.

    Parameters
    ----------
    codes : DataFrame
        A pandas, Polars or Arrow table of coded answers.
    together : dict of str to list of str
        Named groups of items.
    how : {"average", "proxy"}, default="average"
        Average the group, or keep only the item that names it. A proxy is credited with the
        effects of the items dropped.

    Returns
    -------
    pandas.DataFrame
        The ungrouped items, and a column for each group.

    Examples
    --------
    >>> import pandas as pd
    >>> from nnbook import survey
    >>> X = pd.DataFrame({"food": [1, 3], "price": [3, 5]})
    >>> survey.eliminate(X, {"value": ["food", "price"]}).value.tolist()
    [2.0, 4.0]
    """
    codes = as_table(codes)
    groups = group_items(codes, together)
    if validate_choice("how", how, ["average", "proxy"]) == "average":
        codes = as_codes(codes)
        return pd.DataFrame({name: codes[items].mean(axis=1) for name, items in groups.items()})
    if any(name not in items for name, items in groups.items()):
        raise ValueError(
            f"together has the groups {list(together)}. With how='proxy', name each group after "
            "the item to keep."
        )
    return codes[[item for item in codes if item in groups]]
