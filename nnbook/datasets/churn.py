"""Simulated broadband customers, some of whom churn, for the exercises of section 5.14.

Churn peaks where a two-year contract runs out on a bill that rivals can undercut: a local bump.
Heavy users leave a slow line and light users a fast one: an interaction, in which neither input
says much alone. Calls for help add to the risk. AGE and REGION have no effect.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.random import RandomState

from nnbook.datasets.sampling import (
    Population,
    draw_categories,
    draw_indices,
    draw_triangular,
    look_up_effects,
    read_numbers,
)

INTERCEPT = -3.8055  # Solved on 40 million customers, so that 5.20% churn.


def draw_customers(rng: RandomState, n: int) -> pd.DataFrame:
    regions = {"east": 0.3, "north": 0.2, "south": 0.25, "west": 0.25}
    return pd.DataFrame(
        {
            "TENURE": draw_triangular(rng, n, 1, 12, 72),
            "BILL": draw_triangular(rng, n, 20, 60, 120),
            "USAGE": draw_triangular(rng, n, 0, 250, 700),
            "AGE": draw_triangular(rng, n, 18, 38, 85),
            "CALLS": draw_indices(rng, n, [0.5, 0.25, 0.13, 0.07, 0.03, 0.02]),
            "PLAN": draw_categories(
                rng, n, {"slow": 0.35, "medium": 0.35, "fast": 0.3}, ordered=True
            ),
            "PAYMENT": draw_categories(rng, n, {"card": 0.35, "debit": 0.45, "invoice": 0.2}),
            "REGION": draw_categories(rng, n, regions),
        },
        copy=False,
    )


def compute_log_odds(table: pd.DataFrame) -> np.ndarray:
    tenure, bill = read_numbers(table, "TENURE"), read_numbers(table, "BILL")
    contract_ends = np.exp(-(((tenure - 24) / 11) ** 2) - ((bill - 75) / 22) ** 2)
    heavy_use = np.tanh((read_numbers(table, "USAGE") - 310) / 200)
    return (
        INTERCEPT
        + 2.0 * contract_ends
        + heavy_use * look_up_effects(table, "PLAN", {"slow": 1.0, "medium": 0, "fast": -0.8})
        + 0.22 * read_numbers(table, "CALLS")
        + look_up_effects(table, "PAYMENT", {"card": 0, "debit": -0.2, "invoice": 0.3})
    )


CHURN = Population("EVENT", draw_customers, compute_log_odds, rate=0.052, sample_rate=0.25)


def exercise(
    n: int = 20_000, seed: int = 0, *, truth: bool = False, population: bool = False
) -> pd.DataFrame:
    """Simulate broadband customers, 25% of whom churn; in the population, 5.2% do.

    Parameters
    ----------
    n : int, default=20000
        Number of rows.
    seed : int, default=0
        Random seed. A seed gives the same table on every machine.
    truth : bool, default=False
        Add the true probability: TRUE_P on the population's scale and, in an oversampled table,
        TRUE_P_SAMPLE on the sample's.
    population : bool, default=False
        Draw other customers, without oversampling.

    Returns
    -------
    pandas.DataFrame
        The inputs TENURE (months), BILL (dollars a month), USAGE (gigabytes a month), AGE (years),
        CALLS (for help, 0 to 5), PLAN (line speed, ordered), PAYMENT and REGION, and the target
        EVENT, which is 1 for churn.

    Examples
    --------
    >>> from nnbook import datasets
    >>> float(datasets.exercise(400).EVENT.mean())
    0.25
    """
    return CHURN.simulate_table(n, seed, truth=truth, population=population)


def exercise_probability(table: Any, *, oversampled: bool = False) -> pd.Series:
    """Compute the true probability of churn behind `exercise`.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table with TENURE, BILL, USAGE, CALLS, PLAN and PAYMENT.
    oversampled : bool, default=False
        Use the oversampled table's scale in place of the population's.

    Returns
    -------
    pandas.Series
        TRUE_P, or TRUE_P_SAMPLE if `oversampled`.

    Examples
    --------
    >>> from nnbook import datasets
    >>> table = datasets.exercise(100, truth=True)
    >>> datasets.exercise_probability(table).equals(table.TRUE_P)
    True
    """
    return CHURN.compute_probability(table, oversampled=oversampled)
