"""Ranking accuracy and interval coverage of `drivers`.

Run: python -m benchmarks.survey_truth [SURVEY_COUNT]
Simulated surveys of 200 respondents, a third with each true shape.
"""

import sys

import pandas as pd
from sklearn.utils.parallel import Parallel, delayed

from nnbook import datasets, survey
from nnbook.datasets.surveys import SHAPES

FIRST_SEED = 5000  # Disjoint from the seeds on which the interval method was tuned.
TOGETHER = {"representative": ["conduct", "result", "communication", "requests"]}


def run_trial(k: int) -> dict[str, object]:
    shape, together = SHAPES[k % 3], TOGETHER if k % 2 else None
    table = datasets.survey(seed=FIRST_SEED + k, shape=shape, quota=False)
    result = survey.drivers(table, "overall", together=together, seed=k)
    estimates = result.table
    truth = datasets.survey_truth(shape, together=together).share[estimates.index]
    best = result.search.networks.error[result.panel.index].idxmin()
    methods = {
        "best network": survey.shares(result.panel).loc[best],
        "representative": survey.shares(result.panel).loc[result.representative],
        "median share": estimates.share,
        "regression": estimates.regression,
    }
    covered, top = truth.between(estimates.low, estimates.high), truth.idxmax()
    return {
        "shape": shape,
        "drivers": len(estimates),
        **{f"top driver right: {name}": shares.idxmax() == top for name, shares in methods.items()},
        **{
            f"mean share error: {name}": (shares - truth).abs().mean()
            for name, shares in methods.items()
        },
        "covered: all items": covered.mean(),
        "covered: true top driver": covered[top],
        "covered: reported top driver": covered.iloc[0],
        "mean width": (estimates.high - estimates.low).mean(),
    }


def main(survey_count: int = 204) -> None:
    trials = pd.DataFrame(Parallel(n_jobs=2)(delayed(run_trial)(k) for k in range(survey_count)))
    scores = trials.drop(columns=["shape", "drivers"])
    parts = [scores.groupby(trials[by]).mean().T for by in ("drivers", "shape")]
    print(f"{survey_count} surveys; by number of drivers, and by true shape")
    print(pd.concat([scores.mean().rename("all"), *parts], axis=1).round(3).to_string())


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
