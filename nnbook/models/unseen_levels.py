"""Predictions for rows with a category level that training never saw.

Such a row gets the mean of its predictions at the known levels, weighted by their frequency.
Predicting at the mean of the input units instead would be biased, because models are nonlinear.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import numpy as np

from nnbook.network.activations import Array
from nnbook.preprocessing.inputs import UNSEEN, ClassInput, Input
from nnbook.preprocessing.samples import Sample


def find_unseen_inputs(inputs: Sequence[Input], sample: Sample, among: Iterable[int]) -> list[int]:
    """Return the indices of the inputs that have an unseen level to mix."""
    return [
        index
        for index in among
        if isinstance(encoder := inputs[index], ClassInput)
        and encoder.shares
        and (sample.readings[index] == UNSEEN).any()
    ]


def apply_level_mix(
    predicted: Array,
    inputs: Sequence[Input],
    indices: list[int],
    sample: Sample,
    predict: Callable[[Sample], Array],
) -> None:
    """Overwrite the predictions of the rows in which any of inputs `indices` is unseen.

    Several unseen inputs move through their quantiles together. Each level keeps its frequency,
    and the cost is the sum of the inputs' level counts, not their product.
    """
    if not indices:
        return
    rows = np.flatnonzero(np.any([sample.readings[index] == UNSEEN for index in indices], axis=0))
    subset, total = sample.take(rows), np.zeros((len(predicted), len(rows)))
    cumulative = {index: np.cumsum(inputs[index].shares)[:-1] for index in indices}  # type: ignore[union-attr,arg-type]
    for start, end in pairwise(np.unique(np.concatenate([[0, 1], *cumulative.values()]))):
        readings = subset.readings.copy()
        for index, edges in cumulative.items():
            level = edges.searchsorted(start, "right")
            readings[index] = np.where(readings[index] == UNSEEN, level, readings[index])
        total += (end - start) * predict(subset._replace(readings=readings))
    predicted[:, rows] = total
