"""Activations that turn the output layer's net inputs into class probabilities.

A target with c levels needs only c - 1 net inputs, because its probabilities sum to one. The
probabilities come out in the order of the levels, lowest first.
"""

import numpy as np
from scipy.special import expit

from nnbook.network.activations import ACTIVATIONS, Activation, Array, Softmax, compute_softmax


def add_reference_level(eta: Array) -> Array:
    """Give the first level a net input of zero, against which the others are measured."""
    return np.concatenate([np.zeros_like(eta[..., :1, :]), eta], axis=-2)


class ReferenceSoftmax(Softmax):
    """For a nominal target. With two levels it is the logistic of equation 5.14."""

    def backward(self, eta: Array, H: Array, dH: Array) -> Array:
        return super().backward(eta, H, dH)[..., 1:, :]


def has_crossed(mu: Array) -> bool:
    return bool((mu[..., 1:, :] < mu[..., :-1, :]).any())


def compute_cumulative(mu: Array) -> Array:
    """Equations 5.22-5.25: mu_1 is the logit of the top level, mu_2 of the top two, and so on.

    Logits out of order would give a negative probability, so they are sorted first.
    """
    top = expit(np.sort(mu, axis=-2) if has_crossed(mu) else mu)
    edge = np.zeros_like(top[..., :1, :])
    return np.diff(np.concatenate([edge, top, edge + 1], axis=-2), axis=-2)[..., ::-1, :]


class Cumulative(Activation):
    """For an ordinal target. Raising a logit moves probability up from one level to the next."""

    def backward(self, eta: Array, H: Array, dH: Array) -> Array:
        d_top = np.diff(dH, axis=-2)[..., ::-1, :]
        if has_crossed(eta):
            d_top = np.take_along_axis(d_top, eta.argsort(axis=-2).argsort(axis=-2), axis=-2)
        return d_top * self.slope(eta, H)


# Every activation that a layer can name.
ALL_ACTIVATIONS = ACTIVATIONS | {
    "reference_softmax": ReferenceSoftmax(
        "reference_softmax",
        lambda eta: compute_softmax(add_reference_level(eta)),
        ACTIVATIONS["softmax"].slope,
    ),
    "cumulative": Cumulative(
        "cumulative", compute_cumulative, lambda mu, P: 0.25 - np.tanh(mu / 2) ** 2 / 4
    ),
}
