"""SAS, SPSS and Stata files, through pyreadstat."""

import codecs
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

from nnbook.io.options import ReadOptions, validate_size
from nnbook.io.text import fold_text, format_cell

STATISTICAL_SUFFIXES = (".sas7bdat", ".xpt", ".sav", ".zsav", ".por", ".dta")
# Display formats that mark a time: the pattern, the epoch (None for a duration) and the unit.
SPSS_TIMES = [("[DM]?TIME", None, "s"), ("[AEJS]?DATE|YMDHMS|(MO|Q|WK)YR", "1582-10-14", "s")]
SAS_AND_STATA_TIMES = [
    ("TIME|HHMM|TOD|(E|B|IS)8601TM", None, "s"),
    ("DATETIME|DATEAMPM|(E|B|IS)8601D[TN]", "1960", "s"),
    ("(WEEK|WORD)?DATE|DDMMYY|MMDDYY|YYMM|MMYY|MONYY|YYQ|(E|B|IS)8601DA|%-?t?d", "1960", "D"),
    ("%-?t[cC]", "1960", "ms"),
    ("%-?tw", "1960", "W"),
    ("%-?tm", "1960", "M"),
    ("%-?tq", "1960", "3M"),
    ("%-?th", "1960", "6M"),
]


def read_statistical(path: Path, options: ReadOptions) -> pd.DataFrame:
    import pyreadstat  # slow to import, and most tables are CSV

    kind = {".xpt": "xport", ".zsav": "sav"}.get(path.suffix.lower(), path.suffix.lower()[1:])
    read = getattr(pyreadstat, f"read_{kind}")
    # Without user_missing, the labels of missing-value codes would pass for levels.
    arguments: dict[str, object] = {"user_missing": True} if kind == "sav" else {}
    errors = (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError, LookupError)
    try:
        if options.encoding and kind != "por":  # a .por file carries its own character table
            name = codecs.lookup(options.encoding).name  # iconv lacks Python's aliases
            arguments["encoding"] = name.replace("iso8859", "iso-8859").removesuffix("-sig")
        _, metadata = read(str(path), metadataonly=True, **arguments)
        validate_size(metadata.number_rows or 0, metadata.number_columns)
        table, metadata = read(str(path), disable_datetime_conversion=True, **arguments)
    except errors as error:
        raise ValueError(
            f"This cannot be read as a {path.suffix} file ({error}). Export it again, or pass "
            "encoding= if the fault is in its text."
        ) from error
    table.index += 1
    options.format_decimal = "."
    options.labels |= {name: text for name, text in metadata.column_names_to_labels.items() if text}
    for name in table:
        column = table[name].infer_objects()  # Stata's integers with missing values are objects
        is_numeric = column.dtype.kind in "if"
        spans = [(span["lo"], span["hi"]) for span in metadata.missing_ranges.get(name, [])]
        for low, high in spans:
            column = column.mask(column.between(low, high))
        labels = {
            format_cell(code): format_cell(text)
            for code, text in metadata.variable_value_labels.get(name, {}).items()
            if text and isinstance(code, str) != is_numeric  # not Stata's missing values .a to .z
            if not any(low <= code <= high for low, high in spans)
        }
        counts = Counter(map(fold_text, labels.values()))
        options.declared[name] = {
            "labels": {c: t + f" ({c})" * (counts[fold_text(t)] > 1) for c, t in labels.items()},
            "ordered": is_numeric and metadata.variable_measure.get(name) != "nominal",
            "missing": [low for low, high in spans if low == high],
        }
        for pattern, epoch, unit in SPSS_TIMES if kind in ("sav", "por") else SAS_AND_STATA_TIMES:
            if is_numeric and re.match(pattern, metadata.original_variable_types[name] or ""):
                column = convert_times(column, epoch, unit, options)
                break
        table[name] = column
    return table


def convert_times(
    column: pd.Series, epoch: str | None, unit: str, options: ReadOptions
) -> pd.Series:
    """Convert counts of `unit` since `epoch`. pyreadstat wraps durations, and ignores months."""
    if epoch is None:
        return pd.to_timedelta(column, unit="s")
    counts, start = column.to_numpy(float), np.datetime64(epoch)
    if unit == "s":
        counts, unit = (counts * 1000).round(), "ms"
    if unit == "W":  # a Stata year has exactly 52 weeks
        start, counts, unit = start + (counts // 52).astype("m8[Y]"), counts % 52 * 7, "D"
    dates = pd.Series((start + counts.astype(f"m8[{unit}]")).astype("M8[ms]"), column.index)
    if (is_invalid := column.notna() & ~dates.dt.year.between(1, 9999)).any():
        options.notes.append(
            f"Column {column.name!r} has dates outside the years 1 to 9999 (first in row "
            f"{is_invalid.idxmax()}), which are read as missing."
        )
    return dates.mask(is_invalid).dt.as_unit("us")
