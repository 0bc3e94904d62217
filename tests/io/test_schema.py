"""A scoring file is read as the training file was, so a row's score depends on that row alone."""

import json
from decimal import Decimal

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from nnbook import NetworkClassifier, apply_roles, load, read_table, save, score, suggest_roles
from nnbook.io import get_key_columns, set_key_columns

pytestmark = pytest.mark.filterwarnings("ignore::nnbook.DataWarning")
ROW_COUNT = 120


def make_cells():
    """Return the text of a German export, in which most subsets of a column are ambiguous."""
    rng = np.random.default_rng(0)
    income = [f"{n}.{rng.integers(100, 999)}" for n in rng.integers(20, 90, ROW_COUNT)]
    return pd.DataFrame(
        {
            "ref": [f"{i:03}" if i % 2 else f"{i}E1" for i in range(ROW_COUNT)],
            "income": ["1.200,50", *income[1:]],
            "plan": rng.choice(["$5", "$10", "Free", "Free"], ROW_COUNT),
            "tier": rng.choice(["Gold", "Gold", "Gold.", "basic", "Basic", "NA"], ROW_COUNT),
            "share": rng.choice(["5%", "12,5%", "0", "n/a"], ROW_COUNT),
            "rating": rng.choice(["1", "2", "3", "99", "Refused"], ROW_COUNT),
            "mood": rng.choice(["Poor", "Good", "Excellent", "Not sure"], ROW_COUNT),
            "member": rng.choice(["TRUE", "FALSE", ""], ROW_COUNT),
            "joined": ["25/01/2020", *rng.choice(["01/02/2021", "03/04/2022"], ROW_COUNT - 1)],
            "bought": rng.choice(["yes", "no"], ROW_COUNT),
        }
    )


CELLS = make_cells()


def write_cells(cells, path):
    if path.suffix == ".csv":
        cells.to_csv(path, sep=";", index=False)
    else:
        cells.to_excel(path, index=False)
    return path


def fit_model(X, y):
    return NetworkClassifier(hidden=2, starts=1, decay=0).fit(X, y)


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    path = write_cells(CELLS, tmp_path_factory.mktemp("train") / "train.csv")
    return read_table(path, missing={"rating": [99, "Refused"]}, quiet=True)


@pytest.fixture(scope="module")
def data(table):
    roles = suggest_roles(table, "bought")
    assert (roles.role == "input").sum() == 7
    return apply_roles(table, roles)


@pytest.fixture(scope="module")
def model(data, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.json"
    save(fit_model(data.drop(columns="bought"), data.bought), path)
    return load(path)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_any_subset_of_rows_has_the_same_scores(tmp_path, table, data, model, suffix, seed):
    rng = np.random.default_rng(seed)
    rows = rng.choice(ROW_COUNT, rng.choice([1, 2, 3, 10]), replace=False)
    path = write_cells(CELLS.iloc[rows], tmp_path / f"new.{suffix}")
    subset = read_table(path, like=model, quiet=True)
    expected = model.predict_proba(data)
    assert expected[:, 0].std() > 1e-3
    np.testing.assert_allclose(model.predict_proba(subset), expected[rows], rtol=1e-12)
    assert get_key_columns(subset) == ["ref"]
    assert subset.ref.astype(str).tolist() == CELLS.ref[rows].tolist()
    assert subset.joined.tolist() == table.joined[rows].tolist()


def test_schema_fields_are_stable(model):
    schema = json.loads(model.source_schema_)
    assert (schema["version"], schema["delimiter"], schema["keys"]) == (1, ";", ["ref"])
    columns = schema["columns"]
    assert columns["share"] == {"type": "number", "decimal": ",", "unit": "%"}
    assert columns["rating"] == {"type": "number", "decimal": ",", "missing": ["99", "Refused"]}
    assert columns["joined"] == {"type": "date", "dayfirst": True}
    assert (columns["plan"], columns["member"]) == ({"type": "text"}, {"type": "boolean"})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("income;x\n1;1\n84.5;1\n", "'84.5'.*row 3.*decimal="),
        ("income;x\n1;1\nask;1\n", "'ask'.*row 3.*missing="),
        ("share;x\n5;1\n", "'share' has '5'.*units"),
        ("income\tx\n84.813\t1\n0,5\t1\n", "'84.813'.*decimal="),
    ],
)
def test_input_in_another_format_raises(tmp_path, model, content, message):
    (tmp_path / "new.csv").write_text(content)
    with pytest.raises(ValueError, match=message):
        read_table(tmp_path / "new.csv", like=model)


def test_dialect_and_explicit_decimal_override_the_schema(tmp_path, model):
    (path := tmp_path / "new.csv").write_text("INCOME,joined\n84.813,soon\n")
    rows = read_table(path, like=model, quiet=True)
    assert rows.to_dict("list") == {"INCOME": [84.813], "joined": ["soon"]}
    assert "key column 'ref' is not in the file" in rows.attrs["notes"][-1]
    path.write_text("income;x\n84.813;1\n")
    assert read_table(path, like=model, decimal=".", quiet=True).income[0] == 84.813


def test_training_decimal_comma_does_not_apply_to_parquet_decimals(tmp_path, model):
    pd.DataFrame({"income": [Decimal("84.813")]}).to_parquet(path := tmp_path / "new.parquet")
    assert read_table(path, like=model, quiet=True).income[0] == 84.813


def test_model_without_schema_uses_its_input_types(tmp_path):
    X = pd.DataFrame({"plan": ["$5", "$10", "Free"] * 10, "n": np.arange(30) % 7})
    model = fit_model(X, [0, 1] * 15)
    assert model.source_schema_ is None and get_key_columns(model) == []
    set_key_columns(model, "ref")
    (tmp_path / "new.csv").write_text("ref,plan,n\n1.50,$5,003\n")
    rows = read_table(tmp_path / "new.csv", like=model)
    assert rows.to_dict("list") == {"ref": ["1.50"], "plan": ["$5"], "n": [3]}


def test_value_labels_apply_to_any_scoring_file(tmp_path):
    def write_codes(name, codes):
        data = pd.DataFrame({"plan": codes, "y": np.equal(codes, 20) * 1})
        labels = {"plan": {10: "Basic", 20: "Plus", 30: "Max"}}
        pyreadstat.write_sav(data, str(tmp_path / name), variable_value_labels=labels)
        return tmp_path / name

    train = read_table(write_codes("train.sav", [10, 20, 30] * 20))
    model = fit_model(train[["plan"]], train.y)
    (tmp_path / "new.csv").write_text("plan,n\n20,1\nplus,1\n7,1\n")
    for path in (write_codes("new.sav", [20, 20, 1, 2, 3, 4]), tmp_path / "new.csv"):
        scores = score(model, read_table(path, like=model)).P_y1
        assert scores[:2].tolist() == pytest.approx([score(model, train).P_y1[1]] * 2)
    assert read_table(write_codes("new.sav", [20, 30, 40])).plan.tolist() == ["Plus", "Max", "40"]


def test_unknown_schema_version_and_unfitted_model_raise(table):
    with pytest.raises(ValueError, match="fitted nnbook model"):
        read_table(table.attrs["source"], like=NetworkClassifier())
    future = pd.DataFrame()
    future.attrs["schema"] = '{"version": 2}'
    with pytest.raises(ValueError, match="version 2"):
        get_key_columns(future)
