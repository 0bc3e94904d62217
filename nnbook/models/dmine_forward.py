"""Forward selection by least squares, in which a whole effect enters at each step."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nnbook.network.activations import Array

# A direction with less than this share of its sum of squares unexplained is already in the model.
ALIASED = 1e-9


class Step(NamedTuple):
    """The effect that entered, its degrees of freedom and gain, and every column's coefficient."""

    effect: int
    df: int
    gain: float
    coefficients: Array


def iter_forward_steps(
    cross: Array, with_y: Array, spans: list[slice], stop: float
) -> Iterator[Step]:
    """Add the effect that explains most, until none explains `stop` more of y's sum of squares.

    `cross` and `with_y` are the centred columns' products with one another and with y, so no step
    reads the rows again. Each new effect is orthogonalized against the earlier ones.
    """
    scale = np.where(cross.diagonal() > ALIASED, cross.diagonal().clip(ALIASED) ** -0.5, 0)
    cross, remaining = cross * np.outer(scale, scale), with_y * scale
    candidates = {effect: cross[span, span].copy() for effect, span in enumerate(spans)}
    # Uncorrelated unit directions, as weights on the columns, and their products with the columns.
    directions, products = np.empty((len(cross), 0)), np.empty((len(cross), 0))
    coefficients = np.zeros(len(cross))
    while candidates:
        whitenings = {effect: compute_whitening(block) for effect, block in candidates.items()}
        gains = {
            effect: ((remaining[spans[effect]] @ W) ** 2).sum() for effect, W in whitenings.items()
        }
        # Rounding must not break a tie: a number enters before its bins if they explain the same.
        best = max(gains, key=lambda effect: round(gains[effect], 12))
        if gains[best] < max(stop, 1e-12):
            return
        span, W = spans[best], whitenings[best]
        overlap = products[span].T @ W
        new_directions, new_products = (
            -directions @ overlap,
            cross[:, span] @ W - products @ overlap,
        )
        new_directions[span] += W
        slopes = remaining[span] @ W
        coefficients = coefficients + new_directions @ slopes
        remaining = remaining - new_products @ slopes
        directions = np.hstack([directions, new_directions])
        products = np.hstack([products, new_products])
        del candidates[best]
        for effect, block in candidates.items():
            block -= new_products[spans[effect]] @ new_products[spans[effect]].T
        yield Step(best, W.shape[1], float(gains[best]), coefficients * scale)


def compute_whitening(block: Array) -> Array:
    """Return weights that turn an effect's residual columns into orthonormal directions."""
    values, vectors = np.linalg.eigh(block)
    return vectors[:, values > ALIASED] / np.sqrt(values[values > ALIASED])
