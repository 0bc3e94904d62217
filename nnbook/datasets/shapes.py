"""Toy problems with two inputs, so that a fitted model can be plotted in full."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from nnbook._utils.rng import create_rng
from nnbook._utils.validation import validate_number
from nnbook.datasets.sampling import read_numbers
from nnbook.network.architectures import validate_choice
from nnbook.preprocessing.tables import as_table

INPUT_LIMIT = 3.0  # both inputs lie between -INPUT_LIMIT and INPUT_LIMIT
TARGETS = ("binary", "ordinal", "nominal", "interval")


def evaluate_gaussian(x1: np.ndarray, x2: np.ndarray, width: float) -> np.ndarray:
    return np.exp(-(x1 * x1 + x2 * x2) / width**2)


SHAPES: dict[str, Callable[[np.ndarray, np.ndarray], np.ndarray]] = {
    "slope": lambda x1, x2: x1 + 0.7 * x2,
    "bump": lambda x1, x2: evaluate_gaussian(x1 - 0.2, x2 - 0.1, 2.6),
    "corners": lambda x1, x2: np.tanh(1.5 * x1) * np.tanh(1.5 * x2),
    "ring": lambda x1, x2: np.exp(-(((np.hypot(x1, x2) - 1.9) / 0.9) ** 2)),
    "islands": lambda x1, x2: (
        evaluate_gaussian(x1 + 1.7, x2 - 1.6, 1.2)
        + evaluate_gaussian(x1 - 1.8, x2 - 1.2, 1.2)
        + evaluate_gaussian(x1 + 0.2, x2 + 1.7, 1.2)
    ),
    "wave": lambda x1, x2: np.tanh(x2 - 1.3 * np.sin(1.7 * x1)),
    "spiral": lambda x1, x2: np.sin(2.2 * np.hypot(x1, x2) - np.arctan2(x2, x1)),
}


@cache
def evaluate_on_grid(shape: str) -> np.ndarray:
    axis_values = np.linspace(-INPUT_LIMIT, INPUT_LIMIT, 120)
    return SHAPES[shape](axis_values, axis_values[:, None])


def toy_signal(shape: str, table: Any) -> np.ndarray:
    """Compute the noiseless signal behind `toy`.

    Parameters
    ----------
    shape : {"slope", "bump", "corners", "ring", "islands", "wave", "spiral"}
        The function of x1 and x2 that the target follows.
    table : DataFrame
        A pandas, Polars or Arrow table with x1 and x2.

    Returns
    -------
    numpy.ndarray of shape (n_rows,)
        The signal, scaled to mean 0 and standard deviation 1 over the square of inputs.

    Examples
    --------
    >>> from nnbook import datasets
    >>> datasets.toy_signal("ring", datasets.toy("ring", 10)).shape
    (10,)
    """
    shape, table = validate_choice("shape", shape, SHAPES), as_table(table)
    grid_values = evaluate_on_grid(shape)
    values = SHAPES[shape](read_numbers(table, "x1"), read_numbers(table, "x2"))
    return (values - grid_values.mean()) / grid_values.std()


def get_class_shares(target: str, events: float) -> list[float]:
    """Return the share of rows above each threshold that cuts the signal into classes."""
    return {"binary": [events], "interval": []}.get(target, [events, events / 2])


def toy(
    shape: str,
    n: int = 600,
    seed: int = 0,
    *,
    noise: float = 0.2,
    events: float = 0.5,
    target: str = "binary",
) -> pd.DataFrame:
    """Simulate two uniform inputs, and a target that follows a shape.

    Each row's score is `toy_signal` plus normal noise.

    Parameters
    ----------
    shape : {"slope", "bump", "corners", "ring", "islands", "wave", "spiral"}
        The function of x1 and x2 that the target follows.
    n : int, default=600
        Number of rows.
    seed : int, default=0
        Random seed. A seed gives the same table on every machine.
    noise : float, default=0.2
        Standard deviation of the noise.
    events : float, default=0.5
        Share of rows, those with the highest scores, in which a class target is above 0.
    target : {"binary", "ordinal", "nominal", "interval"}, default="binary"
        An "ordinal" or "nominal" y is 2 for the upper half of the events; only the first is an
        ordered Categorical. An "interval" y is 3 plus the score.

    Returns
    -------
    pandas.DataFrame
        The inputs x1 and x2, between -3 and 3, and the target y.

    Examples
    --------
    >>> from nnbook import datasets
    >>> int(datasets.toy("bump", 200, events=0.1).y.sum())
    20
    """
    validate_number("n", n, 2)
    target = validate_choice("target", target, TARGETS)
    validate_number("noise", noise, 0, integer=False)
    validate_number("events", events, 0, 1, integer=False, bounds="()")
    rng = create_rng(seed, "toy")
    table = pd.DataFrame(
        rng.uniform(-INPUT_LIMIT, INPUT_LIMIT, (n, 2)).round(3), columns=["x1", "x2"]
    )
    score = (toy_signal(shape, table) + noise * rng.standard_normal(n)).round(4)
    if target == "interval":
        return table.assign(y=3 + score)
    rank = np.argsort(-score, kind="stable").argsort()
    y = sum(rank < round(share * n) for share in get_class_shares(target, events))
    return table.assign(y=pd.Categorical(y, ordered=True) if target == "ordinal" else y)
