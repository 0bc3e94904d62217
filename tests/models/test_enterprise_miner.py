"""Given Enterprise Miner's weights, we reproduce its scores, decisions and fit statistics.

It gives a row with a missing value or an unseen level the base rate, where nnbook imputes, so
scores are compared on the other rows.
"""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from nnbook import NetworkClassifier, NetworkRegressor, fit_statistics, score
from nnbook.models import metrics
from nnbook.preprocessing.inputs import ClassInput, IntervalInput

pytestmark = pytest.mark.filterwarnings("ignore::nnbook.DataWarning")

# The tables that each case holds in full, with the prefix of their stored statistics.
COMPLETE_TABLES = {
    "deli_mlp3": {"train": "_", "inputs": "_V"},
    "deli_autoneural_sine": {"train": "_", "inputs": "_V"},
    "deli_sas_scored_rows": {},
    "donor_priors_profit": {},
    "german_loss_matrix": {"inputs": "_", "test": "_T"},
    "hmeq_missing_inputs": {"train": "_", "inputs": "_V", "test": "_T"},
    "hmeq_ordinal_inputs": {"train": "_", "inputs": "_V", "test": "_T"},
    "house_interval_target": {"train": "_", "inputs": "_V"},
}


class Case:
    def __init__(self, reference, name):
        self.directory, self.name = reference / "enterprise-miner" / name, name
        self.spec = json.loads((self.directory / "model.json").read_text())
        self.target = self.spec["target"]["name"]
        self.inputs = [
            IntervalInput(entry["name"], entry["mean"], entry["std"])
            if entry["level"] == "interval"
            else ClassInput(entry["name"], tuple(entry["levels"]), entry["level"] == "ordinal")
            for entry in self.spec["inputs"]
        ]
        self.model = self.build_model()

    def read_table(self, name):
        return pd.read_csv(self.directory / f"{name}.csv")

    def read_statistics(self):
        return json.loads((self.directory / "sas_fit.json").read_text())

    def build_model(self):
        hidden, output = self.spec["layers"]
        options = {
            "hidden": len(hidden["units"]),
            "activation": hidden["activation"],
            "direct": len(output["sources"]) > len(hidden["units"]),
            "starts": 1,
            "max_iter": 0,
            "scaling": "standard",
        }
        X = self.read_table("inputs")[[entry.name for entry in self.inputs]]
        if self.spec["target"]["level"] == "interval":
            model = NetworkRegressor(**options).fit(X, self.read_table("inputs")[self.target])
            centre, scale = model.target_.centre, model.target_.scale
        else:
            model = NetworkClassifier(**options, **self.get_decision_options())
            model.fit(X, pd.Series(np.arange(len(X)) % 2, name=self.target))
            model.sample_shares_ = np.array(self.spec.get("training_proportions", [1, 1])[::-1])
            centre, scale = 0, 1
        model.inputs_ = self.inputs
        model.network_ = replace(model.network_, inputs=len(model.input_units_))
        units = [unit for entry in self.spec["inputs"] for unit in entry["units"]]
        first = pd.DataFrame(hidden["weights"], hidden["sources"]).loc[units]
        last = pd.DataFrame(output["weights"], output["sources"])[0]
        last = last[hidden["units"] + units * options["direct"]]
        return model.with_weights(
            [
                {"bias": hidden["bias"], "w": first.T},
                {"bias": (output["bias"][0] - centre) / scale, "w": last / scale},
            ]
        )

    def get_decision_options(self):
        levels, options = self.spec["target"]["levels"], {}
        if "priors" in self.spec:
            options["priors"] = dict(zip(levels, self.spec["priors"], strict=True))
        if decisions := self.spec.get("decisions"):
            matrix = decisions["matrix_rows_are_target_levels"]
            matrix = pd.DataFrame(matrix, levels, map(int, decisions["names"]))
            options["profit"] = matrix if decisions["kind"] == "profit" else -matrix
        return options


@pytest.mark.parametrize("name", COMPLETE_TABLES)
def test_scores_and_decisions(reference, name):
    case = Case(reference, name)
    expected = case.read_table("expected")
    actual = score(case.model, case.read_table("inputs"))[expected["_WARN_"].isna()]
    if (loss := f"EL_{case.target}") in expected:
        expected[f"EP_{case.target}"] = -expected[loss]
    assert len(actual) > 0.7 * len(expected)
    np.testing.assert_allclose(
        actual, expected.loc[actual.index, actual.columns], rtol=1e-12, atol=1e-8
    )


@pytest.mark.parametrize("name", [name for name, tables in COMPLETE_TABLES.items() if tables])
def test_the_encoders_match_enterprise_miners(reference, name):
    case = Case(reference, name)
    train = case.read_table(next(iter(COMPLETE_TABLES[name])))
    for expected, spec in zip(case.inputs, case.spec["inputs"], strict=True):
        column = train[expected.name].dropna()
        if isinstance(expected, ClassInput):
            column = column.astype(pd.CategoricalDtype(ordered=expected.ordinal))
        model = NetworkClassifier("glm", starts=1, max_iter=0, scaling="standard")
        [actual] = model.fit(column.to_frame(), np.arange(len(column)) % 2).inputs_
        if isinstance(expected, ClassInput):
            assert actual.keys == expected.keys
            np.testing.assert_allclose(actual.table[:, :-1].T, spec["coding"], atol=1e-8)
        else:
            assert (actual.mean, actual.sd) == pytest.approx((expected.mean, expected.sd), rel=1e-8)


@pytest.mark.parametrize(
    ("name", "table"),
    [(name, table) for name, tables in COMPLETE_TABLES.items() for table in tables],
)
def test_fit_statistics(reference, name, table):
    case = Case(reference, name)
    model, rows, prefix = case.model, case.read_table(table), COMPLETE_TABLES[name][table]
    y = rows[case.target]
    sample = model._read_rows(model._select_rows(rows, y))
    is_imputed = np.any([np.isnan(r) if r.dtype == float else r < 0 for r in sample.readings], 0)
    actual = fit_statistics(model, rows[~is_imputed], y[~is_imputed]) * (~is_imputed).mean()
    actual = actual.drop("absolute_error", errors="ignore")
    if is_imputed.any():
        base_rate = np.array(case.spec["prediction_when_an_input_is_missing_or_unknown"][::-1])
        P = np.tile(base_rate[:, None], is_imputed.sum())
        actual += pd.Series(model._compute_metrics(P, sample.take(is_imputed))) * is_imputed.mean()
    keys = {"average_error": "AVERR", "squared_error": "ASE", "misclassification": "MISC"}
    expected = {
        key: case.read_statistics()[f"{prefix}{keys[key]}_"] for key in keys if key in actual
    }
    if "profit" in actual:
        expected["profit"] = -case.read_statistics()[f"{prefix}ALOSS_"]
    if (name, table) == ("german_loss_matrix", "test"):  # it floors a probability of 2e-12
        assert 0 < actual.pop("average_error") - expected.pop("average_error") < 0.012
    assert actual.to_dict() == pytest.approx(expected, rel=1e-10, abs=1e-8)


def test_fit_statistics_with_priors_and_profit(reference):
    case = Case(reference, "donor_priors_profit")
    rows = pd.read_csv(case.directory / "scored_validate.csv.gz")
    rows = rows.loc[rows.index.repeat(rows.iloc[:, 2])]
    adjusted = np.array([1 - rows.iloc[:, 0], rows.iloc[:, 0]])
    raw = adjusted * (case.model.sample_shares_ / case.model.priors_)[:, None]
    y, matrix = rows.iloc[:, 1].to_numpy(int), case.model._get_profit_matrix()
    before = metrics.compute_class_terms(raw / raw.sum(axis=0), y)
    after = metrics.compute_class_terms(adjusted, y, matrix)
    # Enterprise Miner's misclassification uses adjusted probabilities on unweighted rows.
    actual = metrics.compute_means(before | {"misclassification": after["misclassification"]}, y)
    actual["profit"] = metrics.compute_means(after, y, priors=case.model.priors_)["profit"]
    expected = [
        case.read_statistics()[key] for key in ("_VAVERR_", "_VASE_", "_VMISC_", "_VAPROF_")
    ]
    assert list(actual.values()) == pytest.approx(expected, abs=1e-8)


def test_default_training_comes_close_to_enterprise_miners(reference):
    case = Case(reference, "deli_mlp3")
    train, valid = case.read_table("train"), case.read_table("inputs")
    y, y_val = train.pop(case.target), valid.pop(case.target)
    models = (NetworkClassifier(random_state=seed) for seed in range(21))
    fits = (model.fit(train, y, X_val=valid, y_val=y_val) for model in models)
    assert np.median([fit_statistics(fit, valid, y_val).average_error for fit in fits]) <= 0.125
