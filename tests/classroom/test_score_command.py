"""`nnbook score MODEL DATA --output SCORES`."""

from pathlib import Path

import pandas as pd
import pytest

from nnbook import NetworkClassifier, load, read_table, save, score
from nnbook.classroom.cli import main

COMMAND = ["score", "model.json", "new.csv", "--output", "scores.csv"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = "".join(f"{i},{20 + i % 9},{'ab'[i % 2]},{int(i % 9 > 4)}\n" for i in range(60))
    Path("train.csv").write_text("customer_id,age,plan,y\n" + rows)
    table = read_table("train.csv")
    model = NetworkClassifier(hidden=1, starts=1, decay=0, profit={"mail": {1: 5, 0: -1}})
    save(model.fit(table[["age", "plan"]], table.y), "model.json")
    Path("new.csv").write_text("customer_id,note,age,plan\n007,x,21,a\n+44,y,27,c\n")


def test_scores_are_saved_beside_keys(capsys):
    assert main(COMMAND) == 0
    output = capsys.readouterr()
    assert (
        "Scored 2 rows of new.csv" in output.out
        and "Warning:" in output.err
        and "'c'" in output.err
    )
    saved = pd.read_csv("scores.csv", dtype={"customer_id": str})
    assert list(saved) == ["customer_id", "P_y1", "P_y0", "I_y", "D_y", "EP_y"]
    assert saved.customer_id.tolist() == ["007", "+44"]
    expected = score(load("model.json"), pd.DataFrame({"age": [21], "plan": ["a"]}))
    assert saved.P_y1[0] == pytest.approx(expected.P_y1[0])


def test_existing_file_needs_overwrite_and_data_is_never_replaced(capsys):
    Path("scores.csv").write_text("old")
    assert main(COMMAND) == 1 and "pass --overwrite." in capsys.readouterr().err
    assert Path("scores.csv").read_text() == "old"
    assert main([*COMMAND, "--overwrite", "--key", "note"]) == 0
    assert pd.read_csv("scores.csv").note.tolist() == ["x", "y"]
    assert main([*COMMAND[:-1], "new.csv", "--overwrite"]) == 1
    assert Path("new.csv").read_text().startswith("customer_id,note")


@pytest.mark.parametrize(
    ("content", "message", "flags"),
    [
        ("age,plan\n21,a\nask,b\n", "list it in --missing.", ["--missing", "ask"]),
        ("age;plan\n21.500;a\n", "--decimal '.' or --decimal ','", ["--decimal", "."]),
    ],
)
def test_error_names_the_flag_that_resolves_it(capsys, content, message, flags):
    Path("new.csv").write_text(content)
    assert main(COMMAND) == 1 and message in capsys.readouterr().err
    assert not Path("scores.csv").exists()
    assert main([*COMMAND, *flags]) == 0


def test_quoted_value_is_not_rewritten_as_a_flag(capsys):
    Path("new.csv").write_text("age,plan\n21,a\n22,see sheet=2\n")
    assert main(COMMAND) == 0
    assert "'see sheet=2'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("model", "data"), [("no.json", "new.csv"), ("new.csv", "new.csv"), ("model.json", "no.csv")]
)
def test_invalid_path_is_named(capsys, model, data):
    assert main(["score", model, data, "--output", "scores.csv"]) == 1
    assert (data if model == "model.json" else model) in capsys.readouterr().err
