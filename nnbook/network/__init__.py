"""The core: the mathematics of a network, with arrays in and arrays out.

Read the modules in this order: `activations`, `combinations`, `outputs`, `losses`, `layers`,
`architectures`, `initialization`, `optimizers`. `indexed` only saves memory, and can be skipped.

Every array is laid out units by rows, so `X[j, i]` is input j of row i and a layer is `W @ X`.
Any axes before those two are a stack of networks, which are all evaluated at once.
"""

from nnbook.network.activations import ACTIVATIONS, Activation
from nnbook.network.architectures import ARCHITECTURES, build
from nnbook.network.combinations import COMBINATIONS
from nnbook.network.layers import Layer, Network, Rows

__all__ = [
    "ACTIVATIONS",
    "ARCHITECTURES",
    "COMBINATIONS",
    "Activation",
    "Layer",
    "Network",
    "Rows",
    "build",
]
