"""`save_scores`: a scored list as CSV or Excel, in which text stays text."""

import csv
import os
import re
from pathlib import Path
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np
import pandas as pd

from nnbook._utils.files import write_atomically
from nnbook.io.reading import SOURCES
from nnbook.io.text import FORMULA_START

EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_CHARACTERS, EXCEL_DIGITS = 1_048_575, 16_384, 32_767, 15
# A signed number, such as the key +447911100001, cannot run as a formula.
FORMULA = re.compile(rf"(?![-+]\d[\d ]*(\.\d+)?([eE][-+]?\d+)?\Z){FORMULA_START}")
ILLEGAL_IN_EXCEL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def save_scores(
    scores: Any,
    path: str | os.PathLike[str],
    *,
    beside: Any = None,
    decimal: str = ".",
    overwrite: bool = False,
) -> Path:
    """Write a table of scores as .csv or .xlsx.

    The index is written too, unless it is 0, 1, 2, ...

    Parameters
    ----------
    scores : DataFrame or Series
        The result of `score`, or any pandas, Polars or Arrow table.
    path : str or path-like
        The output file, ending in .csv or .xlsx.
    beside : DataFrame or Series, optional
        The rows that were scored, or their keys, to write to the left of the scores. Rows are
        paired by index, and an ambiguous pairing is refused.
    decimal : {".", ","}, default="."
        With ",", a CSV has decimal commas and semicolons, as European Excel expects.
    overwrite : bool, default=False
        Replace an existing file. A file that `read_table` has read is never replaced.

    Returns
    -------
    pathlib.Path
        The file written.

    Examples
    --------
    >>> from tempfile import TemporaryDirectory
    >>> scores, keys = pd.DataFrame({"P": [0.8]}), pd.DataFrame({"id": ["007"]})
    >>> with TemporaryDirectory() as directory:
    ...     save_scores(scores, f"{directory}/s.csv", beside=keys).read_text("utf-8-sig").split()
    ['"id","P"', '"007",0.8']
    """
    file = Path(path).expanduser()
    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise ValueError(f"The output file must end with .csv or .xlsx; got {file.name!r}.")
    if decimal not in (".", ","):
        raise ValueError(f"decimal= must be '.' or ','; got {decimal!r}.")
    table = to_pandas(scores)
    if beside is not None:
        rows = align_rows(
            to_pandas(beside), table.index, isinstance(beside, pd.DataFrame | pd.Series)
        )
        rows = rows.rename(columns={name: f"{name} (earlier)" for name in rows if name in table})
        table = pd.concat([rows.apply(restore_integers), table], axis="columns")
    if not is_default_index(table.index):
        table = table.reset_index(allow_duplicates=True)
    require_free(file, overwrite)
    with write_atomically(file) as temporary_path:
        if file.suffix.lower() == ".csv":
            write_csv(table, temporary_path, decimal)
        else:
            write_excel(table, temporary_path)
        require_free(file, overwrite)  # another program may have created it meanwhile
    return file


def require_free(file: Path, overwrite: bool = False) -> None:
    """Raise ValueError if `file` was read as data, or exists and `overwrite` is False."""
    if not file.exists():
        return
    if any(source.exists() and file.samefile(source) for source in SOURCES):
        raise ValueError(f"{file.name!r} was read as data, and is kept. Choose another name.")
    if not overwrite:
        raise ValueError(
            f"{file.name!r} already exists. Choose another name, or pass overwrite=True."
        )


def to_pandas(data: Any) -> pd.DataFrame:
    """Convert to pandas. Through Arrow dtypes, integer keys with blanks do not become floats."""
    frame = nw.from_native(data, allow_series=True, pass_through=True)
    if isinstance(data, pd.DataFrame | pd.Series) or frame is data:
        return pd.DataFrame(data)
    frame = frame.to_frame() if isinstance(frame, nw.Series) else frame
    return frame.to_arrow().to_pandas(types_mapper=pd.ArrowDtype, ignore_metadata=True)


def is_default_index(index: pd.Index) -> bool:
    return index.names == [None] and index.equals(pd.RangeIndex(len(index)))


def align_rows(beside: pd.DataFrame, index: pd.Index, has_index: bool) -> pd.DataFrame:
    """Return the rows of `beside` for the scores' `index`, unless it has two readings.

    Scores made from an array are numbered by position, and such numbers look like row labels.
    """
    if beside.index.equals(index):
        return beside
    is_numbered = index.names == [None] and index.dtype.kind == "i"
    if is_default_index(beside.index):  # labels are positions, unless the array was filtered
        is_ambiguous = is_numbered and index.max() + 1 == len(index) < len(beside)
    else:
        is_ambiguous = is_numbered and 0 <= index.min() <= index.max() < len(beside)
    if is_ambiguous or not has_index:
        raise ValueError(
            "The scores and beside= have different indexes, so their rows cannot be paired "
            "safely. Give score() a pandas DataFrame, and pass the same rows in the same order as "
            "beside=. If they already match by position, pass scores.set_axis(beside.index)."
        )
    if not (beside.index.is_unique and index.isin(beside.index).all()):
        raise ValueError(
            "The rows of beside= are not those that were scored. Pass columns of the table that "
            "you gave to score()."
        )
    return beside.loc[index]


def restore_integers(column: pd.Series) -> pd.Series:
    """Undo the conversion to float that one blank causes, so that 100977 is not 100977.0."""
    if column.dtype != float or not column.hasnans:
        return column
    values = column.dropna()
    return column.astype("Int64") if (values.abs().le(2**53) & (values % 1 == 0)).all() else column


def escape_formula(value: Any) -> Any:
    """Prefix an apostrophe, which makes a spreadsheet show the text and not run it."""
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


def write_csv(table: pd.DataFrame, file: Path, decimal: str) -> None:
    escaped = table.set_axis(range(table.shape[1]), axis="columns")
    for j, column in escaped.items():
        if column.dtype.kind in "iufbmM":
            continue
        if any(escape_formula(value) is not value for value in column.unique().tolist()):
            escaped[j] = column.astype(object).map(escape_formula)
    escaped.to_csv(
        file,
        index=False,
        header=[escape_formula(str(name)) for name in table.columns],
        sep="," if decimal == "." else ";",
        decimal=decimal,
        encoding="utf-8-sig",  # without a byte order mark, Excel garbles accents
        quoting=csv.QUOTE_NONNUMERIC if decimal == "." else csv.QUOTE_MINIMAL,
        lineterminator="\r\n",
    )


def write_excel(table: pd.DataFrame, file: Path) -> None:
    from openpyxl import Workbook  # slow to import
    from openpyxl.cell import WriteOnlyCell

    if len(table) > EXCEL_ROWS or table.shape[1] > EXCEL_COLUMNS:
        raise ValueError(
            f"The table is {len(table):,} by {table.shape[1]:,}, and a sheet holds {EXCEL_ROWS:,} "
            f"rows by {EXCEL_COLUMNS:,} columns. Save it as .csv."
        )
    columns = [
        [to_excel_value(value, name) for value in [str(name), *column.tolist()]]
        for name, column in table.items()
    ]
    book = Workbook(write_only=True)
    sheet = book.create_sheet("scores")
    sheet.freeze_panes = "A2"

    def make_cell(value: Any) -> Any:
        if isinstance(value, str):
            value = WriteOnlyCell(sheet, value)
            value.data_type = "s"  # openpyxl would store "=1+1" as a formula
        return value

    for row in zip(*columns, strict=True):
        sheet.append([make_cell(value) for value in row])
    book.save(file)


def to_excel_value(value: Any, column_name: Any) -> Any:
    """Return the value if a cell can hold it exactly, and otherwise its text."""
    if isinstance(value, str):
        if len(value) > EXCEL_CHARACTERS or ILLEGAL_IN_EXCEL.search(value):
            raise ValueError(
                f"Column {column_name!r} has {value[:40]!r}, which is too long for an Excel cell "
                "or holds a control character. Save the table as .csv."
            )
        return value
    if pd.isna(value):
        return None
    if isinstance(value, float | np.floating):
        return value if np.isfinite(value) else str(value)
    if isinstance(value, int | np.integer):
        return value if abs(value) < 10**EXCEL_DIGITS else str(value)
    return value if isinstance(value, pd.Timestamp) and value.tz is None else str(value)
