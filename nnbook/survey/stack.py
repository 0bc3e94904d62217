"""Many small networks trained side by side, as one array with a row of weights for each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nnbook.network.activations import Array
from nnbook.network.layers import Layer, Network, Rows

PASSES = 210
TEST_INTERVAL = 30

# A respondent whose error is within this fraction of the output's range causes no correction.
TOLERANCES = {
    "fixed": (0.1, 0.1, 0.1, 0.1),
    "shrinking": (0.2, 0.16, 0.13, 0.1),
    "none": (0.0, 0.0, 0.0, 0.0),
}
# A network moves to its next tolerance once this share of respondents is within the current one.
MIN_WITHIN_SHARE = 0.9

# Adam's step size, and the decay rates of its first and second moments.
LEARNING_RATE, BETA_1, BETA_2 = 0.01, 0.9, 0.999


class Checkpoints(NamedTuple):
    """Each network at each test: its weights, held-out mean squared error and tolerance."""

    W: Array
    error: Array
    tolerance: Array


def architecture(inputs: int, hidden: Sequence[int]) -> Network:
    """Build the survey method's network: tanh hidden layers and a linear output.

    Parameters
    ----------
    inputs : int
        Number of inputs.
    hidden : sequence of int
        Number of units in each hidden layer.

    Returns
    -------
    nnbook.network.Network
        The architecture, without weights.

    Examples
    --------
    >>> from nnbook import survey
    >>> survey.stack.architecture(7, (8, 8)).size
    145
    """
    return Network(inputs, (*map(Layer, hidden), Layer(1, activation="identity")), "normal")


def initialize_weights(network: Network, hidden: Sequence[int], rng: np.random.Generator) -> Array:
    """Draw weights for `hidden` units, in a `network` that may have more.

    The spare tanh units have zero weights in and out, so their gradient stays zero,
    and networks of different sizes can share a stack.
    """
    W = np.zeros(network.size)
    sizes = [network.inputs, *hidden, 1]
    weights = network.unpack(W)
    for layer, sources, units in zip(weights, sizes, sizes[1:], strict=False):
        layer["w"][:units, :sources] = rng.normal(0, 0.3 / np.sqrt(sources), (units, sources))
    for layer, units in zip(weights, hidden, strict=False):
        layer["bias"][:units] = rng.normal(0, 0.5, (units, 1))
    return W


def sum_weights(rows: Rows) -> Array | int:
    return rows.y.shape[-1] if rows.weight is None else rows.weight.sum(axis=(-2, -1))


def train_stack(
    network: Network, start: Array, train: Rows, held_out: Rows, tolerances: Array
) -> Checkpoints:
    """Run a training cycle for each row of `start`, with its row of `tolerances` in units of y.

    Every pass is one Adam step on all the training respondents. Nothing is shared between rows.
    """
    W = start.astype(train.X.dtype)
    weights = network.unpack(W)
    mean, square = np.zeros_like(W), np.zeros_like(W)
    indices, stage = np.arange(len(W)), np.zeros(len(W), dtype=int)
    respondents = sum_weights(train)
    tests = []
    for pass_number in range(1, PASSES + 1):
        steps = network.forward(weights, train.X)
        delta = steps[-1].eta - train.y  # the derivative of half the squared error
        error_weights = abs(delta) > tolerances[indices, stage, None, None].astype(W.dtype)
        if train.weight is not None:
            error_weights = error_weights * train.weight
        gradient = network.backward(weights, steps, delta * error_weights)

        mean += (1 - BETA_1) * (gradient - mean)
        square += (1 - BETA_2) * (gradient * gradient - square)
        rate = LEARNING_RATE * (1 - BETA_2**pass_number) ** 0.5 / (1 - BETA_1**pass_number)
        W -= rate * mean / (np.sqrt(square) + 1e-6)

        if (can_advance := stage < tolerances.shape[1] - 1).any():
            within = respondents - error_weights.sum(axis=(-2, -1))
            stage += can_advance & (within >= MIN_WITHIN_SHARE * respondents)
        if pass_number % TEST_INTERVAL == 0:
            loss, _ = network.compute_loss(network.forward(weights, held_out.X)[-1].eta, held_out)
            tests.append((W.copy(), 2 * loss / sum_weights(held_out), tolerances[indices, stage]))
    return Checkpoints(*(np.stack(part, axis=1) for part in zip(*tests, strict=True)))
