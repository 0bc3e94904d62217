"""Write a small file of each kind of model, in a new directory for the installed format version."""

from pathlib import Path

import pandas as pd

import nnbook

ROOT = Path(__file__).parent


def write_model_files(directory):
    directory.mkdir()  # fails if it exists: a released version's files must never be rewritten
    rows = pd.read_csv(ROOT / "rows.csv")
    rows.loc[5, "age"] = 9999
    X, priors = rows[["age", "area"]], {1: 0.1, 0: 0.9}
    grown = {"activations": ("sine",), "max_units": 2, "starts": 1, "max_iter": 3}
    models = [
        nnbook.NetworkClassifier(hidden=2, solver="descent", starts=2, max_iter=2, priors=priors),
        nnbook.NetworkRegressor("nrbfun", hidden=2, starts=1, max_iter=2),
        nnbook.AutoNeural(**grown),
        nnbook.AutoNeuralRegressor(**grown),
        nnbook.DMNeural(priors=priors),
        nnbook.DMNeuralRegressor(),
        nnbook.DmineRegression(),
        nnbook.DmineRegressor(),
    ]
    scores, new_rows = [], pd.read_csv(ROOT / "new_rows.csv")
    for model in models:
        kind = type(model).__name__
        model.fit(X, rows.spend if kind.endswith("Regressor") else rows.RESP)
        nnbook.save(model, directory / f"{kind}.json")
        scores.append(nnbook.score(model, new_rows).filter(regex="^P_").add_prefix(f"{kind} "))
    pd.concat(scores, axis="columns").to_csv(directory / "scores.csv", index=False)


if __name__ == "__main__":
    from nnbook.export.model_file import VERSION

    write_model_files(ROOT / f"version_{VERSION}")
