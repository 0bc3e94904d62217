"""The options of `read_table`, the state gathered while reading, and the size limits."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from nnbook._utils.messages import format_values
from nnbook._utils.validation import validate_number
from nnbook.io.text import format_cell

MAX_BYTES = 1_000_000_000
MAX_ROWS, MAX_COLUMNS, MAX_CELLS, MAX_WORKBOOK_CELLS = 5_000_000, 2_000, 100_000_000, 10_000_000


@dataclass
class ReadOptions:
    sep: str | None
    decimal: str | None
    encoding: str | None
    header: int | None
    sheet: str | int | None
    dayfirst: bool | None
    missing: Any
    text: Collection[str]
    skip_rows: Collection[int] | None
    specs: dict[str, dict[str, Any]]  # from `like`: the training format of each column
    notes: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    declared: dict[str, dict[str, Any]] = field(default_factory=dict)  # SPSS and Stata metadata
    delimiter: str | None = None
    format_decimal: str | None = None  # the file format's usual decimal separator
    sample_decimals: set[str] = field(default_factory=set)  # those that the first rows prove
    is_qualtrics: bool = False  # if so, 1,3 is two choices and not a decimal

    def __post_init__(self) -> None:
        self.text = as_list(self.text)
        if not isinstance(self.missing, Mapping):
            self.missing = list(map(format_cell, as_list(self.missing)))
        if self.decimal not in (None, ".", ","):
            raise ValueError(f"decimal= must be '.' or ','; got {self.decimal!r}.")
        if self.sep is not None and (not isinstance(self.sep, str) or len(self.sep.encode()) != 1):
            raise ValueError(f"sep= must be one ASCII character, such as ';'; got {self.sep!r}.")
        validate_number("header=", self.header or 0, 0)
        if self.skip_rows is not None:
            self.skip_rows = as_list(self.skip_rows)
            for row_number in self.skip_rows:
                validate_number("Each of skip_rows=", row_number, 1)

    def get_spec(self, name: str) -> dict[str, Any]:
        """Return a column's training format, matching names as a model does; {} if it has none."""
        matches = (spec for key, spec in self.specs.items() if key.casefold() == name.casefold())
        return self.specs.get(name) or next(matches, {})

    def get_missing_codes(self, name: str) -> list[str]:
        codes = self.missing.get(name, ()) if isinstance(self.missing, Mapping) else self.missing
        entries = (self.get_spec(name), self.declared.get(name, {}), {"missing": as_list(codes)})
        return [format_cell(code) for entry in entries for code in entry.get("missing", ())]

    def get_decimal(self, name: str) -> str | None:
        """Return a column's decimal separator. Under `like`, no row of the file affects it."""
        if spec := self.get_spec(name):
            is_same_dialect = self.delimiter in (None, spec["delimiter"])
            return self.decimal or (is_same_dialect and spec.get("decimal")) or self.format_decimal
        proven: list[Any] = [*self.sample_decimals] or [self.format_decimal]
        return self.decimal or (proven[0] if len(proven) == 1 else None)

    def validate_names(self, names: list[str]) -> None:
        requested = [*self.text, *(self.missing if isinstance(self.missing, Mapping) else ())]
        if unknown := [name for name in requested if name not in names]:
            raise ValueError(
                f"There is no column {format_values(unknown)}. For text= and missing=, choose "
                f"from {format_values(names, 12)}."
            )


def as_list(values: Any) -> list[Any]:
    return [values] if isinstance(values, str | int | float) else list(values)


def validate_size(row_count: int, column_count: int, max_cells: int = MAX_CELLS) -> None:
    for unit, count, limit in (
        ("columns", column_count, MAX_COLUMNS),
        ("rows", row_count, MAX_ROWS),
        ("cells", row_count * column_count, max_cells),
    ):
        if count > limit:
            raise ValueError(
                f"The table has {count:,} {unit}, and the limit for its format is {limit:,}. "
                "Keep a sample of the rows, or only the columns that you need."
            )
