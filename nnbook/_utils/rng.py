"""Seeded random number generators whose draws never change between NumPy versions."""

from zlib import crc32

from numpy.random import PCG64, RandomState

from nnbook._utils.validation import validate_number


def create_rng(seed: int, purpose: str) -> RandomState:
    """Return an independent generator for each `purpose`. NumPy freezes RandomState's draws."""
    validate_number("seed", seed, 0)
    return RandomState(PCG64([seed, crc32(purpose.encode())]))
