"""One stage of DMNeural: an intercept, plus one curve for each chosen component.

The eight curves are Enterprise Miner's. The way they are fitted is our reconstruction.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from nnbook.models.additive import fit_logistic
from nnbook.network.activations import Array

# A term is a * curve(b z), except that the square is (a + b z) z.
CURVES: dict[str, Callable[[Array], Array]] = {
    "square": np.square,
    "tanh": np.tanh,
    "arctan": np.arctan,
    "logistic": expit,
    "gauss": lambda t: np.exp(-t * t),
    "sine": lambda t: np.sin(2 / np.pi * t),
    "cosine": lambda t: np.cos(2 / np.pi * t),
    "exponential": np.exp,
}
# The values of b that are tried, per standard deviation of z: from nearly linear to very nonlinear.
B_GRID = np.geomspace(0.05, 6.4, 29)
MAX_EXPONENT = 20
ROUND_COUNT = 3
# The L2 penalty of a logistic stage is 1, or this over the row count on a smaller table.
SMALL_ROW_COUNT = 400


class Stage(NamedTuple):
    """`components` count from 0. Each is clipped to `low` and `high`, its training range."""

    activation: str
    components: Array
    intercept: float
    a: Array
    b: Array
    low: Array
    high: Array

    def compute_output(self, Z: Array) -> Array:
        """From the scores of this stage's components, a row for each."""
        Z = Z.clip(self.low[:, None], self.high[:, None])
        if self.activation == "square":
            return self.intercept + self.a @ Z + self.b @ (Z * Z)
        return self.intercept + self.a @ CURVES[self.activation](self.b[:, None] * Z)


class Buckets(NamedTuple):
    """One component in equal-width buckets: each row's bucket, and each one's mean and weight."""

    of_row: Array
    z: Array
    size: Array

    def sum_by_bucket(self, values: Array) -> Array:
        return np.bincount(self.of_row, values, len(self.z))

    def standardize(self, values: Array) -> tuple[Array, float, float]:
        """Return the bucket values standardized over rows, their mean, and 1/sd (0 if constant)."""
        mean = self.size @ values / self.size.sum()
        sd = np.sqrt(self.size @ (values - mean) ** 2 / self.size.sum())
        scale = 1 / sd if sd > 1e-7 * abs(values).max() else 0.0
        return (values - mean) * scale, mean, scale


def make_buckets(z: Array, weight: Array, count: int) -> Buckets:
    # The offset sends a score that lies on an edge the same way on every machine.
    indices = np.minimum(((z - z.min()) / np.ptp(z) * count + 1e-9).astype(int), count - 1)
    sizes = np.bincount(indices, weight)
    is_used = sizes > 0
    means = np.bincount(indices, weight * z)[is_used] / sizes[is_used]
    return Buckets((is_used.cumsum() - 1)[indices], means, sizes[is_used])


def choose_b(activation: str, buckets: Buckets, weight: Array, weighted_target: Array) -> float:
    """Return the b whose curve best fits the buckets' targets, by weighted least squares."""
    grid = B_GRID * buckets.standardize(buckets.z)[2]
    if activation == "exponential":  # the only curve whose mirror image is a different shape
        grid = np.minimum(grid, MAX_EXPONENT / abs(buckets.z).max())
        grid = np.r_[grid, -grid]
    H = CURVES[activation](np.outer(grid, buckets.z))
    H -= (H @ weight / weight.sum())[:, None]
    gains = (H @ weighted_target) ** 2 / (H**2 @ weight + 1e-14 * weight.sum())
    return grid[np.argmax(gains >= gains.max() * (1 - 1e-6))]  # the smallest wins a tie


def fit_curves(
    activation: str,
    components: list[Buckets],
    y: Array,
    weight: Array,
    offset: Array,
    is_logistic: bool,
) -> tuple[float, Array, Array]:
    """Return the intercept, a and b that, added to `offset`, best fit y.

    Each round chooses every b against the other terms' residuals, and then fits all the a together.
    """
    is_square = activation == "square"
    sources = components * 2 if is_square else components
    F, w = np.ones((len(sources) + 1, len(y))), np.zeros(len(sources) + 1)
    columns = [buckets.standardize(buckets.z)[0] for buckets in sources]
    b, means, scales = np.zeros(len(components)), np.zeros(len(sources)), np.zeros(len(sources))
    for round_index in range(1 if is_square else ROUND_COUNT):
        if is_square:
            shapes = [buckets.z**power for power in (1, 2) for buckets in components]
        else:
            fitted = offset + w @ F
            fitted = expit(fitted) if is_logistic else fitted
            curvature = weight * (fitted * (1 - fitted) + 1e-12) if is_logistic else weight
            previous, residual = b.copy(), weight * (y - fitted)
            for j, buckets in enumerate(components):
                totals = buckets.sum_by_bucket(curvature)
                partial_residual = buckets.sum_by_bucket(residual) + totals * w[j + 1] * columns[j]
                b[j] = choose_b(activation, buckets, totals, partial_residual)
            if round_index and np.array_equal(b, previous):
                break
            shapes = [CURVES[activation](b[j] * buckets.z) for j, buckets in enumerate(components)]
        for j, (buckets, shape) in enumerate(zip(sources, shapes, strict=True)):
            columns[j], means[j], scales[j] = buckets.standardize(shape)
            F[j + 1] = columns[j].take(buckets.of_row)
        if is_logistic:
            w = fit_logistic(F, y, weight, offset, w, max(1, SMALL_ROW_COUNT / weight.sum()))
        else:
            w = np.linalg.lstsq((F * weight) @ F.T, F @ (weight * (y - offset)), rcond=1e-10)[0]
    a = w[1:] * scales
    intercept = float(w[0] - a @ means)
    return (intercept, a[: len(b)], a[len(b) :]) if is_square else (intercept, a, b)
