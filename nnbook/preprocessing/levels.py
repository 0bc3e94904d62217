"""Deduplicating and ordering the levels of a category."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from nnbook._utils.labels import format_label, normalize_label, parse_number
from nnbook._utils.messages import format_values


def dedupe_levels(values: Iterable[Any]) -> list[Any]:
    """Return the first spelling of each level, in order. Blank text is not a level."""
    first: dict[str, Any] = {}
    for value in values:
        first.setdefault(normalize_label(value), value)
    return [value for key, value in first.items() if key]


def sort_levels(values: Iterable[Any]) -> list[Any]:
    """Sort numbers by value, even if written as text, and then text alphabetically."""

    def get_sort_key(value: Any) -> tuple[bool, float, str]:
        number = parse_number(value)
        return number is None, number or 0.0, normalize_label(value)

    return dedupe_levels(sorted(values, key=lambda value: (get_sort_key(value), str(value))))


def order_by_level(entries: Any, levels: Sequence[Any], description: str) -> list[float]:
    """Return the numbers of a dict keyed by level, in the order of `levels`."""
    if not hasattr(entries, "items"):
        raise ValueError(
            f"{description} is {entries!r}. Give a dict with a number for each level: "
            f"{format_values(levels)}."
        )
    by_key: Mapping[str, Any] = {normalize_label(level): entry for level, entry in entries.items()}
    if len(by_key) != len(entries) or set(by_key) != {normalize_label(level) for level in levels}:
        raise ValueError(
            f"{description} names {format_values(list(entries.keys()))}, but the target's "
            f"levels are {format_values(levels)}. Give one number for each level."
        )
    numbers = [parse_number(by_key[normalize_label(level)]) for level in levels]
    for level, number in zip(levels, numbers, strict=True):
        if number is None:
            raise ValueError(
                f"{description} has {by_key[normalize_label(level)]!r} for level "
                f"{format_label(level)!r}. Give a finite number."
            )
    return [number for number in numbers if number is not None]
