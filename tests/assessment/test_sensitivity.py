import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.inspection import partial_dependence
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeRegressor

from nnbook import (
    DataWarning,
    DmineRegression,
    DMNeural,
    NetworkClassifier,
    NetworkRegressor,
    search,
    sensitivity,
)

rng = np.random.default_rng(0)
N = 300
X = pd.DataFrame(
    {
        "noise": rng.normal(size=N),
        "age": rng.uniform(18, 80, N),
        "debts": rng.poisson(1.0, N),
        "region": rng.choice(["north", "south", "west"], N),
    },
    index=np.arange(N) + 1000,
)
signal = (X.age - 50) / 8 + 0.5 * X.debts - (X.region == "west")
y = (signal + rng.logistic(size=N) > 0).astype(int).rename("bad")
NUMBERS = X[["age", "debts"]]
FAST = {"starts": 1, "max_iter": 15}


def make_encoded_model(final, classes=("region",)):
    numbers = [name for name in X if name not in classes]
    encoder = make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="most_frequent"), OneHotEncoder()), list(classes)),
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers),
    )
    return make_pipeline(encoder, final)


def compute_analytic_slopes(net, table):
    hidden, output = net.layers_
    H, p = net.trace(table)["H11"].to_numpy(), net.predict_proba(table)[:, 1]
    sd = np.array([encoder.sd for encoder in net.inputs_])
    return (p * (1 - p) * output["w"].item() * (1 - H**2))[:, None] * hidden["w"][0] / sd


def test_slope_matches_analytic_derivative():
    net = NetworkClassifier(hidden=1, **FAST).fit(NUMBERS, y)
    exact = compute_analytic_slopes(net, NUMBERS)
    averaged = sensitivity(net, NUMBERS).slope[["age", "debts"]]
    np.testing.assert_allclose(averaged, exact.mean(axis=0), rtol=1e-6)
    at_row = sensitivity(net, NUMBERS, at=1007).slope[["age", "debts"]]
    np.testing.assert_allclose(at_row, exact[7], rtol=1e-6)
    curve = sensitivity(net, NUMBERS, "age", at={"debts": 2})
    along = pd.DataFrame({"age": curve.index, "debts": 2})
    np.testing.assert_allclose(curve.slope, compute_analytic_slopes(net, along)[:, 0], rtol=1e-6)
    np.testing.assert_allclose(curve.prediction, net.predict_proba(along)[:, 1])


@pytest.mark.parametrize("names", [["age"], ["region"], ["age", "region"], ["noise", "age"]])
def test_averaged_curve_matches_sklearn_partial_dependence(names):
    model = make_encoded_model(LogisticRegression()).fit(X, y)
    expected = partial_dependence(
        model, X, names, categorical_features=["region"], grid_resolution=5
    )
    actual = sensitivity(model, X, dict(zip(names, expected["grid_values"], strict=True)))
    np.testing.assert_allclose(actual.prediction, expected["average"].ravel(), rtol=1e-12)


def test_inputs_are_sorted_by_influence_and_x_is_unchanged():
    before = X.copy()
    table = sensitivity(make_encoded_model(LogisticRegression()).fit(X, y), X)
    assert (table.index[0], table.index[-1]) == ("age", "noise")
    assert np.isnan(table.slope["region"]) and table.influence["region"] > 0
    pd.testing.assert_frame_equal(X, before)


def test_influence_detects_input_whose_slopes_cancel():
    model = DecisionTreeRegressor(max_depth=4).fit(NUMBERS, (X.age - 49) ** 2)
    table = sensitivity(model, NUMBERS)
    assert table.influence["age"] > 100 and table.influence["debts"] == 0


def test_tree_has_zero_slope_at_split():
    model = DecisionTreeRegressor().fit([[0.0], [2.0]], [0, 1])
    assert (sensitivity(model, [[0.0], [1.0], [2.0]], 0).slope == 0).all()


def test_one_hot_encoded_numbers_are_categorical():
    table = X.assign(region=X.region.map({"north": 1, "south": 2, "west": 3}))
    model = make_encoded_model(LogisticRegression()).fit(table, y)
    assert np.isnan(sensitivity(model, table).slope["region"])
    assert list(sensitivity(model, table, "region").index) == [1, 2, 3]


def test_nonnegative_input_is_not_evaluated_below_zero():
    model = make_pipeline(FunctionTransformer(np.sqrt), LinearRegression()).fit(NUMBERS, signal)
    assert np.isfinite(sensitivity(model, NUMBERS).slope).all()


@pytest.mark.parametrize("dtype", ["str", "category", object])
def test_missing_values_in_numeric_and_categorical_inputs(dtype):
    table = X.assign(age=X.age.mask(X.noise > 1), region=X.region.mask(X.noise < -1).astype(dtype))
    for model in NetworkClassifier(**FAST), make_encoded_model(LogisticRegression()):
        model.fit(table, y)
        curve = sensitivity(model, table, "region", at={"age": None, "debts": 0, "noise": 0})
        assert len(curve) == 4 and pd.isna(curve.index[-1])
        rows = pd.DataFrame({"noise": 0, "age": np.nan, "debts": 0, "region": list(curve.index)})
        np.testing.assert_allclose(curve.prediction, model.predict_proba(rows)[:, 1])
        assert np.isfinite(sensitivity(model, table).slope["age"])


def test_ordinal_event_defaults_to_highest_level():
    risk = pd.cut(signal, 3, labels=["low", "medium", "high"]).rename("risk")
    net = NetworkClassifier(**FAST).fit(X, risk)
    curves = [sensitivity(net, X, "age", event=e, points=4) for e in ("low", "medium", None)]
    assert curves[2].columns.name == "P(risk = high)"
    assert curves[2].prediction.is_monotonic_increasing
    np.testing.assert_allclose(sum(curve.prediction for curve in curves), 1)


def test_arrays_exposure_and_classifier_without_probabilities():
    line = LinearRegression().fit(NUMBERS.to_numpy(), signal)
    slopes = sensitivity(line, NUMBERS.to_numpy()).slope.sort_index()
    np.testing.assert_allclose(slopes, line.coef_)
    net = NetworkRegressor(**FAST).fit(NUMBERS, signal)
    pd.testing.assert_frame_equal(sensitivity(net, NUMBERS.to_numpy()), sensitivity(net, X))
    counts = NetworkRegressor(error="poisson", exposure="age", **FAST).fit(X, X.debts.rename("n"))
    curve = sensitivity(counts, X, {"age": [20, 40]}).prediction
    assert curve[40] == pytest.approx(2 * curve[20])
    labels = sensitivity(LinearSVC().fit(NUMBERS, y), NUMBERS, "age", at="typical").prediction
    assert set(labels) == {0, 1}


def test_unseen_level_warns_once():
    net = NetworkClassifier(**FAST).fit(X, y)
    with pytest.warns(DataWarning, match="east") as caught:
        sensitivity(net, X.replace({"west": "east"}))
    assert len(caught) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"inputs": "height"}, "'height' is not an input.*'age'"),
        ({"inputs": ["age", "age"]}, "two different"),
        ({"inputs": ["age", "debts", "noise"]}, "must name one input"),
        ({"inputs": {"age": []}}, "no values"),
        ({"at": 3}, "at=3 does not name"),
        ({"at": {"region": "east"}}, "'region' is never 'east'.*'north'"),
        ({"at": {"age": "old"}}, "'age' must be a finite number.*'old'"),
        ({"event": "yes"}, "event='yes'.*'0', '1'"),
        ({"rows": 0}, "rows must be .* got 0"),
    ],
)
def test_invalid_argument_raises(options, message):
    net = NetworkClassifier("glm", **FAST).fit(X, y)
    with pytest.raises(ValueError, match=message):
        sensitivity(net, X, **options)


@pytest.mark.parametrize("convert", [pl.from_pandas, pa.Table.from_pandas])
def test_polars_and_arrow_columns_are_matched_by_name(convert):
    table = X.reset_index(drop=True)
    reordered = convert(table[table.columns[::-1]])
    for model in NetworkClassifier(**FAST), make_encoded_model(LogisticRegression()):
        model.fit(table, y.to_numpy())
        pd.testing.assert_frame_equal(sensitivity(model, reordered), sensitivity(model, table))
        pd.testing.assert_frame_equal(
            sensitivity(model, reordered, "age", at=reordered.slice(4, 1)),
            sensitivity(model, table, "age", at=4),
        )


def test_pipeline_receives_polars_table():
    table = pl.from_pandas(NUMBERS)
    double_age = FunctionTransformer(lambda frame: frame.select(2 * pl.col("age"), "debts"))
    model = make_pipeline(double_age, LinearRegression()).fit(table, 3 * X.age)
    assert sensitivity(model, table).slope["age"] == pytest.approx(3)


def test_multiindex_columns_are_named_by_tuples():
    table = NUMBERS.set_axis(pd.MultiIndex.from_product([["person"], NUMBERS]), axis="columns")
    model = LinearRegression().fit(table, 3 * X.age)
    assert sensitivity(model, table).slope.to_dict()["person", "age"] == pytest.approx(3)
    np.testing.assert_allclose(sensitivity(model, table, ("person", "age")).slope, 3)


@pytest.mark.parametrize("row_count", [22, N])
@pytest.mark.parametrize("outlier", [1e9, -7e7])
def test_outlier_sets_no_grid_step_or_ranking(outlier, row_count):
    model = LogisticRegression().fit(X[["noise", "age"]], y)
    clean = X[["noise", "age"]].iloc[:row_count]
    table = clean.assign(noise=clean.noise.mask(clean.index == 1003, outlier))
    regular = clean.noise.drop(1003)
    curve = sensitivity(model, table, "noise", at="typical")
    assert curve.index[[0, -1]].tolist() == [regular.min(), regular.max()]
    expected = model.coef_[0, 0] * curve.prediction * (1 - curve.prediction)
    np.testing.assert_allclose(curve.slope, expected, rtol=1e-5)
    assert sensitivity(model, table).index[0] == "age"


def test_bounds_of_model_exclude_outlier_from_short_table():
    net = NetworkRegressor(**FAST).fit(NUMBERS, signal)
    table = pd.DataFrame({"age": [20, 35, 60, 4e8], "debts": [0, 1, 2, 1]})
    with pytest.warns(DataWarning, match="Clipped"):
        assert sensitivity(net, table, "age").index.tolist() == [20, 35, 60]


@pytest.mark.parametrize(
    "model", [NetworkClassifier(**FAST), DMNeural(), DmineRegression()], ids=repr
)
def test_incremental_path_matches_full_scoring(model):
    table = X.assign(age=X.age.mask(X.noise > 1))
    model.fit(table, y)
    wrapped = make_pipeline(model)  # a pipeline has no make_column_predictor
    actual = sensitivity(model, table)
    expected = sensitivity(wrapped, table).loc[actual.index]
    np.testing.assert_allclose(actual, expected, rtol=1e-6, atol=1e-9)


@pytest.mark.parametrize("is_search", [False, True])
def test_number_of_full_scorings_does_not_grow_with_columns(is_search, monkeypatch):
    predict_proba, call_counts = NetworkClassifier.predict_proba, []

    def count_call(model, table, **options):
        call_counts[-1] += 1
        return predict_proba(model, table, **options)

    for column_count in (3, 30):
        table = pd.DataFrame(np.random.default_rng(1).normal(size=(N, column_count)), X.index)
        model = NetworkClassifier("glm", **FAST).fit(table, y)
        if is_search:
            model = search(model, table, y, cv=2, n_jobs=1, decay=[0.1])
        call_counts.append(0)
        with monkeypatch.context() as patch:
            patch.setattr(NetworkClassifier, "predict_proba", count_call)
            sensitivity(model, table)
    assert call_counts == [2, 2]
