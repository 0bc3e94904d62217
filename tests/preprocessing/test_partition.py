import numpy as np
import pandas as pd
import pytest

from nnbook import datasets, partition


def make_table(y):
    return pd.DataFrame({"x": np.arange(len(y)), "y": y})


def test_parts_are_stratified_disjoint_and_keep_their_index():
    table = datasets.response().set_axis(np.arange(30_000)[::-1] + 7)
    parts = partition(table, target="RESP")
    assert [len(part.X) for part in parts] == [18_000, 9_000, 3_000]
    assert [part.y.sum() for part in parts] == [5_645, 2_822, 941]
    rejoined = pd.concat(X.assign(RESP=y) for X, y in parts)
    pd.testing.assert_frame_equal(rejoined.loc[table.index], table)
    assert "RESP" not in parts[0].X
    assert parts[2].y.equals(partition(table, "RESP")[2].y)
    assert not parts[2].y.index.equals(partition(table, "RESP", seed=1)[2].y.index)


@pytest.mark.parametrize("dtype", [None, "category", "Int64", "float", "boolean", "str", object])
def test_classes_of_any_dtype_are_stratified(dtype):
    y = pd.Series([1] * 10 + [0] * 190)
    table = make_table(y.astype(dtype or int))
    for seed in range(5):
        assert [y[part.y.index].sum() for part in partition(table, "y", seed=seed)] == [6, 3, 1]


def test_an_interval_target_is_split_at_random():
    parts = partition(datasets.concrete(), "strength", shares=(0.7, 0.3))
    assert [len(part.y) for part in parts] == [721, 309]


def test_rare_class_is_in_first_part_and_reported():
    with pytest.warns(UserWarning, match="'rare' in 1 of the rows"):
        parts = partition(make_table(["a", "b"] * 20 + ["rare"]), "y", shares=(0.2, 0.8))
    assert "rare" in set(parts[0].y) and sum(len(part.y) for part in parts) == 41


def test_rows_without_a_target_are_split_proportionally():
    parts = partition(make_table([1, 0, 0, None] * 10), "y")
    assert [part.y.isna().sum() for part in parts] == [6, 3, 1]
    assert [part.y.sum() for part in parts] == [6, 3, 1]


@pytest.mark.filterwarnings("ignore:.*too rare")
def test_no_row_is_lost_and_every_class_is_within_rounding_of_its_share():
    rng = np.random.default_rng(0)
    for _ in range(100):
        shares = rng.dirichlet([6] * rng.integers(1, 5))
        y = rng.geometric(0.3, rng.integers(100, 300)).astype(str)
        parts = partition(make_table(y).set_axis([0] * len(y)), "y", shares=shares)
        assert sorted(np.concatenate([part.X.x for part in parts])) == list(range(len(y)))
        assert set(parts[0].y) == set(y)
        for part, share in zip(parts, shares, strict=True):
            assert (y[part.X.x] == part.y).all()
            assert abs((part.y == "1").sum() - share * (y == "1").sum()) <= 1


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (make_table([0, 1] * 9), {"target": "Y"}, r"no columns named 'Y'.*\['x', 'y'\]"),
        (make_table([0, 1] * 9), {"target": ["y"]}, "name of one column"),
        (make_table([0, 1] * 9)[["y", "y"]], {}, "2 columns named 'y'"),
        (make_table([0, 1] * 9), {"shares": (60, 30, 10)}, "fractions that sum to 1"),
        (make_table([0, 1] * 9), {"shares": (1.0, 0.0)}, "positive"),
        (make_table([0, 1] * 9), {"shares": 0.7}, "shares must.*got 0.7"),
        (make_table([0, 1]), {}, "too few rows"),
        (make_table([0, 1] + [None] * 30), {}, "too few rows"),
        (make_table(list("abcdefghijklmnop")), {}, "16 of them distinct"),
        (make_table([None] * 20), {}, "'y' has no values"),
        (np.zeros((20, 2)), {}, "DataFrame"),
    ],
)
def test_invalid_input_raises(table, options, message):
    with pytest.raises(ValueError, match=message):
        partition(table, **{"target": "y"} | options)
