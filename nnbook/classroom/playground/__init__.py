"""The playground: one screen on which to see what an architecture does to a problem."""

from typing import Any

from nnbook.classroom.playground.screen import Playground
from nnbook.classroom.playground.settings import Settings


def playground(**settings: Any) -> Playground:
    """Create a live screen that trains a small network on a problem with two inputs.

    It opens on the finished fit. End a notebook cell with it to show it.

    Parameters
    ----------
    **settings : dict
        Each must be a value that its control offers. The problem: `shape` ("bump"), `target`
        ("binary"), `noise` (0.2), `events` (0.5), `rows` (600) and the seed `sample` (0). The
        network: `architecture` ("mlp"), `units` (4), `layers` (1), `activation` ("tanh"), `decay`
        (0.1) and the seed `start` (0).

    Returns
    -------
    Playground
        The screen.

    Examples
    --------
    >>> screen = playground(shape="slope", architecture="glm")
    >>> print(screen.code.splitlines()[0])
    from nnbook import NetworkClassifier, datasets, partition
    """
    return Playground(Settings().replace(**settings))
