"""The functions that score code is assembled from. They use only the standard library.

`score_code` copies those that a model needs, so each must be readable on its own.
"""

import bisect
import itertools
import math
import warnings
from typing import Any

from nnbook._utils.labels import match_labels


def get_field(record: dict, name: str) -> Any:
    """Return the record's value, or None if it is missing."""
    matches = [key for key in record if str(key).strip().casefold() == name.strip().casefold()]
    if name not in record and len(matches) != 1:
        raise ValueError(f"The record needs one field named {name!r}. Use None if it is unknown.")
    value = record[name if name in record else matches[0]]
    is_null = not isinstance(value, str) and str(value) in ("None", "nan", "<NA>", "NaT")
    return None if is_null or not str(value).strip() else value


def read_number(record: dict, name: str) -> float | None:
    """Return the record's value as a finite number, or None if it is missing."""
    value = get_field(record, name)
    try:
        if value is None or math.isfinite(float(value)):
            return None if value is None else float(value)
    except (TypeError, ValueError):
        pass
    raise ValueError(f"{name!r} must be a finite number or None; got {value!r}.")


def read_input(record: dict, name: str, scale: dict) -> float | None:
    """Return the number within its bounds, or None if it counts as missing."""
    value = read_number(record, name)
    if value is None:
        if not scale["has_missing"]:
            warnings.warn(f"Imputed the training mean for {name!r}.", stacklevel=2)
        return None
    lower, upper = scale.get("lower", -math.inf), scale.get("upper", math.inf)
    if not lower <= value <= upper:
        warnings.warn(f"{name!r} has the extreme value {value!r}.", stacklevel=2)
    if scale["masks_distant"] and not lower - (upper - lower) <= value <= upper + (upper - lower):
        return None
    return max(lower, min(value, upper))


def read_imputed(record: dict, name: str, scale: dict) -> float:
    value = read_input(record, name, scale)
    return scale["mean"] if value is None else value


def standardize(record: dict, name: str, scale: dict) -> list[float]:
    """Return the standard deviations from the training mean."""
    z = (read_imputed(record, name, scale) - scale["mean"]) / scale["sd"]
    return [max(-1e13, min(z, 1e13))]


def flag_missing(record: dict, name: str, scale: dict) -> list[float]:
    return [float(read_input(record, name, scale) is None)]


def find_level(record: dict, name: str, levels: dict) -> str | None:
    """Return the key of `levels` that the record has, where "" is missing, or None if unseen."""
    value, keys = get_field(record, name), [key for key in levels if key is not None]
    [index] = match_labels(["" if value is None else value], keys)
    return keys[index] if index >= 0 else None


def encode_level(record: dict, name: str, coding: dict) -> list[float]:
    """Return the units of the record's level. The key None stands for any unseen level."""
    if (level := find_level(record, name, coding)) is None:
        warnings.warn(f"Training never saw {get_field(record, name)!r} in {name!r}.", stacklevel=2)
    return coding[level]


def mix_unseen(function: Any, record: dict, shares: dict) -> list[float]:
    """Average the output over the known levels, by frequency, wherever a level is unseen."""
    unseen = {
        name: get_field(record, name)
        for name in shares
        if find_level(record, name, shares[name]) is None
    }
    if not unseen:
        return function(record)
    warnings.warn(f"Training never saw the levels {unseen}.", stacklevel=3)
    edges = {name: list(itertools.accumulate(shares[name].values()))[:-1] for name in unseen}
    outputs = []
    for start, end in itertools.pairwise(sorted({0, 1}.union(*edges.values()))):
        levels = {name: list(shares[name])[bisect.bisect(edges[name], start)] for name in unseen}
        outputs.append([(end - start) * value for value in function(record | levels)])
    return [sum(values) for values in zip(*outputs, strict=True)]


def read_exposure(record: dict, name: str) -> float:
    value = read_number(record, name)
    if value is None or value <= 0:
        raise ValueError(f"The exposure {name!r} must be > 0; got {value!r}.")
    return value


def combine_linear(units: list[tuple], x: list[float]) -> list[float]:
    """Return each unit's bias plus its weighted sum."""
    return [bias + sum(w_j * x_j for w_j, x_j in zip(w, x, strict=True)) for bias, w in units]


def combine_radial(units: list[tuple], x: list[float]) -> list[float]:
    """Return each unit's f log(a), minus b squared times the squared distance from its centre."""
    return [f_log_a - (b * math.dist(centre, x)) ** 2 for f_log_a, b, centre in units]


def logistic(eta: float) -> float:
    """1 / (1 + exp(-eta)), in a form that cannot overflow."""
    return math.exp(min(eta, 0)) / (1 + math.exp(-abs(eta)))


def softmax(etas: list[float]) -> list[float]:
    odds = [math.exp(eta - max(etas)) for eta in etas]
    return [value / sum(odds) for value in odds]


def convert_cumulative(logits: list[float]) -> list[float]:
    """From the logits of the top level, the top two, ... to probabilities, lowest level first."""
    at_least = [1.0, *map(logistic, sorted(logits, reverse=True)), 0.0]
    return [at_least[k] - at_least[k + 1] for k in range(len(logits) + 1)]


def adjust_to_priors(output: list[float], priors: list[float], shares: list[float]) -> list[float]:
    """From the sample's probabilities to the population's."""
    scaled = [p * prior / share for p, prior, share in zip(output, priors, shares, strict=True)]
    return [p / sum(scaled) for p in scaled]
