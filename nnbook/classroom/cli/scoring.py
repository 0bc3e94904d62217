"""The `score` subcommand: a saved model's scores for a file of new rows."""

import sys
import warnings
from argparse import BooleanOptionalAction, Namespace
from typing import Any

from nnbook.classroom.cli.arguments import Subparsers, add_command, parse_path
from nnbook.classroom.remedies import translate_to_flags

READING_OPTIONS = ("sep", "decimal", "encoding", "header", "skip_rows", "sheet", "dayfirst", "text")


def add_commands(commands: Subparsers) -> None:
    add = add_command(commands, "score", score_file, "score a file with a saved model").add_argument
    add("model", type=parse_path, metavar="MODEL", help="a file written by nnbook.save")
    add("data", type=parse_path, metavar="DATA", help="the rows to score")
    add("--output", type=parse_path, required=True, metavar="SCORES", help="a .xlsx or .csv file")
    add("--overwrite", action="store_true", help="replace SCORES if it exists")
    add("--output-decimal", choices=".,", default=".", help="',' writes a European CSV")
    add("--key", nargs="+", metavar="COLUMN", help="the key columns (default: the model's)")
    add("--sep", type=lambda text: text.replace("\\t", "\t"), help="the field separator")
    add("--decimal", choices=".,", help="the decimal separator (default: as in training)")
    add("--encoding", help="the text encoding")
    add("--header", type=int, metavar="ROW", help="the row of column names, counted from 1")
    add("--skip-rows", type=int, nargs="*", metavar="ROW", help="leave out only these rows")
    add("--sheet", help="a sheet's name, or its number counted from 1")
    add("--dayfirst", action=BooleanOptionalAction, help="whether 01/02/2024 is in February")
    add("--missing", nargs="+", default=(), metavar="CODE", help="more missing-value codes")
    add("--text", nargs="+", default=(), metavar="COLUMN", help="columns to keep verbatim")


def score_file(options: Namespace) -> None:
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
        try:
            summary = write_scores(options)
        except ValueError as error:
            raise ValueError(translate_to_flags(str(error))) from None
    for message in dict.fromkeys(str(warning.message) for warning in caught):
        print(f"Warning: {translate_to_flags(message)}", file=sys.stderr)
    print(summary)


def write_scores(options: Namespace) -> str:
    """Score the file, save the scores, and return a summary."""
    from nnbook._utils.messages import format_row_count
    from nnbook.assessment.scoring import score
    from nnbook.export.model_file import load
    from nnbook.io import get_key_columns, set_key_columns
    from nnbook.io.reading import read_table
    from nnbook.io.writing import require_free, save_scores

    require_free(options.output, options.overwrite)
    model = load(options.model)
    if options.key:
        set_key_columns(model, options.key)
    reading: dict[str, Any] = {name: getattr(options, name) for name in READING_OPTIONS}
    rows = read_table(options.data, like=model, missing=options.missing, quiet=True, **reading)
    for note in rows.attrs["notes"]:
        warnings.warn(note, stacklevel=1)
    keys = get_key_columns(rows)
    save_scores(
        score(model, rows),
        options.output,
        beside=rows[keys] if keys else rows,
        decimal=options.output_decimal,
        overwrite=options.overwrite,
    )
    beside = ", ".join(keys) or "all columns (--key selects fewer)"
    return (
        f"Scored {format_row_count(len(rows))} of {options.data.name}, and wrote them to "
        f"{options.output} beside {beside}."
    )
