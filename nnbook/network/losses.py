"""Loss functions, which Enterprise Miner calls error functions.

Each takes the output layer's activation, its net input eta and the target y. It returns the loss
of each row, which is half of that row's term in Sarma's E, and, if `need_gradient` is true, its
gradient `delta` with respect to eta. A class target is one-hot encoded, except for the Bernoulli
loss, where y is one row of zeros and ones.
"""

from collections.abc import Callable

import numpy as np
from scipy.special import xlogy

from nnbook.network.activations import MAX_MAGNITUDE, Activation, Array
from nnbook.network.combinations import sum_units
from nnbook.network.outputs import add_reference_level

Loss = Callable[[Activation, Array, Array, bool], tuple[Array, Array | None]]


def compute_normal_loss(
    output: Activation, eta: Array, y: Array, need_gradient: bool
) -> tuple[Array, Array | None]:
    """Half the squared error."""
    prediction = output(eta)
    residual = prediction - y
    delta = output.backward(eta, prediction, residual) if need_gradient else None
    return sum_units(residual * residual) / 2, delta


def compute_bernoulli_loss(
    output: Activation, eta: Array, y: Array, need_gradient: bool
) -> tuple[Array, Array | None]:
    """Equation 5.16 for a logistic output, log(1 + exp(eta)) - y eta, in a form safe at any eta.

    The gradient is probability minus outcome.
    """
    magnitude = abs(eta)
    total = 1 + np.exp(-magnitude)
    loss = np.log(total) + (0.5 * magnitude + (0.5 - y) * eta)
    return loss, np.copysign(1 / total - 0.5, eta) + (0.5 - y) if need_gradient else None


def compute_mbernoulli_loss(
    output: Activation, eta: Array, y: Array, need_gradient: bool
) -> tuple[Array, Array | None]:
    """Minus the log of the probability assigned to the level that occurred: section 5.5.1.2."""
    if output.name == "cumulative":
        P = output(eta)
        p_observed = np.maximum(sum_units(y * P), 1 / MAX_MAGNITUDE)
        return -np.log(p_observed), output.backward(
            eta, P, -y / p_observed
        ) if need_gradient else None
    # A softmax: its logarithm comes straight from eta, so the gradient never vanishes.
    units = eta.shape[-2]
    logits = add_reference_level(eta) if output.name == "reference_softmax" else eta
    logits = logits - logits.max(axis=-2, keepdims=True)
    odds = np.exp(logits)
    total = sum_units(odds)
    loss = np.log(total) - sum_units(y * logits)
    return loss, (odds / total - y)[..., -units:, :] if need_gradient else None


def compute_poisson_loss(
    output: Activation, eta: Array, y: Array, need_gradient: bool
) -> tuple[Array, Array | None]:
    """Half the Poisson deviance.

    Where rows differ in exposure, y is count / exposure and the exposure is the row's
    weight. That is the same likelihood as adding log(exposure) to eta.
    """
    rate = np.maximum(output(eta), 1 / MAX_MAGNITUDE)
    delta = output.backward(eta, rate, 1 - y / rate) if need_gradient else None
    return rate - y + xlogy(y, y / rate), delta


LOSSES: dict[str, Loss] = {
    "normal": compute_normal_loss,
    "bernoulli": compute_bernoulli_loss,
    "mbernoulli": compute_mbernoulli_loss,
    "poisson": compute_poisson_loss,
}
