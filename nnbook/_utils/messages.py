"""The warning category, and the formatting of values in messages."""

import warnings
from collections.abc import Sequence
from typing import Any

from nnbook._utils.labels import format_label


class DataWarning(UserWarning):
    """Warns that values were clipped, imputed or dropped, or that training ended unusually.

    Examples
    --------
    >>> with warnings.catch_warnings(action="ignore", category=DataWarning):
    ...     warnings.warn("This is not shown.", DataWarning)
    """


def warn(message: str) -> None:
    warnings.warn(message, DataWarning, stacklevel=3)


def format_row_count(count: int) -> str:
    return f"{count:,} row{'' if count == 1 else 's'}"


def format_values(values: Sequence[Any], limit: int = 6) -> str:
    names = ", ".join(repr(format_label(value)) for value in values[:limit])
    return names + (f" and {len(values) - limit} more" if len(values) > limit else "")
