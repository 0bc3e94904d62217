"""Simulated car policies and their losses, for the risk model of section 5.5.

Losses arrive at a true yearly rate for each car. The rate falls with credit score and rises with
past violations; by age it is high for the young, falls, and turns up again in old age. GENDER and
CARAGE have no effect. How long a policy has run, and for how many cars, is random.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.random import RandomState
from scipy.special import pdtr

from nnbook._utils.rng import create_rng
from nnbook._utils.validation import validate_number
from nnbook.datasets.sampling import (
    apply_logistic,
    draw_age_and_credit,
    draw_categories,
    draw_indices,
    draw_triangular,
    look_up_effects,
    read_numbers,
    set_row_numbers,
)
from nnbook.preprocessing.tables import as_table

MAX_MONTHS = 12
CAR_COUNT_PROBABILITIES = [0.6, 0.3, 0.1]


def classify_losses(count: np.ndarray, months: np.ndarray, cars: np.ndarray) -> np.ndarray:
    """Return LOSSFRQ of section 5.1.1: 0 without losses, 2 from 1.5 a car-year, otherwise 1."""
    # count / (months / 12 * cars) >= 1.5, in integers so that the boundary is exact.
    return np.where(count == 0, 0, np.where(8 * count >= months * cars, 2, 1))


def losses_rate(table: Any) -> pd.Series:
    """Compute the true expected number of losses per car-year behind `losses`.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table with AGE, CRED, NPRVIO, MILEAGE and AREA.

    Returns
    -------
    pandas.Series
        TRUE_RATE.

    Examples
    --------
    >>> from nnbook import datasets
    >>> table = datasets.losses(100, truth=True)
    >>> datasets.losses_rate(table).equals(table.TRUE_RATE)
    True
    """
    table = as_table(table)
    age = read_numbers(table, "AGE")
    log_rate = (
        -2.4
        + apply_logistic((25 - age) / 3)
        + 1.3 * apply_logistic((age - 72) / 3)
        - 0.0205 * (age - 47)
        - 0.0049 * (read_numbers(table, "CRED") - 670)
        + 0.22 * read_numbers(table, "NPRVIO")
        + 0.02 * (read_numbers(table, "MILEAGE") - 12_000) / 1_000
        + look_up_effects(table, "AREA", {"rural": -0.2, "suburban": 0, "urban": 0.2})
    )
    return pd.Series(np.exp(log_rate), index=table.index, name="TRUE_RATE")


def losses_probability(table: Any) -> pd.DataFrame:
    """Compute the true probabilities of LOSSFRQ 0, 1 and 2 behind `losses`.

    They are averaged over a policy's possible months and cars, which are not inputs.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table with AGE, CRED, NPRVIO, MILEAGE and AREA.

    Returns
    -------
    pandas.DataFrame
        TRUE_P0, TRUE_P1 and TRUE_P2.

    Examples
    --------
    >>> from nnbook import datasets
    >>> datasets.losses_probability(datasets.losses(2)).sum(axis=1).round(9).tolist()
    [1.0, 1.0]
    """
    rate = losses_rate(table)
    no_loss, below_two = np.zeros((2, len(rate)))
    for cars, share in enumerate(CAR_COUNT_PROBABILITIES, start=1):
        for months in range(1, MAX_MONTHS + 1):
            expected = rate.to_numpy() * months * cars / 12
            no_loss += share / MAX_MONTHS * pdtr(0, expected)
            below_two += share / MAX_MONTHS * pdtr((months * cars - 1) // 8, expected)
    columns = {"TRUE_P0": no_loss, "TRUE_P1": below_two - no_loss, "TRUE_P2": 1 - below_two}
    return pd.DataFrame(columns, index=rate.index).clip(0, 1)


def draw_policies(rng: RandomState, n: int, *, truth: bool) -> pd.DataFrame:
    validate_number("n", n, 1)
    age, credit = draw_age_and_credit(rng, n)
    table = pd.DataFrame(
        {
            "AGE": age,
            "CRED": credit,
            "NPRVIO": draw_indices(rng, n, [0.56, 0.22, 0.11, 0.06, 0.03, 0.02]),
            "MILEAGE": draw_triangular(rng, n, 1_000, 9_000, 26_000, step=100),
            "CARAGE": draw_triangular(rng, n, 0, 4, 20),
            "GENDER": draw_categories(rng, n, {"female": 0.5, "male": 0.5}),
            "AREA": draw_categories(rng, n, {"rural": 0.2, "suburban": 0.5, "urban": 0.3}),
        }
    )
    months = 1 + rng.randint(MAX_MONTHS, size=n, dtype=np.int64)
    cars = 1 + draw_indices(rng, n, CAR_COUNT_PROBABILITIES)
    rate = losses_rate(table)
    count = rng.poisson(rate * months / 12 * cars).astype(np.int64)
    level = pd.Categorical.from_codes(classify_losses(count, months, cars), [0, 1, 2], ordered=True)
    table = table.assign(LOSSES=count, MONTHS=months, CARS=cars, LOSSFRQ=level)
    return table.join([rate, losses_probability(table)]) if truth else table


def losses(
    n: int = 30_000, seed: int = 0, *, details: bool = False, truth: bool = False
) -> pd.DataFrame:
    """Simulate car policies in their first year, with an ordinal target.

    Parameters
    ----------
    n : int, default=30000
        Number of rows.
    seed : int, default=0
        Random seed. A seed gives the same table on every machine.
    details : bool, default=False
        Add LOSSES, MONTHS and CARS. LOSSFRQ is computed from these, so they are not inputs.
    truth : bool, default=False
        Add TRUE_RATE (losses per car-year), TRUE_P0, TRUE_P1 and TRUE_P2.

    Returns
    -------
    pandas.DataFrame
        The inputs AGE (years), CRED (credit score), NPRVIO (prior violations), MILEAGE (miles a
        year), CARAGE (years), GENDER and AREA, and the target LOSSFRQ (0 < 1 < 2).

    Examples
    --------
    >>> from nnbook import datasets
    >>> datasets.losses(100).LOSSFRQ.cat.categories.tolist()
    [0, 1, 2]
    """
    table = draw_policies(create_rng(seed, "policies"), n, truth=truth)
    return table if details else table.drop(columns=["LOSSES", "MONTHS", "CARS"])


def losses_scoring(
    n: int = 10_000, seed: int = 1, *, details: bool = False, truth: bool = False
) -> pd.DataFrame:
    """Simulate new policies from the population behind `losses`.

    Parameters
    ----------
    n : int, default=10000
        Number of rows.
    seed : int, default=1
        Random seed. A seed gives the same table on every machine.
    details : bool, default=False
        Add MONTHS and CARS.
    truth : bool, default=False
        Add the future LOSSES and LOSSFRQ, with the true rate and probabilities.

    Returns
    -------
    pandas.DataFrame
        The inputs of `losses`, indexed by POLICY.

    Examples
    --------
    >>> from nnbook import datasets
    >>> "LOSSFRQ" in datasets.losses_scoring(5)
    False
    """
    table = draw_policies(create_rng(seed, "new policies"), n, truth=truth)
    table = table if truth else table.drop(columns=["LOSSES", "LOSSFRQ"])
    table = table if details else table.drop(columns=["MONTHS", "CARS"])
    return set_row_numbers(table, "POLICY", 500_001)
