"""Polars and Arrow tables, scikit-learn's meta-estimators, and many-level categories."""

import pickle
import tracemalloc

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from sklearn.base import clone
from sklearn.ensemble import BaggingClassifier, VotingClassifier
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import nnbook
from nnbook import NetworkClassifier, compare, fit_statistics, score, score_code
from nnbook.network import ACTIVATIONS
from nnbook.preprocessing import inputs

rng = np.random.default_rng(0)
X = pd.DataFrame({"a": rng.normal(size=900), "b": rng.normal(5, 9, 900)})
latent = 2 * X.a + rng.logistic(size=900)
binary = (latent > 0).astype(int).rename("RESP")
LEVELS = ["low", "medium", "high"]
graded = pd.cut(latent, [-np.inf, -1, 1, np.inf], labels=LEVELS)
MIXED = X.assign(store=pd.Categorical(rng.integers(40, size=900).astype(str)))
PRIORS, MAIL = {1: 0.05, 0: 0.95}, {"mail": {1: 9, 0: -1}, "skip": {1: 0, 0: 0}}
QUICK = {"starts": 2, "max_iter": 5}
CONVERTERS = {
    "polars": pl.from_pandas,
    "arrow": pa.Table.from_pandas,
    "arrow-backed pandas": lambda df: pa.Table.from_pandas(df).to_pandas(
        types_mapper=pd.ArrowDtype
    ),
}


@pytest.mark.parametrize("convert", CONVERTERS.values(), ids=CONVERTERS)
def test_other_table_libraries_are_matched_by_name(convert):
    expected = NetworkClassifier(**QUICK).fit(MIXED, binary)
    target = convert(binary.to_frame())
    actual = NetworkClassifier(**QUICK).fit(convert(MIXED), target)
    reordered = convert(MIXED[["store", "b", "a"]].assign(extra=1))
    for model in (actual, expected):
        pd.testing.assert_frame_equal(score(model, reordered), score(expected, MIXED))
        statistics = compare({"m": model}, reordered, target["RESP"], resamples=20).statistics
        assert statistics.average_error.item() == pytest.approx(
            fit_statistics(expected, MIXED, binary).average_error
        )
    with pytest.raises(ValueError, match="needs the column 'b'"):
        actual.predict(convert(MIXED.rename(columns={"b": "c"})))


@pytest.mark.parametrize(
    "model",
    [
        NetworkClassifier(priors=PRIORS, **QUICK),
        nnbook.DMNeural(add="probability"),
        nnbook.DmineRegression(priors=PRIORS),
        make_pipeline(FunctionTransformer(), NetworkClassifier(priors=PRIORS, **QUICK)),
        LogisticRegression(),
    ],
)
def test_fit_statistics_and_compare_agree(model):
    model = clone(model).fit(X[:200], binary[:200])
    actual = fit_statistics(model, X[200:], binary[200:], profit=MAIL)
    expected = compare({"m": model}, X[200:], binary[200:], profit=MAIL, resamples=20).statistics
    np.testing.assert_allclose(actual, expected.loc["m", actual.index])


def test_population_statistics_equal_scikit_learns_weighted_ones():
    model = NetworkClassifier(priors=PRIORS, **QUICK).fit(X, binary)
    weight = binary.map(PRIORS) / binary.map(binary.value_counts())
    expected = log_loss(binary, model.predict_proba(X), sample_weight=weight)
    assert fit_statistics(model, X, binary).average_error == pytest.approx(expected)
    unadjusted = log_loss(binary, model.predict_proba(X, adjusted=False))
    assert fit_statistics(model, X, binary, adjusted=False).average_error == pytest.approx(
        unadjusted
    )


@pytest.mark.parametrize(
    "wrap",
    [
        lambda model: VotingClassifier([("a", model), ("b", model)], voting="soft"),
        lambda model: BaggingClassifier(model, 1, bootstrap=False),
        lambda model: FrozenEstimator(clone(model).fit(X, binary.map({0: "no", 1: "yes"}))),
    ],
    ids=["voting", "bagging", "frozen"],
)
def test_priors_inside_a_meta_estimator_apply_once(wrap):
    y, priors = binary.map({0: "no", 1: "yes"}), {"yes": 0.05, "no": 0.95}
    member = NetworkClassifier("glm", priors=priors, starts=1, validation_share=0)
    models = {"wrapper": wrap(member).fit(X, y), "member": clone(member).fit(X, y)}
    expected = fit_statistics(models["member"], X, y)
    for selection in (models, {"wrapper": models["wrapper"]}):
        statistics = compare(selection, X, y, resamples=20).statistics
        np.testing.assert_allclose(statistics.loc["wrapper", expected.index], expected, atol=1e-3)


def test_an_ensemble_whose_members_have_different_priors_is_refused():
    members = [("a", NetworkClassifier(priors=PRIORS, **QUICK)), ("b", LogisticRegression())]
    vote = VotingClassifier(members, voting="soft").fit(X, binary)
    with pytest.raises(ValueError, match=r"members .* have different priors"):
        compare({"vote": vote}, X, binary)


def test_named_levels_survive_scikit_learns_recoding():
    priors = {"low": 0.6, "medium": 0.3, "high": 0.1}
    model = NetworkClassifier("glm", ordinal=LEVELS, priors=priors, starts=1, validation_share=0)
    folds = [(np.arange(450), np.arange(450, 900)), (np.arange(450, 900), np.arange(450))]
    actual = cross_val_predict(model, X, graded, cv=folds, method="predict_proba")
    expected = clone(model).fit(X[:450], graded[:450]).predict_proba(X[450:])
    np.testing.assert_allclose(actual[450:], expected)
    vote = VotingClassifier([("a", model)], voting="soft").fit(X[:450], graded[:450])
    np.testing.assert_allclose(vote.predict_proba(X[450:]), expected)


def test_an_unnamed_order_is_refused_only_where_scikit_learn_recodes_it():
    model = NetworkClassifier(ordinal=True, **QUICK)
    with pytest.raises(ValueError, match=r"recoded the target.*ordinal=\["):
        cross_val_predict(model, X, graded, method="predict_proba")
    codes = graded.cat.codes.to_numpy(dtype=int)
    assert (cross_val_predict(model, X, codes, cv=2) == codes).mean() > 0.5


@pytest.mark.parametrize("name", ["softmax", "sine", "elliott"])
def test_a_builtin_activation_object_equals_its_name(name):
    by_object = clone(NetworkClassifier(activation=ACTIVATIONS[name], **QUICK)).fit(X, binary)
    by_name = NetworkClassifier(activation=name, **QUICK).fit(X, binary)
    assert score_code(pickle.loads(pickle.dumps(by_object))) == score_code(by_name)


def test_a_builtin_activation_object_is_validated_like_its_name():
    with pytest.raises(ValueError, match="softmax of a single unit"):
        NetworkClassifier(hidden=1, activation=ACTIVATIONS["softmax"]).fit(X, binary)


FAMILIES = [
    NetworkClassifier(priors=PRIORS, **QUICK),
    NetworkClassifier(hidden=(3, 2), direct=True, **QUICK),
    NetworkClassifier("nrbfun", direct=True, **QUICK),
    NetworkClassifier("glm", solver="descent", **QUICK),
    nnbook.AutoNeural(["tanh", "direct"], max_units=2, **QUICK),
    nnbook.DMNeural(),
    nnbook.DmineRegression(groups=False),
]


@pytest.mark.parametrize("model", FAMILIES)
def test_level_lookups_equal_dense_columns(model, monkeypatch):
    actual = clone(model).fit(MIXED, binary).predict_proba(MIXED)
    monkeypatch.setattr(inputs, "MAX_DENSE_UNITS", 1000)
    np.testing.assert_allclose(actual, clone(model).fit(MIXED, binary).predict_proba(MIXED), 1e-6)


@pytest.mark.parametrize("model", FAMILIES)
@pytest.mark.filterwarnings("ignore::nnbook.DataWarning")
def test_the_column_predictor_equals_predict_proba(model):
    model = clone(model).fit(MIXED, binary)
    rows = MIXED[:30].assign(store=["new", *MIXED.store[1:30]])
    predict_changed = model.make_column_predictor(rows)
    for name, values in {
        "a": [1e9, np.nan, *X.b[:28] / 9],
        "store": rows.store[::-1].array,
    }.items():
        expected = model.predict_proba(rows.assign(**{name: values}))
        np.testing.assert_allclose(predict_changed(name, values), expected, atol=1e-12)


@pytest.mark.parametrize("model", [NetworkClassifier(max_iter=1), nnbook.DMNeural(stages=1)])
def test_memory_does_not_grow_with_rows_times_levels(model):
    generator = np.random.default_rng(1)
    table = pd.DataFrame({"store": pd.Categorical(generator.integers(300, size=100_000))})
    table["x"] = generator.normal(size=len(table))
    tracemalloc.start()
    try:
        clone(model).fit(table, table.x > generator.normal(size=len(table)))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 100_000 * 300 * 8 / 3
