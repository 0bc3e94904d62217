"""DMNeural and Dmine regression, against Enterprise Miner, statsmodels and known truths."""

import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.special import expit
from sklearn.decomposition import PCA

from nnbook import (
    DataWarning,
    DmineRegression,
    DmineRegressor,
    DMNeural,
    DMNeuralRegressor,
    fit_statistics,
    load,
    save,
    score,
    score_code,
)
from nnbook.models.dmneural_stages import CURVES
from tests.support.estimator_checks import parametrize_estimator_checks

MAIL = {"mail": {1: 5, 0: -1}, "skip": {1: 0, 0: 0}}
PRIORS = {1: 0.03, 0: 0.97}
ALL_FOUR = [DMNeural, DMNeuralRegressor, DmineRegression, DmineRegressor]

rng = np.random.default_rng(0)
N = 1500
X = pd.DataFrame(
    {
        "linear": rng.normal(50, 10, N),
        "curved": rng.uniform(-2, 2, N),
        "incomplete": np.where(rng.random(N) < 0.2, np.nan, rng.normal(size=N)),
        "job": rng.choice(["a", "b", "c", "it's", None], N),
        "grade": pd.Categorical.from_codes(rng.integers(-1, 3, N), ["lo", "mid", "hi"], True),
    }
)
truth = (X.linear - 50) / 10 + X.curved**2 + X.incomplete.isna() + X.job.isin(["a", "c"]) - 2.5
amount = (1000 + 100 * (truth + rng.normal(size=N))).rename("AMOUNT")
binary = (truth + rng.logistic(size=N) > 0).astype(int).rename("RESP")


def get_target(model):
    return binary if hasattr(model, "predict_proba") else amount


@parametrize_estimator_checks([kind() for kind in ALL_FOUR])
@pytest.mark.filterwarnings("ignore::nnbook.DataWarning")
def test_scikit_learn_checks(estimator, check):
    check(estimator)


@pytest.fixture
def hmeq(reference):
    directory = reference / "enterprise-miner" / "hmeq_dmine"
    spec, table = (
        json.loads((directory / "model.json").read_text()),
        pd.read_csv(directory / "inputs.csv"),
    )
    options = {"min_r2": spec["min_r2"], "stop_r2": spec["stop_r2"], "groups": spec["groups"]}
    model = DmineRegression(
        **options, aov16="screen", flag_gaps=False, validation_share=0, scaling="standard"
    )
    expected = pd.read_csv(directory / "expected.csv").rename(columns={"variable": "input"})
    return model.fit(table.drop(columns="BAD"), table.BAD), expected, spec, table


def test_screen_matches_enterprise_miner(hmeq):
    model, expected, *_ = hmeq
    sas = expected.query("step == 'screen' and input != 'JOB*REASON'")
    both = sas.merge(model.screen_, on=["input", "kind"])
    assert len(both) == len(sas) == 19
    assert list(both.df_x) == list(both.df_y)
    np.testing.assert_allclose(both.r_square_y, both.r_square_x, atol=1e-6, rtol=0)


def test_forward_steps_match_enterprise_miner(hmeq):
    model, expected, spec, table = hmeq
    sas, names = expected.query("step == 'forward'"), ["input", "kind", "df"]
    assert model.steps_[names].to_numpy().tolist() == sas[names].to_numpy().tolist()
    np.testing.assert_allclose(model.steps_.gain, sas.r_square, atol=1e-6, rtol=0)
    assert model.steps_.r_square.iloc[-1] == pytest.approx(spec["total_r_square"], abs=1e-6)
    # Its logistic, which models the non-event, is close to the maximum likelihood but is not it.
    good = expit(
        spec["logistic"]["alpha"] + spec["logistic"]["beta"] * (1 - model.least_squares(table))
    )
    np.testing.assert_allclose(model.predict_proba(table)[:, 0], good, atol=0.008)


@pytest.mark.parametrize("case", ["deli_dmneural_a", "deli_dmneural_b"])
def test_dmneural_against_enterprise_miner(reference, case):
    directory = reference / "enterprise-miner" / case
    spec = json.loads((directory / "model.json").read_text())
    train, valid = (pd.read_csv(directory / f"{name}.csv") for name in ("train", "inputs"))
    y, y_val, settings = train.pop("DEPVAR"), valid.pop("DEPVAR"), spec["settings"]
    model = DMNeural(
        components=int(settings["MaxComponent"]),
        stages=int(settings["MaxStage"]),
        stop_r2=float(settings["StopR2"]),
        scaling="standard",
    ).fit(train, y, X_val=valid, y_val=y_val)
    selection = pd.read_csv(directory / "sas_component_selection.csv")
    for number, stage in enumerate(spec["stages"]):
        actual = model.eigenvectors_.loc[selection.component[selection.stage == number]].to_numpy()
        signs = np.sign((actual * stage["eigenvectors"]).sum(axis=1, keepdims=True))
        np.testing.assert_allclose(actual * signs, stage["eigenvectors"], atol=1e-8)
    first = selection.query("stage == 0")
    assert list(model.selection_.loc[0].index) == list(first.component)
    np.testing.assert_allclose(model.selection_.loc[0].r_square, first.r_square, atol=1e-6)
    expected = json.loads((directory / "sas_fit.json").read_text())["_VASE_"]
    assert fit_statistics(model, valid, y_val).squared_error < expected
    # The win does not rest on choosing the number of stages on these same rows.
    assert model.history_.valid_squared_error.iloc[-1] < expected


def test_components_are_those_of_the_standardised_indicators():
    table = X.drop(columns="incomplete")
    model = DMNeural(stages=1, validation_share=0).fit(table, binary)
    columns = pd.get_dummies(table, dummy_na=True, dtype=float)
    expected = PCA(len(model.eigenvalues_)).fit_transform(
        (columns - columns.mean()) / columns.std()
    )
    assert len(model.eigenvalues_) == len(model.input_units_)
    np.testing.assert_allclose(abs(model.component_scores(table)), abs(expected), atol=1e-8)


@pytest.mark.parametrize("activation", CURVES)
def test_each_activation_recovers_its_curve(activation):
    z = np.linspace(-1, 1, 201)
    z /= z.std()
    y = 3 + 2 * CURVES[activation](1.6 * z)
    options = {"stages": 1, "buckets": 1000, "validation_share": 0}
    model = DMNeuralRegressor(**options, activations=activation).fit(z[:, None], y)
    np.testing.assert_allclose(model.predict(z[:, None]), y, atol=1e-6)
    assert DMNeuralRegressor(**options).fit(z[:, None], y).trials_.min(axis=None) < 1e-9


def test_signal_in_the_last_component_is_found():
    a, b = np.random.default_rng(1).normal(size=(2, 500))
    model = DMNeuralRegressor(components=1).fit(np.c_[a + 0.05 * b, a - 0.05 * b], b)
    assert list(model.selection_.loc[0].index) == [2]
    assert model.history_.valid_squared_error.min() < 0.01


@pytest.mark.parametrize("model", [DMNeural(), DMNeural(add="probability"), DMNeuralRegressor()])
def test_validation_chooses_the_number_of_stages(model):
    y = get_target(model)
    model.set_params(stages=8).fit(X[:150], y[:150], X_val=X[150:], y_val=y[150:])
    errors = ((model.stage_predictions(X[150:]).sub(y[150:], axis=0)) ** 2).mean()
    np.testing.assert_allclose(model.history_.valid_squared_error, errors)
    assert model.n_stages_ == errors.argmin() + 1 == model.history_.kept.sum()
    assert fit_statistics(model, X[150:], y[150:]).squared_error == pytest.approx(errors.min())
    assert model.history_.train_squared_error.iloc[-1] < model.history_.train_squared_error[0]


def test_only_the_clipped_sum_is_ever_certain():
    assert (
        DMNeural(add="probability", validation_share=0).fit(X, binary).predict_proba(X).min() == 0
    )
    for model in DMNeural(), DmineRegression():
        P = model.fit(X, X.linear > 50).predict_proba(X.assign(linear=X.linear * 1e6 - 5e7))
        assert 0 < P.min() < 0.01 and P.max() < 1


def test_forward_selection_is_least_squares_and_closes_with_a_logistic():
    table = X[["linear", "curved", "job"]].fillna("none")
    model = DmineRegression(min_r2=0, stop_r2=0, groups=False, validation_share=0).fit(
        table, binary
    )
    frame = table.assign(
        y=binary,
        **{f"{name}16": pd.cut(X[name], 16, labels=False) for name in ("linear", "curved")},
    )
    forms = {"Var": "{}", "AOV16": "C({}16)", "Class": "C({})"}
    terms = [forms[step.kind].format(step.input) for step in model.steps_.itertuples()]
    fits = [smf.ols("y ~ " + " + ".join(terms[: k + 1]), frame).fit() for k in range(5)]
    np.testing.assert_allclose(model.steps_.r_square, [fit.rsquared for fit in fits])
    assert list(model.steps_.df.cumsum()) == [fit.df_model for fit in fits]
    np.testing.assert_allclose(model.least_squares(table), fits[-1].fittedvalues, atol=1e-9)
    closing = sm.Logit(binary, sm.add_constant(fits[-1].fittedvalues)).fit(disp=0)
    np.testing.assert_allclose(model.closing_, closing.params, rtol=1e-5)


def test_dmine_finds_the_nonlinearity_the_groups_and_the_missing_values():
    model = DmineRegressor().fit(X, amount)
    kept = set(map(tuple, model.steps_.query("kept")[["input", "kind"]].to_numpy()))
    assert {("curved", "AOV16"), ("job", "Group"), ("incomplete", "Gap")} <= kept
    assert any(set(group) == {"a", "c"} for group in model.groups_["job"])
    assert np.std(model.predict(X) - 100 * truth) < 35
    np.testing.assert_allclose(model.least_squares(X), model.predict(X))


def test_the_screen_and_validation_exclude_binned_noise():
    noisy = X.join(pd.DataFrame(np.random.default_rng(2).random((N, 15))).add_prefix("noise"))
    steps = DmineRegression().fit(noisy, binary).steps_
    noise = steps.input.str.startswith("noise")
    assert noise.sum() >= 1 and (noise & steps.kept).sum() <= 2


def test_with_nothing_selected_dmine_says_so_and_gives_the_base_rate():
    with pytest.warns(DataWarning, match="No input was selected.*min_r2=0.9"):
        model = DmineRegression(min_r2=0.9, validation_share=0).fit(X, binary)
    np.testing.assert_allclose(model.predict_proba(X)[:, 1], binary.mean())


@pytest.mark.parametrize("kind", [DMNeural, DmineRegression])
def test_priors_are_applied_once(kind):
    plain, adjusted = (kind(priors=p, validation_share=0).fit(X, binary) for p in (None, PRIORS))
    P = plain.predict_proba(X) * [0.97 / (1 - binary.mean()), 0.03 / binary.mean()]
    np.testing.assert_allclose(adjusted.predict_proba(X), P / P.sum(axis=1, keepdims=True))


@pytest.mark.parametrize(
    "model",
    [
        *(DMNeural(activations=name, priors=PRIORS, profit=MAIL) for name in CURVES),
        DMNeural(add="probability", validation_share=0),
        DMNeuralRegressor(),
        DmineRegression(priors=PRIORS, profit=MAIL),
        DmineRegression(min_r2=0.9),
        DmineRegressor(min_r2=0, stop_r2=0, groups=False, validation_share=0),
    ],
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_score_code_agrees_even_far_from_training(model):
    rows = X[:40].copy()
    rows.loc[:2, "linear"], rows.loc[3, "job"] = [1e300, -1e300, np.nan], "new"
    rows.loc[4, "curved"] = np.nan
    module = {}
    exec(score_code(model.fit(X, get_target(model))), module)
    expected = pd.DataFrame(map(module["score"], rows.to_dict("records")))
    assert expected.notna().all(axis=None)
    pd.testing.assert_frame_equal(expected, score(model, rows), check_dtype=False, rtol=1e-9)


@pytest.mark.parametrize("kind", ALL_FOUR)
def test_held_out_rows_rejoin_and_the_model_survives_saving(kind, tmp_path):
    y = get_target(kind)
    save(model := kind().fit(X, y), tmp_path / "model.json")
    scores = score(load(tmp_path / "model.json"), X)
    pd.testing.assert_frame_equal(scores, score(model, X))
    if kind in (DmineRegression, DmineRegressor):  # a fit to all the rows has their mean
        assert scores.iloc[:, 0].mean() == pytest.approx(y.mean())
    else:
        Z = model.component_scores(X).to_numpy()[:, model.stages_[0].components]
        np.testing.assert_allclose(model.stages_[0].high, Z.max(axis=0))


@pytest.mark.parametrize("kind", [DMNeuralRegressor, DmineRegressor])
def test_units_do_not_matter(kind):
    rescaled = X.assign(linear=X.linear * 1e9, curved=X.curved * 1e-9)
    actual = kind().fit(rescaled, amount * 1e-6).predict(rescaled)
    np.testing.assert_allclose(actual * 1e6, kind().fit(X, amount).predict(X), rtol=1e-7)


@pytest.mark.parametrize("kind", ALL_FOUR)
@pytest.mark.filterwarnings("ignore::nnbook.DataWarning")
def test_an_input_that_varies_only_in_held_out_rows(kind):
    y = get_target(kind)[:12]
    for row in range(12):
        rare = pd.DataFrame({"number": np.eye(12)[row], "word": np.eye(12)[row].astype(str)})
        model = kind(validation_share=0.5).fit(rare, y)
        assert np.isfinite(score(model, rare).filter(like="P_")).all(axis=None)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (DMNeural(stages=0), "stages must be .*; got 0"),
        (DMNeural(buckets=1), "buckets must be .*; got 1"),
        (DMNeural(activations=["relu"]), "one of square.*; got 'relu'"),
        (DMNeural(activations=[]), r"activations must be .*; got \[\]"),
        (DMNeural(add="odds"), "add must be .*; got 'odds'"),
        (DmineRegression(min_r2=5), "min_r2 must be .*; got 5"),
        (DmineRegression(aov16="no"), "aov16 must be .*; got 'no'"),
        (DmineRegression(groups="no"), "groups must be .*; got 'no'"),
        (DmineRegression(groups={"linear": {}}), "'linear', which is not a class input"),
        (DmineRegression(groups={"job": {"a": 1, None: 1}}), "omits 'b', 'c'"),
    ],
)
def test_bad_options_are_named(model, message):
    with pytest.raises(ValueError, match=message):
        model.fit(X, binary)


@pytest.mark.parametrize("kind", [DMNeural, DmineRegression])
def test_three_classes_are_refused(kind):
    with pytest.raises(ValueError, match=r"'RESP' has '0', '1', '2'.*NetworkClassifier"):
        kind().fit(X, (binary + (X.linear > 60)).rename("RESP"))
