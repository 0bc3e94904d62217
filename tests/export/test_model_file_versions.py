"""Files of every format version load, and score as they did in the release that wrote them."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone

import nnbook
from nnbook import load, save, score, score_code
from nnbook.export.model_file import VERSION
from nnbook.export.schema import MODELS

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

ROOT = Path(__file__).parent / "model_files"
# Ordinary rows, and then missing values, unseen levels and extreme values.
NEW_ROWS = pd.read_csv(ROOT / "new_rows.csv")


@pytest.mark.parametrize("version", range(1, VERSION + 1))
@pytest.mark.parametrize("kind", MODELS)
def test_a_saved_model_scores_as_when_it_was_written(kind, version, tmp_path):
    directory = ROOT / f"version_{version}"
    expected = pd.read_csv(directory / "scores.csv").filter(regex=f"^{kind} ")
    model = load(directory / f"{kind}.json")
    assert type(model) is getattr(nnbook, kind)
    assert clone(model).scaling == ("standard" if version == 1 else "robust")
    save(model, tmp_path / "again.json")
    module = {}
    exec(score_code(model), module)
    for scores in (
        score(model, NEW_ROWS),
        score(load(tmp_path / "again.json"), NEW_ROWS),
        pd.DataFrame(map(module["score"], NEW_ROWS.to_dict("records"))),
    ):
        actual = scores.filter(regex="^P_").add_prefix(f"{kind} ")
        pd.testing.assert_frame_equal(actual, expected, rtol=1e-7, atol=1e-12)


@pytest.mark.parametrize("kind", ["NetworkClassifier", "NetworkRegressor"])
def test_a_version_1_checkpoint_resumes(kind):
    model, rows = load(ROOT / "version_1" / f"{kind}.json"), pd.read_csv(ROOT / "rows.csv")
    before = model.starts_
    model.resume(rows, rows[model.target_.name], max_iter=9)
    assert (model.starts_.iterations == 9).all()
    assert (model.starts_.valid_error < before.valid_error).all()
    if kind == "NetworkClassifier":  # gradient descent ends where that release would have
        expected = np.loadtxt(ROOT / "version_1" / "resumed_weights.txt")
        np.testing.assert_allclose(model.W_, expected, rtol=1e-9)
