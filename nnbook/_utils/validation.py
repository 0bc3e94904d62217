"""Validation of numeric arguments. `network.architectures.validate_choice` handles names."""

import math
from numbers import Integral, Real
from typing import Any


def validate_number(
    name: str,
    value: Any,
    minimum: float = -math.inf,
    upper: float = math.inf,
    *,
    integer: bool = True,
    bounds: str = "[)",
) -> None:
    """Raise ValueError unless `value` is a finite number between `minimum` and `upper`.

    `bounds` is interval notation: a square bracket includes that end.
    """
    if isinstance(value, Integral if integer else Real) and not isinstance(value, bool):
        number = float(value)
        above = number >= minimum if bounds[0] == "[" else number > minimum
        below = number <= upper if bounds[1] == "]" else number < upper
        if above and below and math.isfinite(number):
            return
    limits = [f" {'>=' if bounds[0] == '[' else '>'} {minimum}"] * (minimum > -math.inf)
    limits += [f" {'<=' if bounds[1] == ']' else '<'} {upper}"] * (upper < math.inf)
    kind = "an integer" if integer else "a finite number"
    raise ValueError(f"{name} must be {kind}{' and'.join(limits)}; got {value!r}.")
