"""The hidden layer that AutoNeural grows: groups of units, each group with an activation."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from nnbook.network import ACTIVATIONS, Activation, Layer, Network
from nnbook.network.activations import Array

# A candidate beside the activations: connect the inputs directly to the output layer.
DIRECT = "direct"


class Group(NamedTuple):
    activation: str
    units: int


@dataclass(frozen=True)
class MixedActivation(Activation):
    parts: tuple[tuple[Activation, tuple], ...] = ()

    def backward(self, eta: Array, H: Array, dH: Array) -> Array:
        pieces = [
            function.backward(eta[units], H[units], dH[units]) for function, units in self.parts
        ]
        return np.concatenate(pieces, axis=-2)


@dataclass(frozen=True)
class MixedLayer(Layer):
    groups: tuple[Group, ...] = ()

    def iter_spans(self) -> Iterator[tuple[Group, slice]]:
        end = 0
        for group in self.groups:
            start, end = end, end + group.units
            yield group, slice(start, end)

    @property
    def activate(self) -> Activation:
        parts = tuple(
            (ACTIVATIONS[group.activation], np.s_[..., units, :])
            for group, units in self.iter_spans()
        )
        return MixedActivation(
            str(self.activation),
            lambda eta: np.concatenate(
                [function(eta[units]) for function, units in parts], axis=-2
            ),
            lambda eta, H: np.concatenate(
                [function.slope(eta[units], H[units]) for function, units in parts], axis=-2
            ),
            parts,
        )


class Layout(NamedTuple):
    """The units that the search has kept. With none, the model predicts the target's mean."""

    groups: tuple[Group, ...] = ()
    direct: bool = False

    @property
    def units(self) -> int:
        return sum(group.units for group in self.groups)

    def add_units(self, activation: str, units: int) -> "Layout":
        if activation == DIRECT:
            return Layout(self.groups, True)
        return Layout((*self.groups, Group(activation, units)), self.direct)

    def build_network(self, base: Network) -> Network:
        """Insert these hidden units below the output layer of `base`, which has no hidden layer."""
        if not self.groups:
            return base
        name = " + ".join(dict.fromkeys(group.activation for group in self.groups))
        hidden = MixedLayer(self.units, activation=name, groups=self.groups)
        return replace(base, layers=(hidden, base.layers[-1]), direct=self.direct)


def copy_trained_weights(
    old: Layout, old_W: Array, new: Layout, new_W: Array, base: Network
) -> Array:
    """Return `new_W`, with the trained value of every weight that the smaller network had."""
    W = new_W.copy()
    before, after = old.build_network(base).unpack(old_W), new.build_network(base).unpack(W)
    after[-1]["bias"][:] = before[-1]["bias"]
    if old.groups:
        for name, weights in before[0].items():
            after[0][name][: old.units] = weights
        after[-1]["w"][:, : old.units] = before[-1]["w"][:, : old.units]
    if old.direct:
        after[-1]["w"][:, new.units :] = before[-1]["w"][:, old.units :]
    return W
