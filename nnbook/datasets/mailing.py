"""A simulated mailing by a car insurer, as weakly predictable as the one in section 5.4.

Two kinds of people answer: the young with poor credit, who pay dearly for the cover they have, and
the retired with good credit, who get the best quotes. Response is lowest between them, which no
linear model can fit. GENDER and MILEAGE have no effect at all.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.random import RandomState

from nnbook._utils.rng import create_rng
from nnbook.datasets.sampling import (
    Population,
    apply_logistic,
    draw_age_and_credit,
    draw_categories,
    draw_indices,
    draw_triangular,
    look_up_effects,
    read_numbers,
    round_and_clip,
    set_row_numbers,
)

INTERCEPT = -4.3356  # Solved on 40 million prospects, so that 3.00% respond.


def draw_prospects(rng: RandomState, n: int) -> pd.DataFrame:
    age, credit = draw_age_and_credit(rng, n)
    log_income = 11.0 - ((age - 52) / 45) ** 2 + (credit - 670) / 700 + rng.normal(0, 0.4, n)
    late_payments = draw_indices(rng, n, [0.66, 0.19, 0.09, 0.04, 0.02]) + (credit < 600)
    homes = {"condo": 0.14, "coop": 0.06, "house": 0.5, "rented": 0.3}
    schooling = {"school": 0.36, "college": 0.28, "bachelor": 0.24, "graduate": 0.12}
    return pd.DataFrame(
        {
            "AGE": age,
            "CRED": credit,
            "INCOME": round_and_clip(np.exp(log_income), 8_000, 250_000, step=100),
            "MILEAGE": draw_triangular(rng, n, 1_000, 9_000, 26_000, step=100),
            "DELINQ": late_payments,
            "GENDER": draw_categories(rng, n, {"female": 0.5, "male": 0.5}),
            "MS": draw_categories(rng, n, {"married": 0.55, "single": 0.45}),
            "RESTYPE": draw_categories(rng, n, homes),
            "EDUC": draw_categories(rng, n, schooling, ordered=True),
        },
        copy=False,
    )


def compute_log_odds(table: pd.DataFrame) -> np.ndarray:
    age, credit = read_numbers(table, "AGE"), read_numbers(table, "CRED")
    young_with_poor_credit = apply_logistic((30 - age) / 6 + (630 - credit) / 45)
    retired_with_good_credit = apply_logistic((age - 67) / 4 + (credit - 700) / 60)
    return (
        INTERCEPT
        + 1.4 * young_with_poor_credit
        + 1.25 * retired_with_good_credit
        - 0.2 * (credit - 670) / 70
        - 0.02 * read_numbers(table, "INCOME") / 10_000
        + 0.06 * read_numbers(table, "DELINQ")
        + look_up_effects(table, "MS", {"married": 0, "single": 0.12})
        + look_up_effects(table, "RESTYPE", {"condo": 0.1, "coop": 0.1, "house": 0, "rented": 0.28})
        + look_up_effects(
            table, "EDUC", {"school": 0.2, "college": 0.15, "bachelor": 0.05, "graduate": 0}
        )
    )


MAILING = Population("RESP", draw_prospects, compute_log_odds, rate=0.03, sample_rate=0.3136)


def response(
    n: int = 30_000, seed: int = 0, *, truth: bool = False, population: bool = False
) -> pd.DataFrame:
    """Simulate a past mailing in which 31.36% respond; in the population, 3% do.

    Parameters
    ----------
    n : int, default=30000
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
        The inputs AGE (years), CRED (credit score), INCOME (dollars a year), MILEAGE (miles a
        year), DELINQ (late payments, 0 to 5), GENDER, MS (marital status), RESTYPE (kind of home)
        and EDUC (education, ordered), and the target RESP, which is 1 for a response.

    Examples
    --------
    >>> from nnbook import datasets
    >>> int(datasets.response(1000).RESP.sum())
    314
    """
    return MAILING.simulate_table(n, seed, truth=truth, population=population)


def response_scoring(n: int = 10_000, seed: int = 1, *, truth: bool = False) -> pd.DataFrame:
    """Simulate new prospects from the population behind `response`.

    Parameters
    ----------
    n : int, default=10000
        Number of rows.
    seed : int, default=1
        Random seed. A seed gives the same table on every machine.
    truth : bool, default=False
        Add RESP, what each prospect would do if mailed, and the true probability TRUE_P.

    Returns
    -------
    pandas.DataFrame
        The inputs of `response`, indexed by CUSTOMER.

    Examples
    --------
    >>> from nnbook import datasets
    >>> datasets.response_scoring(3).index.tolist()
    [100001, 100002, 100003]
    """
    table = set_row_numbers(
        MAILING.draw_rows(create_rng(seed, "prospects"), n), "CUSTOMER", 100_001
    )
    return table.assign(TRUE_P=MAILING.compute_probability) if truth else table.drop(columns="RESP")


def response_probability(table: Any, *, oversampled: bool = False) -> pd.Series:
    """Compute the true probability of response behind `response`.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table with AGE, CRED, INCOME, DELINQ, MS, RESTYPE and EDUC.
    oversampled : bool, default=False
        Use the oversampled table's scale in place of the population's.

    Returns
    -------
    pandas.Series
        TRUE_P, or TRUE_P_SAMPLE if `oversampled`.

    Examples
    --------
    >>> from nnbook import datasets
    >>> table = datasets.response(100, truth=True)
    >>> datasets.response_probability(table).equals(table.TRUE_P)
    True
    """
    return MAILING.compute_probability(table, oversampled=oversampled)
