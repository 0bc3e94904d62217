"""The simulators are as weak as the chapter's data, and the truth that they reveal is true."""

from fractions import Fraction
from functools import partial
from itertools import product

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from sklearn.linear_model import LogisticRegression
from statsmodels.miscmodels.ordinal_model import OrderedModel

from nnbook import NetworkClassifier, auc, datasets, lift_table, partition
from nnbook.datasets.claims import classify_losses

SIMULATORS = [
    datasets.response,
    datasets.response_scoring,
    datasets.losses,
    datasets.losses_scoring,
    datasets.exercise,
]
OVERSAMPLED = [(datasets.response, "RESP", 0.03), (datasets.exercise, "EVENT", 0.052)]


def assert_calibrated(outcomes, probability):
    for _, rows in outcomes.groupby(pd.qcut(probability, 10, duplicates="drop")):
        p = probability[rows.index]
        assert abs(rows.sum() - p.sum()) < 4 * np.sqrt((p * (1 - p)).sum())


@pytest.mark.parametrize("simulate", SIMULATORS)
def test_a_seed_fixes_the_table_and_truth_only_adds_columns(simulate):
    plain, with_truth = simulate(500, 3), simulate(500, 3, truth=True)
    assert len(plain) == 500 and plain.index.is_unique and plain.notna().all(axis=None)
    assert not plain.filter(like="TRUE").size and with_truth.filter(like="TRUE").size
    pd.testing.assert_frame_equal(plain, with_truth[plain.columns])
    assert not plain.equals(simulate(500, 4))
    assert {dtype.name for dtype in plain.dtypes} == {"int64", "category"}


def test_every_machine_draws_the_same_default_tables():
    totals = [int(simulate().select_dtypes("number").sum(axis=None)) for simulate in SIMULATORS]
    assert totals == [1995241513, 686291409, 381893700, 126919950, 9236167]


@pytest.mark.parametrize("simulate", SIMULATORS)
@pytest.mark.parametrize("arguments", [{"n": 0}, {"n": 2.5}, {"seed": -1}, {"seed": None}])
def test_invalid_size_or_seed_is_named(simulate, arguments):
    with pytest.raises(ValueError, match=f"{next(iter(arguments))} must be an integer"):
        simulate(**arguments)


def test_response_sample_matches_textbook_counts():
    table = datasets.response()
    assert (len(table), table.RESP.sum()) == (30_000, 9_408)
    assert table.RESP[:3_000].mean() == pytest.approx(0.3136, abs=0.03)  # shuffled
    assert table.DELINQ.nunique() < 8 and table.EDUC.cat.ordered
    assert sorted(datasets.response(2).RESP) == [0, 1]


@pytest.mark.parametrize(("simulate", "target", "rate"), OVERSAMPLED)
def test_the_truth_holds_in_the_population_and_in_the_sample(simulate, target, rate):
    population = simulate(400_000, truth=True, population=True)
    assert population.TRUE_P.mean() == pytest.approx(rate, rel=0.005)
    assert_calibrated(population[target], population.TRUE_P)
    sample = simulate(60_000, truth=True)
    assert_calibrated(sample[target], sample.TRUE_P_SAMPLE)


def test_the_response_is_as_weakly_predictable_as_the_chapters():
    table = datasets.response(200_000, truth=True)
    lift = lift_table(table.RESP, table.TRUE_P, prior=0.03)
    assert auc(table.RESP, table.TRUE_P) == pytest.approx(0.665, abs=0.007)
    assert lift.lift[1] == pytest.approx(2.85, abs=0.15)
    assert lift.cumulative_captured[4] == pytest.approx(0.40, abs=0.015)
    assert (table.TRUE_P > 1 / 6).mean() < 0.001


@pytest.mark.parametrize(("simulate", "target", "rate"), OVERSAMPLED)
def test_network_outperforms_logistic_regression(simulate, target, rate):
    train, valid, _ = partition(simulate(), target)
    holdout = simulate(30_000, seed=1)
    X, y = holdout.drop(columns=target), holdout[target]
    network = NetworkClassifier(hidden=3).fit(*train, X_val=valid.X, y_val=valid.y)
    coded = pd.get_dummies(train.X)
    linear = LogisticRegression().fit((coded - coded.mean()) / coded.std(), train.y)
    linear_auc = auc(y, linear.decision_function((pd.get_dummies(X) - coded.mean()) / coded.std()))
    assert 0.58 < linear_auc < auc(y, network.predict_proba(X)[:, 1]) - 0.03


def test_scoring_tables_have_new_rows_and_no_target():
    for past, new, target, name in [
        (datasets.response(500, 1, population=True), datasets.response_scoring, "RESP", "CUSTOMER"),
        (datasets.losses(500, 1), datasets.losses_scoring, "LOSSFRQ", "POLICY"),
    ]:
        assert list(new(500, 1)) == list(past.drop(columns=target))
        assert new(500, 1).index.name == name and past.merge(new(500, 1)).empty
        assert target in new(500, 1, truth=True)


def test_true_probability_accepts_any_valid_inputs():
    grid = pd.DataFrame({"AGE": [22, 48, 78], "CRED": [560, 670, 780]}, index=[7, 8, 9])
    with pytest.raises(ValueError, match=r"'INCOME'"):
        datasets.response_probability(grid)
    grid = grid.assign(INCOME=50_000, DELINQ=0, MS="single", RESTYPE="house", EDUC="college")
    p = datasets.response_probability(grid)
    assert p[8] < min(p[7], p[9]) / 2
    raw = datasets.response_probability(grid, oversampled=True)
    assert np.allclose(np.log(p / (1 - p) * (1 - raw) / raw), -2.6927564)
    with pytest.raises(ValueError, match="'RESTYPE' has 'boat'"):
        datasets.response_probability(grid.assign(RESTYPE="boat"))
    with pytest.raises(ValueError, match=r"'AGE'.*'old'"):
        datasets.response_probability(grid.assign(AGE="old"))


def test_the_loss_class_is_exact_at_its_boundary():
    cases = list(product(range(40), range(1, 61), range(1, 7)))
    exact = [(k > 0) + (Fraction(12 * k, m * cars) >= Fraction(3, 2)) for k, m, cars in cases]
    assert classify_losses(*np.array(cases).T).tolist() == exact


def test_loss_class_components_require_details():
    plain, detailed = datasets.losses(2_000), datasets.losses(2_000, details=True)
    assert set(detailed) - set(plain) == {"LOSSES", "MONTHS", "CARS"}
    assert plain.LOSSFRQ.dtype == pd.CategoricalDtype([0, 1, 2], ordered=True)
    assert (classify_losses(detailed.LOSSES, detailed.MONTHS, detailed.CARS) == plain.LOSSFRQ).all()
    assert set(datasets.losses_scoring(details=True)) - set(plain) == {"MONTHS", "CARS"}


def test_the_true_loss_probabilities_are_calibrated():
    table = datasets.losses(60_000, truth=True, details=True)
    P = table[["TRUE_P0", "TRUE_P1", "TRUE_P2"]]
    assert np.allclose(P.sum(axis=1), 1) and (P.idxmax(axis=1) == "TRUE_P0").mean() > 0.99
    for level in range(3):
        assert_calibrated(table.LOSSFRQ.eq(level), P.iloc[:, level])
    expected = (table.TRUE_RATE * table.MONTHS / 12 * table.CARS).sum()
    assert table.LOSSES.sum() == pytest.approx(expected, rel=0.04)


def test_an_ordinal_regression_on_losses_has_the_authors_slopes():
    table = datasets.losses(60_000)
    X = table[["AGE", "CRED", "NPRVIO"]]
    model = OrderedModel(table.LOSSFRQ, (X - X.mean()) / X.std(), distr="logit")
    slopes = model.fit(method="bfgs", disp=False).params[X.columns] / X.std()
    assert slopes.tolist() == pytest.approx([-0.023072, -0.0049823, 0.225244], rel=0.12)


@pytest.mark.parametrize("convert", [pl.from_pandas, pa.Table.from_pandas])
@pytest.mark.parametrize(
    ("simulate", "compute_truth"),
    [
        (datasets.response, datasets.response_probability),
        (datasets.exercise, datasets.exercise_probability),
        (datasets.losses, datasets.losses_rate),
        (datasets.losses, datasets.losses_probability),
        (datasets.survey, datasets.survey_expected),
        (partial(datasets.toy, "ring"), partial(datasets.toy_signal, "ring")),
    ],
)
def test_truth_functions_accept_polars_and_arrow(simulate, compute_truth, convert):
    table = simulate(50)
    np.testing.assert_array_equal(compute_truth(convert(table)), compute_truth(table))


@pytest.mark.parametrize(
    "arguments", [{"shape": "star"}, {"target": "text"}, {"noise": -1}, {"events": 1}]
)
def test_toy_names_invalid_argument(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        datasets.toy(**{"shape": "ring"} | arguments)
