"""When two values are the same category label, and how a label is displayed."""

import re
from typing import Any


def normalize_label(value: Any) -> str:
    """Return a canonical spelling: 1, 1.0, "1" and True agree, as do "Yes" and " yes"."""
    text = str(value).strip().casefold()
    if re.fullmatch(r"[+-]?(0|[1-9][0-9]*)(\.0*)?", text):  # the codes 001 and 0001 differ
        return str(int(text.partition(".")[0]))
    return {"true": "1", "false": "0"}.get(text, text)


def simplify_label(key: str) -> str:
    """Remove what reading or typing may change: a currency sign, a full stop, padding zeros."""
    text = re.sub(r"[$€£¥]|(?<=[^\W\d])\.$", "", key).strip()
    number = re.fullmatch(r"([+-]?)0*([0-9]+)(?:\.([0-9]*?)0*)?", text)
    return f"{number[1].strip('+')}{number[2]}.{number[3] or ''}" if number else text


def match_labels(values: list, keys: list) -> list:
    """Return each value's index in the normalized `keys`, or -1.

    With no exact match, a value matches the only key that has the same simplified form.
    """
    exact = {key: index for index, key in enumerate(keys)}
    labels = [normalize_label(value) for value in values]
    simplified: dict[str, int] = {}
    if not exact.keys() >= set(labels) - {""}:
        for key, index in exact.items():
            form = simplify_label(key)
            simplified[form] = -1 if form in simplified or not form else index
    return [
        exact[label] if label in exact else simplified.get(simplify_label(label), -1)
        for label in labels
    ]


def format_label(value: Any) -> str:
    """Format a level for column names and messages: 1.0 is "1", and text is as typed."""
    text = str(value).strip()
    return text.removesuffix(".0") if not isinstance(value, str) else text


def parse_number(value: Any) -> float | None:
    """Return the finite number that a value spells, or None."""
    key = normalize_label(value)
    return (
        float(key) if re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?", key) else None
    )
