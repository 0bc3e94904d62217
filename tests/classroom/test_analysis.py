"""`Analysis`, which does the work of the own-data screens without widgets."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from nnbook import NetworkClassifier, datasets, load, read_table, score
from nnbook.classroom.analysis import MODELS, Analysis, Plan
from nnbook.classroom.project.results import render_chart


@pytest.mark.parametrize("target", ["RESP", "CRED", "EDUC"])
@pytest.mark.filterwarnings("ignore::nnbook.DataWarning")
def test_every_model_fits_and_saves_for_each_target_type(target, tmp_path):
    table = datasets.response(120)[["AGE", "CRED", "RESP", "RESTYPE", "EDUC"]]
    event = {"EDUC": "graduate"}.get(target)
    decision_options = {} if target == "CRED" else {"rate": 0.1, "payoffs": (5, -1)}
    models = [name for name in MODELS if not (event and name.upper().startswith("DM"))]
    analysis = Analysis(table, Plan(target, event, models=models, **decision_options))
    assert np.isfinite(analysis.comparison.statistics["squared_error"]).all()
    assert render_chart(analysis).startswith(b"\x89PNG")
    for name in models:
        model_path = analysis.save(tmp_path / f"{name}.csv", name)[1]
        assert_frame_equal(score(load(model_path), table), analysis.scores(name))


def test_rate_multiplies_the_odds_by_the_ratio_of_population_to_sample_odds():
    table = datasets.response(600)[["AGE", "CRED", "RESP"]]
    analysis = Analysis(table, Plan("RESP", rate=0.05, models=[]))
    unadjusted = Analysis(table, Plan("RESP", models=[])).scores()["P_RESP1"]
    adjusted, sample_rate = analysis.scores()["P_RESP1"], analysis.train.y.mean()
    expected_ratio = (0.05 / 0.95) / (sample_rate / (1 - sample_rate))
    odds_ratio = (adjusted / (1 - adjusted)) / (unadjusted / (1 - unadjusted))
    np.testing.assert_allclose(odds_ratio, expected_ratio, rtol=1e-9)


def test_interrupted_fit_stops_the_analysis(monkeypatch):
    fit, steps = NetworkClassifier.fit, []

    def fit_until_interrupted(model, *args, **kwargs):
        fit(model, *args, **kwargs).interrupted_ = model.architecture != "glm"
        return model

    monkeypatch.setattr(NetworkClassifier, "fit", fit_until_interrupted)
    table = datasets.response(100)[["AGE", "RESP"]]
    with pytest.raises(KeyboardInterrupt):
        Analysis(table, Plan("RESP", models=["network", "DMNeural"]), steps.append)
    assert steps[-1] == "Fitting the network"


@pytest.mark.filterwarnings("ignore:With only")
def test_polars_table_gives_the_same_scores_as_pandas():
    polars = pytest.importorskip("polars")
    table = datasets.response(100)[["AGE", "CRED", "RESP"]].reset_index(drop=True)
    plan = Plan("RESP", models=[])
    actual = Analysis(polars.DataFrame(table.to_dict("list")), plan).scores()
    assert_frame_equal(actual, Analysis(table, plan).scores(), check_dtype=False)


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (Plan("y", models=["forest"]), "no model 'forest'"),
        (Plan("y", roles={"z": "id"}), "no column 'z'"),
        (Plan("y", roles={"x": "rejected"}), "at least one input"),
        (Plan("x", rate=0.1), "interval target"),
    ],
)
def test_invalid_plan_raises(plan, message):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"x": rng.normal(size=60), "y": rng.integers(2, size=60)})
    with pytest.raises(ValueError, match=message):
        Analysis(table, plan)


@pytest.mark.parametrize(
    ("name", "plan", "expected_unused"),
    [
        ("coil2000", Plan("CARAVAN"), ["split"]),
        ("bank_marketing", Plan("y", roles={"duration": "rejected"}), ["duration"]),
        ("taiwan_default", Plan("default"), ["ID"]),
        ("german_credit", Plan("creditability", "bad"), []),
        ("datacar", Plan("numclaims"), ["exposure", "clm", "claimcst0"]),
        ("sfo_2017", Plan("Q7ALL"), None),
        ("concrete", Plan("strength"), []),
    ],
)
@pytest.mark.filterwarnings("ignore::nnbook.DataWarning")
def test_real_tables_are_analysed_with_default_roles(reference, name, plan, expected_unused):
    path = reference / "data" / f"{name}.csv.gz"
    table = read_table(path, quiet=True)
    if name == "sfo_2017":
        ratings = [column for column in table if column.startswith("Q")]
        table = read_table(path, missing=dict.fromkeys(ratings, (0, 6)), quiet=True)
        assert set(table["Q7ALL"].dropna()) == {1, 2, 3, 4, 5}
    analysis = Analysis(table, plan)
    unused = analysis.roles.index[~analysis.roles.role.isin(["input", "target"])].tolist()
    assert "RESPNUM" in unused if expected_unused is None else unused == expected_unused
    assert np.isfinite(analysis.scores().iloc[:, 0]).sum() == len(table)
    statistics = analysis.comparison.statistics.loc["network"]
    if analysis.is_classification:
        assert statistics.auc > 0.65
    else:
        assert statistics.squared_error < analysis.test.y.var()
