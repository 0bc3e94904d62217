"""A simulated survey of customers whose server was repaired, shaped like the survey article's.

All answers share a halo effect. Four questions are also about the same representative,
and two about the same wait. Fixing the fault at the first try matters most; the representative's
conduct, which the article keeps as a proxy for its cluster, has no effect of its own.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import RandomState
from scipy.special import ndtr, ndtri

from nnbook._utils.rng import create_rng
from nnbook._utils.validation import validate_number
from nnbook.datasets.sampling import look_up_effects
from nnbook.network.architectures import validate_choice
from nnbook.preprocessing.tables import as_table

WORDS = ["Totally Dissatisfied", "Somewhat Dissatisfied", "Somewhat Satisfied", "Totally Satisfied"]
OVERALL_SHARES = np.array([0.005, 0.015, 0.46, 0.52])

# For each item: its effect, the shares who give each of the WORDS, its topic, and the part of its
# variance that the topic explains.
ITEMS = {
    "initiate": (0.10, [0.02, 0.06, 0.34, 0.58], 0, 0.0),
    "appointment": (0.16, [0.05, 0.16, 0.47, 0.32], 1, 0.36),
    "arrival": (0.35, [0.08, 0.22, 0.46, 0.24], 1, 0.36),
    "conduct": (0.00, [0.02, 0.06, 0.30, 0.62], 2, 0.56),
    "result": (0.22, [0.03, 0.08, 0.33, 0.56], 2, 0.50),
    "communication": (0.12, [0.04, 0.10, 0.36, 0.50], 2, 0.42),
    "first try": (0.75, [0.04, 0.10, 0.30, 0.56], 0, 0.0),
    "requests": (0.10, [0.02, 0.07, 0.33, 0.58], 2, 0.54),
}
HALO_VARIANCE = 0.3
NOISE_SD = 0.7
SHAPES = ("additive", "thresholds", "weakest link")
POPULATION_SIZE = 40_000


def draw_answers(rng: RandomState, n: int) -> np.ndarray:
    """Draw a row of steps for each customer, from 0 (totally dissatisfied) to 3."""
    halo, topics = rng.normal(size=n), rng.normal(size=(3, n))
    columns = []
    for _, shares, topic, topic_variance in ITEMS.values():
        noise = np.sqrt(1 - HALO_VARIANCE - topic_variance) * rng.normal(size=n)
        latent = np.sqrt(HALO_VARIANCE) * halo + np.sqrt(topic_variance) * topics[topic] + noise
        columns.append(np.searchsorted(ndtri(np.cumsum(shares[:-1])), latent))
    return np.column_stack(columns)


def compute_latent_score(steps: np.ndarray, shape: str) -> np.ndarray:
    effects = np.array([item[0] for item in ITEMS.values()])
    if (shape := validate_choice("shape", shape, SHAPES)) == "additive":
        return steps @ effects
    arrival, first_try = list(ITEMS).index("arrival"), list(ITEMS).index("first try")
    if shape == "thresholds":  # lateness only annoys, and only a perfect repair delights
        utility = steps.astype(float)
        utility[:, arrival] = np.array([0, 1.5, 3, 3.2])[steps[:, arrival]]
        utility[:, first_try] = np.array([0, 0.3, 0.6, 2.4])[steps[:, first_try]]
        return utility @ effects
    # The weakest link: a prompt visit cannot make up for a failed repair.
    return 0.5 * steps @ effects + 0.7 * np.minimum(steps[:, arrival] + 1, steps[:, first_try])


@cache
def draw_population() -> np.ndarray:
    return draw_answers(create_rng(0, "survey population"), POPULATION_SIZE)


@cache
def compute_thresholds(shape: str) -> np.ndarray:
    """Return the latent scores that separate the overall answers into OVERALL_SHARES."""
    noise = create_rng(0, "survey cuts").normal(0, NOISE_SD, POPULATION_SIZE)
    latent = compute_latent_score(draw_population(), shape) + noise
    return np.quantile(latent, OVERALL_SHARES.cumsum()[:-1]).round(3)


def compute_expected_step(steps: np.ndarray, shape: str) -> np.ndarray:
    return ndtr(
        (compute_latent_score(steps, shape)[:, None] - compute_thresholds(shape)) / NOISE_SD
    ).sum(axis=1)


def survey(
    n: int = 200, seed: int = 0, *, shape: str = "additive", quota: bool = True
) -> pd.DataFrame:
    """Simulate answers in words to eight questions about a repair, and to `overall`.

    Parameters
    ----------
    n : int, default=200
        Number of rows.
    seed : int, default=0
        Random seed. A seed gives the same table on every machine.
    shape : {"additive", "thresholds", "weakest link"}, default="additive"
        How the answers combine into overall satisfaction.
    quota : bool, default=True
        Split the overall answers exactly as in Brass's article: 104 totally satisfied, 92 somewhat
        satisfied and 4 dissatisfied in every 200. Otherwise they are so only on average.

    Returns
    -------
    pandas.DataFrame
        A row for each respondent, and a column for each question.

    Examples
    --------
    >>> from nnbook import datasets
    >>> int(datasets.survey().overall.eq("Totally Satisfied").sum())
    104
    """
    validate_number("n", n, 1)
    rng = create_rng(seed, "survey")
    steps = draw_answers(rng, 3 * n + 5_000 if quota else n)
    latent = compute_latent_score(steps, shape) + rng.normal(0, NOISE_SD, len(steps))
    steps = np.column_stack([steps, np.searchsorted(compute_thresholds(shape), latent)])
    if quota:
        counts = np.diff(np.rint(n * np.r_[0, OVERALL_SHARES.cumsum()])).astype(int)
        selected = [
            np.flatnonzero(steps[:, -1] == step)[:count] for step, count in enumerate(counts)
        ]
        steps = steps[rng.permutation(np.concatenate(selected))]
    return pd.DataFrame(np.array(WORDS)[steps], columns=[*ITEMS, "overall"])


def survey_expected(table: Any, *, shape: str = "additive") -> pd.Series:
    """Compute the true mean overall answer behind `survey`.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table with answers in words to the eight questions.
    shape : {"additive", "thresholds", "weakest link"}, default="additive"
        How the answers combine into overall satisfaction.

    Returns
    -------
    pandas.Series
        TRUE_OVERALL, in steps from 0 (the worst answer) to 3.

    Examples
    --------
    >>> from nnbook import datasets
    >>> bool(datasets.survey_expected(datasets.survey()).between(0, 3).all())
    True
    """
    table = as_table(table)
    steps_by_answer = {word: float(step) for step, word in enumerate(WORDS)}
    steps = np.column_stack(
        [look_up_effects(table, item, steps_by_answer) for item in ITEMS]
    ).astype(int)
    return pd.Series(compute_expected_step(steps, shape), index=table.index, name="TRUE_OVERALL")


def survey_truth(
    shape: str = "additive", *, together: Mapping[str, Sequence[str]] | None = None
) -> pd.DataFrame:
    """Compute each item's true effect on the overall answer of `survey`.

    Parameters
    ----------
    shape : {"additive", "thresholds", "weakest link"}, default="additive"
        How the answers combine into overall satisfaction.
    together : dict of str to list of str, default=None
        Named groups of items that improve together, as in `nnbook.survey.drivers`.

    Returns
    -------
    pandas.DataFrame
        By item, the `gain` in overall steps if everyone rated it a step better, and its `share`.

    Examples
    --------
    >>> from nnbook import datasets
    >>> datasets.survey_truth().share.idxmax()
    'first try'
    """
    groups = dict(together or {})
    grouped = [item for items in groups.values() for item in items]
    if unknown := [item for item in grouped if item not in ITEMS]:
        raise ValueError(f"together names {unknown}. Choose from {list(ITEMS)}.")
    groups = {item: [item] for item in ITEMS if item not in grouped} | groups
    gain = pd.Series(
        {name: compute_true_gain(tuple(items), shape) for name, items in groups.items()}
    )
    return pd.DataFrame({"gain": gain, "share": gain / gain.sum()})


@cache
def compute_true_gain(items: tuple[str, ...], shape: str) -> float:
    improved = np.minimum(draw_population() + np.isin(list(ITEMS), items), len(WORDS) - 1)
    return float(
        np.mean(
            compute_expected_step(improved, shape) - compute_expected_step(draw_population(), shape)
        )
    )
