"""Rows that have been read from a table, and their division into blocks and a validation set."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from nnbook.network.activations import Array
from nnbook.preprocessing.tables import as_numbers, find_columns

# Blocks of this many rows stay in the processor's cache, and bound the memory in use.
# A power of two would be slower, because its rows compete for the same cache lines.
BLOCK_SIZE = 4000


class Sample(NamedTuple):
    """A reading of each input, and the target: level indices or values, or empty if unknown."""

    readings: list[Array]
    y: Array
    exposure: Array | None = None
    weight: Array | None = None

    @property
    def row_count(self) -> int:
        return len(self.readings[0])

    @property
    def row_weights(self) -> Array:
        return np.ones(self.row_count) if self.weight is None else self.weight

    def take(self, rows: slice | Array) -> "Sample":
        exposure, weight = (None if array is None else array[rows] for array in self[2:])
        y = self.y[rows] if len(self.y) else self.y
        return Sample([reading[rows] for reading in self.readings], y, exposure, weight)


def iter_blocks(sample: Sample, size: int = BLOCK_SIZE) -> Iterator[Sample]:
    for start in range(0, max(sample.row_count, 1), size):
        yield sample.take(slice(start, start + size))


def split_sample(
    sample: Sample, share: float, rng: np.random.Generator
) -> tuple[Sample, Sample | None]:
    """Hold out `share` of each class. Rounding down leaves every class some training rows."""
    strata = sample.y if sample.y.dtype.kind == "i" else np.zeros(len(sample.y), dtype=int)
    is_held_out = np.zeros(len(strata), dtype=bool)
    for stratum in np.flatnonzero(np.bincount(strata)):
        rows = np.flatnonzero(strata == stratum)
        is_held_out[rng.choice(rows, int(share * len(rows)), replace=False)] = True
    if not is_held_out.any():
        return sample, None
    return sample.take(np.flatnonzero(~is_held_out)), sample.take(np.flatnonzero(is_held_out))


def read_exposure(table: pd.DataFrame, name: str) -> Array:
    exposure = as_numbers(find_columns(table, [name])[0], name)
    if (is_invalid := ~(exposure > 0)).any():
        raise ValueError(
            f"The exposure {name!r} must be > 0; got {exposure[is_invalid][0]:g} in row "
            f"{table.index[is_invalid][0]}. Correct or drop that row."
        )
    return exposure
