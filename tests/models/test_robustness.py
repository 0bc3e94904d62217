"""Every model family on tables with extreme values, unseen levels, noise columns and few rows."""

import warnings

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.base import clone
from sklearn.metrics import log_loss, roc_auc_score

import nnbook
from nnbook import DataWarning, NetworkClassifier, NetworkRegressor, score, score_code

pytestmark = pytest.mark.filterwarnings("ignore::nnbook.DataWarning")

CLASSIFIERS = {
    "mlp": NetworkClassifier(),
    "glm": NetworkClassifier("glm"),
    "orbfun": NetworkClassifier("orbfun", starts=2),
    "nrbfeq": NetworkClassifier("nrbfeq", starts=2),
    "autoneural": nnbook.AutoNeural(["direct", "tanh"], max_units=2, starts=1),
    "dmneural": nnbook.DMNeural(),
    "dmine": nnbook.DmineRegression(),
}
REGRESSORS = {
    "mlp": NetworkRegressor(),
    "autoneural": nnbook.AutoNeuralRegressor(["tanh"], max_units=2, starts=1),
    "dmneural": nnbook.DMNeuralRegressor(),
    "dmine": nnbook.DmineRegressor(),
}
each_classifier = pytest.mark.parametrize("model", CLASSIFIERS.values(), ids=CLASSIFIERS)
each_regressor = pytest.mark.parametrize("model", REGRESSORS.values(), ids=REGRESSORS)


def make_table(row_count, seed, shape="skewed"):
    rng = np.random.default_rng(seed)
    z, tenure = rng.normal(size=(2, row_count))
    has_claim = z > 1.88  # 3% of the rows
    values = {
        "skewed": np.exp(7 + 0.7 * z),
        "integer": (45 + 12 * z).round(),
        "mostly zero": has_claim * rng.lognormal(7, 1, row_count),
    }[shape]
    region = rng.choice(["north", "south", "isles"], row_count, p=[0.6, 0.3, 0.1])
    signal = 4 * has_claim if shape == "mostly zero" else 1.4 * z
    p = expit(signal + 0.5 * tenure + 2.5 * (region == "isles") - 1.5)
    X = pd.DataFrame({"amount": values, "tenure": tenure, "region": region})
    return X, pd.Series(rng.random(row_count) < p, name="y").astype(int)


def compute_auc(model, X, y, test):
    return roc_auc_score(test[1], clone(model).fit(X, y).predict_proba(test[0])[:, 1])


@each_classifier
@pytest.mark.parametrize("shape", ["skewed", "integer", "mostly zero"])
def test_extreme_values_in_up_to_2_percent_of_an_input_cost_at_most_0_02_auc(model, shape):
    rng, test = np.random.default_rng(0), make_table(4000, 1, shape)
    X, y = make_table(2000, 2, shape)
    clean = compute_auc(model, X, y, test)
    for count in (1, rng.integers(2, 40), 40):
        signs = rng.choice([-1, 1], rng.choice([1, count]))
        values = signs * 10 ** rng.uniform(6, 12, rng.choice([1, count]))
        corrupted = X.copy()
        corrupted.loc[rng.choice(2000, count, replace=False), "amount"] = np.resize(values, count)
        assert compute_auc(model, corrupted, y, test) > clean - 0.02


@each_classifier
def test_a_rare_but_real_value_keeps_its_signal(model):
    X, y = make_table(4000, 3, "mostly zero")
    p = clone(model).fit(X, y).predict_proba(X)[:, 1]
    assert p[X.amount > 0].mean() > p[X.amount == 0].mean() + 0.3


@each_classifier
@pytest.mark.parametrize("typo_count", [0, 1, 20])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_same_bounds_apply_in_score_score_code_and_the_model_file(model, typo_count, tmp_path):
    X, y = make_table(1000, 4)
    X.loc[X.index < typo_count, "amount"] = 1e9
    model = clone(model).fit(X, y)
    upper = model.inputs_[0].upper
    rows = X.iloc[[50] * 6].assign(amount=[upper, 1.01 * upper, 1e8, 1e300, -1e8, np.nan])
    with pytest.warns(DataWarning, match="extreme values of 'amount'"):
        expected = score(model, rows).P_y1.to_numpy()
    assert expected[[0, 2]] == pytest.approx(expected[[1, 3]]) and upper < 1e5
    nnbook.save(model, tmp_path / "model.json")
    np.testing.assert_array_equal(score(nnbook.load(tmp_path / "model.json"), rows).P_y1, expected)
    module = {}
    exec(score_code(model), module)
    actual = [module["score"](record)["P_y1"] for record in rows.to_dict("records")]
    np.testing.assert_allclose(actual, expected)


def test_standard_scaling_neither_clips_nor_warns():
    X, y = make_table(500, 5)
    X.loc[0, "amount"] = 1e9
    with warnings.catch_warnings(action="error"):
        units = NetworkClassifier(scaling="standard", max_iter=0).fit(X, y).code(X)
    np.testing.assert_allclose(units.amount, (X.amount - X.amount.mean()) / X.amount.std())


@each_regressor
@pytest.mark.parametrize("typos", [[-5e7], [9999999] * 12])
def test_an_isolated_target_is_left_out_by_row(model, typos):
    X = make_table(600, 6)[0].set_axis(range(100, 700))
    y = (200 + 40 * X.tenure).rename("spend")
    corrupted = y.copy()
    corrupted.iloc[: len(typos)] = typos
    with pytest.warns(DataWarning, match=rf"Left out {len(typos)} rows? \('100'.*'spend' is"):
        actual = clone(model).fit(X, corrupted).predict(X)
    expected = clone(model).fit(X[len(typos) :], y[len(typos) :]).predict(X)
    np.testing.assert_array_equal(actual, expected)


@pytest.mark.parametrize("zero_share", [0, 0.93])
def test_a_heavy_tailed_target_is_used_in_full(zero_share):
    for seed in range(10):
        rng = np.random.default_rng(seed)
        y = rng.lognormal(7, 2, 3000) * (rng.random(3000) > zero_share)
        model = NetworkRegressor("glm", starts=1, max_iter=0).fit(rng.normal(size=(3000, 1)), y)
        assert model.target_.centre == pytest.approx(y.mean())


@each_classifier
@pytest.mark.parametrize("level", ["abroad", None])
def test_an_unseen_level_predicts_the_frequency_weighted_mix(model, level):
    X, y = make_table(1500, 7)
    model, rows = clone(model).fit(X, y), X[:20]
    shares = X.region.value_counts(normalize=True)
    expected = sum(
        share * model.predict_proba(rows.assign(region=name)) for name, share in shares.items()
    )
    with pytest.warns(DataWarning, match="never saw .* 'region' \\(20 rows"):
        np.testing.assert_allclose(model.predict_proba(rows.assign(region=level)), expected)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_row_with_unseen_levels_scores_the_same_in_any_batch_and_in_score_code():
    X, y = make_table(800, 8)
    X["plan"] = np.resize(list("aabcd"), 800)
    model, module = NetworkClassifier().fit(X, y), {}
    rows = X[:4].assign(region=["new", "new", "north", "north"], plan=["z", "a", "z", "a"])
    expected = model.predict_proba(rows)[:, 1]
    np.testing.assert_allclose(
        [model.predict_proba(rows[k : k + 1])[0, 1] for k in range(4)], expected
    )
    exec(score_code(model), module)
    np.testing.assert_allclose(
        [module["score"](r)["P_y1"] for r in rows.to_dict("records")], expected
    )


@pytest.mark.parametrize("column", ["amount", "region"])
def test_an_empty_input_warns_even_if_training_had_missing_values(column):
    X, y = make_table(300, 9)
    model = NetworkClassifier(starts=1).fit(X.mask(X.tenure > 1, axis="index"), y)
    with pytest.warns(DataWarning, match=f"Every value is missing in '{column}'"):
        model.predict(X.assign(**{column: np.nan}))


@each_classifier
@pytest.mark.parametrize("row_count", [16, 30, 60])
def test_a_tiny_table_is_never_much_worse_than_the_base_rate(model, row_count):
    X_test, y_test = make_table(2000, 100, "integer")
    for seed in range(6):
        X, y = make_table(row_count, seed, "integer")
        fitted = clone(model).set_params(keep=["amount"]).fit(X, y)
        base = log_loss(y_test, np.full(2000, y.mean()))
        assert log_loss(y_test, fitted.predict_proba(X_test)) < base + 0.15


def test_a_tiny_regression_is_never_much_worse_than_the_mean():
    for seed in range(12):
        rng = np.random.default_rng(seed)
        X, y = rng.normal(size=(1020, 5)), rng.normal(size=1020)
        assert NetworkRegressor().fit(X[:20], y[:20]).score(X[20:], y[20:]) > -1


@each_classifier
@pytest.mark.parametrize("level_count", [150, 500])
def test_a_noise_column_with_many_levels_does_not_displace_the_real_inputs(model, level_count):
    (X, y), test = make_table(2500, 10), make_table(3000, 11)
    clean = compute_auc(model, X, y, test)
    for table in (X, test[0]):
        table["branch"] = np.random.default_rng(len(table)).integers(level_count, size=len(table))
        table["branch"] = table.branch.astype("category")
    assert compute_auc(model, X, y, test) > clean - 0.08


def test_default_logistic_regression_is_not_certain_about_a_rare_level():
    for seed in range(5):
        X, y = make_table(3000, seed)
        X.loc[y.index[y == 0][:12], "region"] = "rare"
        model = NetworkClassifier("glm").fit(X, y)
        assert model.predict_proba(X.assign(region="rare"))[:, 1].mean() > 0.005
