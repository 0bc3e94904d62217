"""Missing-value codes, extreme values, numbered answers and table libraries."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from nnbook import DataWarning, survey
from nnbook.survey.answers import compare_scales, read_answers
from nnbook.survey.codes import find_missing_codes

ITEMS = ["food", "price", "staff"]
SINGLE_CYCLE = {"cycles": [survey.Cycle((2,))], "reshuffles": 1}


@pytest.fixture
def table():
    rng = np.random.default_rng(4)
    items = pd.DataFrame(rng.integers(1, 6, (150, 3)), columns=ITEMS)
    overall = items @ [0.2, 0.8, 0.2] - 0.6 + rng.normal(0, 0.4, 150)
    return items.assign(overall=overall.round().clip(1, 5).astype(int))


def set_values(table, column, values):
    table = table.copy()
    table.loc[7 : 6 + len(values), column] = values
    return table


def run_drivers(table, **options):
    return survey.drivers(table, "overall", resamples=0, **options)


def read_levels(table, **options):
    items, overall, _ = read_answers(table, "overall", ITEMS, **options)
    compare_scales(items, overall)
    return {question.name: question.levels for question in (*items, overall)}


@pytest.mark.parametrize(
    ("ratings", "codes"),
    [
        (range(1, 6), [9]),
        (range(3, 6), [9]),
        (range(1, 8), [9]),
        (range(1, 5), [7, 8, 9]),
        (range(1, 6), [-1]),
        (range(1, 6), [-9, -8, 8, 99]),
        (range(1, 6), [45]),
        (range(2), [9]),
        (range(1, 3), [97, 98, 99]),
        (range(11), [77, 88]),
        (range(11), [11]),
        (range(11), [-9, -1]),
        (range(-2, 3), [-99]),
        (range(101), [999]),
        (range(101), [-1]),
        (range(900, 1100), [0]),
        (np.linspace(1, 5, 33), [-1e9, 1e6, 1e9]),
    ],
)
def test_codes_beside_a_scale_are_found(ratings, codes):
    assert find_missing_codes(np.array([*ratings, *codes, np.nan])) == codes


@pytest.mark.parametrize(
    "ratings",
    [
        [1, 3, 4, 5, 7],
        [1, 3, 5, 7, 9],
        [1, 2, 4, 10],
        [0, 8, 9, 10],
        [4, 5, 6, 7, 9],
        [*range(7), 8],
        [-2, -1, 1, 2],
        [-1, 0, 1, 2],
        [0, 90, 95, 100],
        [0, 25, 50, 75, 100],
        [*range(90), 99],
        range(1, 12),
        range(-20, 40),
        np.random.default_rng(0).normal(size=500),
        np.random.default_rng(0).lognormal(size=500),
        [3],
        [],
    ],
)
def test_valid_scales_have_no_codes(ratings):
    assert find_missing_codes(np.array(ratings, dtype=float)) == []


@pytest.mark.parametrize("column", ["price", "overall"])
@pytest.mark.parametrize("options", [{}, {"best": 1}, {"best": 5}, {"scale": {"food": range(6)}}])
@pytest.mark.parametrize("code", [0, 6, 8, -9, 977])
def test_undeclared_code_is_refused_until_listed_in_missing(table, column, options, code):
    coded = set_values(table, column, [code] * 12)
    with pytest.raises(ValueError, match=rf"'{column}'.*'{code}'.*missing="):
        read_levels(coded, **options)
    if column == "price":
        assert sorted(read_levels(coded, missing=[code], **options)[column]) == [*"12345"]


def test_rare_adjacent_value_is_reported(table):
    with pytest.warns(DataWarning, match=r"'food' has '6', outside the range 1 to 5"):
        assert "missing=" in run_drivers(set_values(table, "food", [6, 6])).notes[0]


def simulate_narrow_overall(points):
    """Return items that use every one of `points`, and an overall that reaches neither end."""
    rng = np.random.default_rng(0)
    latent = rng.normal(size=(400, 1)) + 0.6 * rng.normal(size=(400, 3))
    low, high, centre = min(points), max(points), np.mean(points)
    items = pd.DataFrame(centre + latent * len(points) / 4, columns=ITEMS).round().clip(low, high)
    overall = (centre + latent.mean(axis=1) * len(points) / 8).round().clip(low + 1, high - 1)
    return items.assign(overall=overall)


@pytest.mark.parametrize("points", [range(7), range(1, 8), range(9), range(11)])
@pytest.mark.parametrize("is_reversed", [False, True])
def test_rating_that_overall_lacks_by_chance_is_accepted(points, is_reversed):
    table = simulate_narrow_overall(points)
    if is_reversed:
        table["food"] = min(points) + max(points) - table.food
    items, overall, _ = read_answers(table, "overall", ITEMS)
    assert len(overall.levels) == len(points) - 2
    assert compare_scales(items, overall) == []


@pytest.mark.parametrize("code", [0, 6])
def test_code_beside_a_rare_end_of_overall_is_refused(code):
    table = simulate_narrow_overall(range(7))
    table["food"] = table.food.clip(1, 5)
    with pytest.raises(ValueError, match=rf"'food' has '{code}'.*missing="):
        read_levels(set_values(table, "food", [code] * 40))


def test_code_of_satisfied_respondents_is_refused(table):
    table["overall"] = np.minimum(table.overall + 1, 5).mask(table.overall == 1, 1)
    table.loc[table.index[table.overall == 5][:20], "price"] = 6
    with pytest.raises(ValueError, match=r"'price' has '6'.*missing="):
        read_levels(table)


def test_scale_or_best_confirms_a_rating(table):
    coded = set_values(table, "food", [6] * 20)
    assert read_levels(coded, scale=range(1, 7))["food"] == [*"123456"]
    assert read_levels(coded, best={"food": 6})["food"] == [*"123456"]


def test_code_for_one_scale_does_not_erase_ratings_on_another(table):
    mixed = set_values(table.assign(overall=np.arange(150) % 11), "food", [9] * 10)
    with pytest.raises(ValueError, match=r"9, which is outside.*'food'.*inside.*'overall'"):
        read_levels(mixed, missing=[9])
    levels = read_levels(mixed, missing={"food": [9]})
    assert (levels["food"], len(levels["overall"])) == ([*"12345"], 11)


def test_non_answer_in_scale_is_a_rating(table):
    scale = ["No", "Doubtful", "Not sure", "Probably", "Yes"]
    words = table.map(lambda rating: scale[rating - 1])
    assert read_levels(words, scale=scale)["overall"] == scale


@pytest.mark.parametrize("extreme", [4e7, -4e7])
def test_extreme_value_is_refused_by_row(table, extreme):
    measured = set_values(
        table.assign(overall=table.overall + table.index / 200), "overall", [extreme]
    )
    X = measured.drop(columns="food")
    for call in (
        lambda: run_drivers(measured),
        lambda: survey.search(X, table.food, **SINGLE_CYCLE),
        lambda: survey.search(table[ITEMS], measured.overall, **SINGLE_CYCLE),
        lambda: survey.correlations(measured),
        lambda: survey.clusters(measured),
        lambda: survey.eliminate(measured, {"mean": ["food", "overall"]}),
        lambda: survey.elasticity(lambda X: X.price, X, table.food, span=4),
    ):
        with pytest.raises(ValueError, match=rf"'overall' has '{extreme:.0f}'.*row 7"):
            call()


@pytest.mark.parametrize(
    ("labels", "options"),
    [
        (["Terrible (1)", "2", "3", "4", "Excellent (5)"], {}),
        (["5. Very poor", "4. Poor", "3. So-so", "2. Good", "1. Very good"], {}),
        (["1 = Never", "2", "3", "4", "5 = Daily"], {"best": 5}),
        (["1 = Never", "2", "3", "4", "5 = Daily"], {"best": "daily"}),
        (["1 = Never", "2", "3", "4", "5 = Daily"], {"scale": range(1, 6)}),
    ],
)
def test_numbered_answers_are_ordered_worst_to_best(table, labels, options):
    words = set_values(table.map(lambda rating: labels[rating - 1]), "food", ["9: Don't know"])
    items, overall, _ = read_answers(words, "overall", ITEMS, **options)
    assert overall.levels == items[0].levels == labels and overall.is_directed
    np.testing.assert_array_equal(overall.steps, table.overall - 1)
    assert items[0].missing_kinds[7] == "no opinion"


def test_numbered_code_needs_missing(table):
    words = set_values(table.astype(str), "food", ["98 - Other"] * 4)
    with pytest.raises(ValueError, match=r"'food' has '98'.*missing="):
        read_levels(words)
    assert read_levels(words, missing=[98])["food"] == [*"12345"]


def test_non_answer_is_not_the_top_of_an_ordered_categorical(table):
    levels = ["Never", "Rarely", "Often", "Daily", "Don't know / Refused"]
    ordered = table.assign(food=pd.Categorical.from_codes(table.food - 1, levels, ordered=True))
    assert read_levels(ordered)["food"] == levels[:-1]


def convert_to_arrow_dtypes(table):
    return table.convert_dtypes(dtype_backend="pyarrow")


@pytest.mark.parametrize("convert", [pl.from_pandas, pa.Table.from_pandas, convert_to_arrow_dtypes])
def test_table_libraries_give_the_pandas_results(table, convert):
    X, y = table[ITEMS], table.overall
    words = set_values(table.astype({"food": str}), "food", [None, "N/A"])
    words = words.assign(price=words.price.where(words.index > 3), region=["a", "b"] * 75)
    search = survey.search(X, y, **SINGLE_CYCLE)

    def run_all(convert):
        inputs, target = convert(X), convert(table)["overall"]
        return [
            run_drivers(convert(words), segment="region").segments,
            survey.code(convert(words[ITEMS]), {k: 2 * k for k in range(1, 6)}),
            survey.correlations(inputs).drop(columns="band"),
            [len(group) for group in survey.clusters(convert(table))],
            survey.eliminate(inputs, {"value": ["food", "price"]}),
            survey.eliminate(inputs, {"food": ["food", "price"]}, "proxy"),
            survey.balance(convert(table), "overall"),
            survey.search(inputs, target, **SINGLE_CYCLE).predict(convert(X[ITEMS[::-1]]), [0]),
            survey.elasticity(search.predict, inputs, target, span=4),
            survey.step_gains(search.predict, inputs, [1, 2, 3, 4, 5]),
            survey.shares(inputs),
            survey.median_shares(inputs),
            survey.representative(inputs),
        ]

    for actual, expected in zip(run_all(convert), run_all(pd.DataFrame), strict=True):
        np.testing.assert_allclose(np.array(actual, float), np.array(expected, float), atol=1e-12)
