"""Saved scores keep text as text, and never replace what they should not."""

import csv

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyreadstat
import pytest
from pandas.testing import assert_frame_equal

from nnbook import read_table, save_scores

TABLE = pd.DataFrame({"=name": ["=1+1", "@home", "Köln"], "weight": [-0.25, 1.5, None]})


@pytest.mark.parametrize(
    "dtype",
    [
        object,
        "str",
        "category",
        *map(pd.ArrowDtype, [pa.string(), pa.dictionary(pa.int8(), pa.string())]),
    ],
)
def test_csv_escapes_formulas_but_not_numbers(tmp_path, dtype):
    path = save_scores(TABLE.astype({"=name": dtype}), tmp_path / "s.csv")
    rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert rows == [["'=name", "weight"], ["'=1+1", "-0.25"], ["'@home", "1.5"], ["Köln", ""]]


def test_excel_stores_strings_and_numbers(tmp_path):
    table = TABLE.assign(key=[12345678901234567, 1, 2])
    sheet = openpyxl.load_workbook(save_scores(table, tmp_path / "s.xlsx")).active
    cells = [(sheet[at].value, sheet[at].data_type) for at in ("A1", "A2", "B2", "C2")]
    assert cells == [("=name", "s"), ("=1+1", "s"), (-0.25, "n"), ("12345678901234567", "s")]


@pytest.mark.parametrize(("name", "decimal"), [("s.csv", "."), ("s.csv", ","), ("s.xlsx", ".")])
def test_saved_table_round_trips(tmp_path, name, decimal):
    path = save_scores(TABLE, tmp_path / name, decimal=decimal)
    assert_frame_equal(read_table(path, quiet=True), TABLE)


def test_scores_are_aligned_by_index(tmp_path):
    people = pd.DataFrame({"who": ["Ann", "Bo", "Cy"], "P": [0.0, 0.0, 0.0]})
    path = save_scores(pd.DataFrame({"P": [0.9, 0.1]}, [2, 0]), tmp_path / "s.csv", beside=people)
    assert read_table(path).to_dict("list") == {
        "index": [2, 0],
        "who": ["Cy", "Ann"],
        "P (earlier)": [0, 0],
        "P": [0.9, 0.1],
    }
    with pytest.raises(ValueError, match="not those that were scored"):
        save_scores(pd.DataFrame({"P": [0.9]}, [7]), tmp_path / "t.csv", beside=people)


def test_save_does_not_overwrite_existing_or_source_file(tmp_path, monkeypatch):
    path = tmp_path / "data.csv"
    path.write_text("old")
    with pytest.raises(ValueError, match="overwrite=True"):
        save_scores(TABLE, path)
    assert path.read_text() == "old"
    saved = save_scores(TABLE, path, overwrite=True).read_bytes()
    read_table(path)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="read as data"):
        save_scores(TABLE[:1], "data.csv", overwrite=True)
    assert path.read_bytes() == saved


def test_failed_save_keeps_old_file_and_no_temporary_file(tmp_path):
    path = save_scores(TABLE, tmp_path / "s.xlsx")
    saved = path.read_bytes()
    with pytest.raises(ValueError, match=r"'a'.*control character"):
        save_scores(pd.DataFrame({"a": ["bell\x07"]}), path, overwrite=True)
    assert path.read_bytes() == saved and list(tmp_path.iterdir()) == [path]


PEOPLE = pd.DataFrame({"age": [50, 20, 40, 30, 60]})


def score_array(rows):
    return pd.DataFrame({"P": rows.age.to_numpy() / 100})


@pytest.mark.parametrize(
    ("scores", "beside"),
    [
        (score_array(PEOPLE.sort_values("age")), PEOPLE.sort_values("age")),
        (score_array(PEOPLE[::-1]).sort_values("P"), PEOPLE[::-1]),
        (score_array(PEOPLE[2:]), PEOPLE[2:]),
        (score_array(PEOPLE[2:]), PEOPLE),
        (score_array(PEOPLE[2:]).sort_values("P"), PEOPLE),
        (score_array(PEOPLE).sort_values("P"), pl.from_pandas(PEOPLE.sort_values("age"))),
    ],
)
def test_ambiguous_pairing_is_refused(tmp_path, scores, beside):
    with pytest.raises(ValueError, match="cannot be paired safely"):
        save_scores(scores, tmp_path / "s.csv", beside=beside)


@pytest.mark.parametrize("rows", [PEOPLE, PEOPLE[2:], PEOPLE.rename_axis("id").sort_values("age")])
def test_sorted_scores_keep_their_rows(tmp_path, rows):
    scores = (rows.age / 100).rename("P").sort_values(ascending=False)
    saved = pd.read_csv(save_scores(scores, tmp_path / "s.csv", beside=rows))
    assert len(saved) == len(rows) and np.allclose(saved.P, saved.age / 100)


@pytest.mark.parametrize("make_table", [pl.DataFrame, pa.table])
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_polars_and_arrow_tables_are_saved(tmp_path, make_table, suffix):
    beside = make_table({"id": [2**60 + 1, None], "name": ["=1+1", "Ann"]})
    path = save_scores(make_table({"P": [0.5, 0.25]}), tmp_path / f"s.{suffix}", beside=beside)
    expected = {"id": [str(2**60 + 1), ""], "name": ["=1+1", "Ann"], "P": [0.5, 0.25]}
    assert read_table(path).fillna("").to_dict("list") == expected


def test_integers_with_a_blank_are_saved_without_a_decimal_point(tmp_path):
    beside = pd.DataFrame({"ref": [200_451, None]})
    path = save_scores(pd.DataFrame({"P": [0.5, 0.25]}), tmp_path / "s.csv", beside=beside)
    assert path.read_text("utf-8-sig").split()[1] == "200451,0.5"


def make_random_keys(rng):
    def draw(alphabet, length):
        return "".join(rng.choice(list(alphabet), length))

    digits = "0123456789"
    generators = [
        lambda: str(rng.integers(1, 10**6)),
        lambda: "0" * rng.integers(1, 4) + draw(digits, rng.integers(1, 4)),
        lambda: draw("+-", 1) + draw(digits, rng.integers(1, 13)),
        lambda: draw(digits, 2) + draw("eE", 1) + draw(digits, 1),
        lambda: draw(digits, 2) + "." + draw(digits, 1) + "0",
        lambda: draw("aAbB", 3),
        lambda: draw(digits, rng.choice([16, 20])),
        lambda: str(rng.choice(["NA", "null", "TRUE", "1/2/24", "#N/A", "-"])),
        lambda: "",
    ]
    selected = [
        *rng.choice(generators[:-1], rng.integers(1, 3)),
        *generators[-1:] * rng.integers(2),
    ]
    # The first rows are plain, so that a decision made on a sample would be wrong.
    plain = [str(i) for i in range(rng.choice([1, 230]))]
    return plain + [rng.choice(selected)() for _ in range(30)]


WRITERS = {
    "csv": lambda table, path: table.to_csv(path, index=False),
    "tsv": lambda table, path: table.to_csv(path, index=False, sep="\t", decimal=","),
    "xlsx": lambda table, path: save_scores(table, path),
    "parquet": lambda table, path: table.to_parquet(path),
    "sav": lambda table, path: pyreadstat.write_sav(table, str(path)),
    "dta": lambda table, path: pyreadstat.write_dta(table, str(path)),
    "xpt": lambda table, path: pyreadstat.write_xport(table, str(path)),
}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("suffix", WRITERS)
def test_random_keys_reach_the_scores_unchanged(tmp_path, suffix, seed):
    keys = make_random_keys(np.random.default_rng([seed, list(WRITERS).index(suffix)]))
    WRITERS[suffix](pd.DataFrame({"cust_id": keys, "x": 0.5}), tmp_path / f"t.{suffix}")
    table = read_table(tmp_path / f"t.{suffix}", missing=[6], quiet=True)
    scores = table.x.rename("P")
    path = save_scores(scores, tmp_path / "s.csv", beside=table.cust_id)
    saved = [row[0] for row in csv.reader(path.read_text("utf-8-sig").splitlines())][1:]
    assert saved == ["'-" if key == "-" else key for key in keys]
    sheet = openpyxl.load_workbook(save_scores(scores, tmp_path / "s.xlsx", beside=table.cust_id))
    assert ["" if cell.value is None else str(cell.value) for cell in sheet.active["A"][1:]] == keys
