"""The advisor's suggestions, and a table retyped to the user's decisions."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from nnbook import apply_roles, datasets, partition, suggest_roles
from nnbook.io import get_key_columns

N = 600


@pytest.fixture(scope="module")
def table():
    rng = np.random.default_rng(0)
    age = rng.integers(18, 90, N)
    bought = rng.random(N) < age / 300
    return pd.DataFrame(
        {
            "row": np.arange(N),
            "email": [f"p{i}@example.com" for i in range(N)],
            "branch_id": rng.integers(100, 160, N),
            "Postal Code": rng.integers(10_000, 10_300, N),
            "PolicyNo": rng.choice(10**7, N, replace=False),
            "client_number": rng.choice(10**7, N, replace=False),
            "renewal": 20230100 + rng.integers(0, 12, N) * 100 + rng.integers(1, 29, N),
            "seen": pd.date_range("2024-01-01", periods=N),
            "seen as text": rng.choice(["01/02/2024", "03/04/2024", "05/06/2024"], N),
            "start_date": rng.integers(44_000, 46_000, N),
            "comment": [f"I would like call number {i}" for i in range(N)],
            "town": rng.integers(0, 200, N).astype(str).astype(object) + "ville",
            "country": "UK",
            "bonus": np.where(rng.random(N) < 0.7, np.nan, rng.normal(size=N)),
            "debt": ["ask", *rng.integers(0, 9999, N - 1).astype(str)],
            "spent": bought * rng.lognormal(4, 1, N),
            "receipt": np.where(bought, "sent", None),
            "age": age,
            "paid": rng.normal(size=N),
            "children": rng.integers(0, 4, N),
            "region": rng.choice(["north", "south", "east"], N),
            "mood": rng.choice(["Very satisfied", "Dissatisfied", "satisfied"], N),
            "bought": np.where(bought, "yes", "no"),
        }
    )


@pytest.fixture(scope="module")
def roles(table):
    return suggest_roles(table, "bought")


@pytest.mark.parametrize(
    ("column", "role", "reason"),
    [
        ("row", "id", "counts the rows"),
        ("email", "id", "Different in every row"),
        ("branch_id", "id", "key"),
        ("Postal Code", "id", "key"),
        ("PolicyNo", "id", "key"),
        ("client_number", "id", "key"),
        ("renewal", "rejected", "yyyymmdd"),
        ("seen", "rejected", "date"),
        ("seen as text", "rejected", "date"),
        ("start_date", "rejected", "day numbers"),
        ("comment", "rejected", "Free text"),
        ("town", "rejected", "too many"),
        ("country", "rejected", "same in every row"),
        ("bonus", "rejected", "Missing in"),
        ("debt", "rejected", "'ask'"),
        ("spent", "rejected", "Target leakage"),
        ("receipt", "rejected", "Target leakage"),
    ],
)
def test_unusable_columns_are_set_aside(roles, column, role, reason):
    assert roles.loc[column, "role"] == role and reason in roles.loc[column, "reason"]


def test_other_columns_are_inputs(roles):
    assert roles[roles.role == "input"].level.to_dict() == {
        "age": "interval",
        "paid": "interval",
        "children": "interval",
        "region": "nominal",
        "mood": "ordinal",
    }


@pytest.mark.parametrize(
    ("name", "target"),
    [("response", "RESP"), ("german_credit", "risk"), ("concrete", "strength")],
)
def test_legitimate_inputs_are_not_flagged_as_leakage(name, target):
    roles = suggest_roles(getattr(datasets, name)(), target)
    assert set(roles.role) == {"input", "target"}


def test_transformed_target_is_leakage(table):
    roles = suggest_roles(table[["age", "paid"]].assign(euros=np.exp(table.paid)), "paid")
    assert roles.role.tolist() == ["input", "target", "rejected"]


def test_edited_roles_are_applied(table, roles):
    edited = roles.copy()
    edited.loc["children", "level"], edited.loc["age", "role"] = "nominal", "rejected"
    edited.loc["region", "level"] = "ordinal"
    with pytest.raises(ValueError, match=r"order of 'region'.*orders="):
        apply_roles(table, edited)
    data = apply_roles(table, edited, {"region": ["South", "east", "north"]})
    assert list(data) == ["paid", "children", "region", "mood", "bought"]
    assert data.children.dtype == "category" and data.region.min() == "South"
    assert list(data.mood.cat.categories) == ["Dissatisfied", "satisfied", "Very satisfied"]
    edited.loc["paid", "role"] = "imput"
    with pytest.raises(ValueError, match="'paid' has the role 'imput'"):
        apply_roles(table, edited)


def test_identifiers_are_recorded_as_keys_and_survive_partition(table, roles):
    train, _, _ = partition(apply_roles(table, roles), "bought")
    assert get_key_columns(train.X) == roles.index[roles.role == "id"].tolist()
    assert "schema" not in table.attrs


def test_flags_codes_and_counts_are_inputs(table):
    columns = {
        "coupon": np.where(np.arange(N) % 7, None, "Y"),
        "store_no": np.arange(N) % 9,
        "number_of_calls": np.arange(N) % 31,
    }
    roles = suggest_roles(table[["bought"]].assign(**columns), "bought")[1:]
    assert set(roles.role) == {"input"}
    assert roles.level.tolist() == ["binary", "nominal", "interval"]


def test_stray_code_does_not_make_a_binary_target_interval():
    table = pd.DataFrame({"y": [1, 2] * 50 + [99], "claims": [0] * 80 + [1] * 20 + [2]})
    roles = suggest_roles(table, "y")
    assert roles.level["y"] == "binary" and "'99'" in roles.reason["y"]
    with pytest.raises(ValueError, match=r"'y' is not binary.*'99'.*missing="):
        apply_roles(table, roles)
    assert suggest_roles(table, "claims").level["claims"] == "interval"


@pytest.mark.parametrize("is_ordered", [False, True])
def test_non_answers_are_not_ranked(is_ordered):
    answers = ["Poor", "Good", "Excellent", "Not sure"]
    table = pd.DataFrame({"q": pd.Categorical(answers * 3, answers, is_ordered)})
    roles = suggest_roles(table)
    column = apply_roles(table, roles).q
    assert column.cat.categories.tolist() == answers[:3] and column.isna().sum() == 3
    assert "'Not sure'" in roles.reason["q"]


@pytest.mark.parametrize(
    "convert",
    [
        pl.from_pandas,
        pa.Table.from_pandas,
        lambda table: pa.Table.from_pandas(table).to_pandas(types_mapper=pd.ArrowDtype),
    ],
)
@pytest.mark.parametrize("target", ["bought", "children", "region"])
def test_polars_and_arrow_tables_match_pandas(table, convert, target):
    plain = table[["row", "age", "children", "region", "mood", "bought"]]
    plain = plain.astype({"region": "category"}).assign(flag=plain.age % 2)
    roles = suggest_roles(convert(plain), target)
    pd.testing.assert_frame_equal(roles, suggest_roles(plain, target))
    assert apply_roles(convert(plain), roles).to_dict() == apply_roles(plain, roles).to_dict()
    assert (
        partition(convert(plain), target)[2].y.to_dict() == partition(plain, target)[2].y.to_dict()
    )
