"""The ROC curve of section 5.4.3 (Table 5.5), and the area under it."""

from typing import Any

import numpy as np
import pandas as pd

from nnbook.assessment.outcomes import read_outcomes, read_scored_rows
from nnbook.assessment.ranking import accumulate_share, rank_scores


def roc_table(y: Any, score: Any, *, prior: Any = None, event: Any = None) -> pd.DataFrame:
    """Tabulate the ROC curve, predicting the event wherever score >= cutoff.

    Parameters
    ----------
    y : array-like
        The target.
    score : array-like
        A number for each row, higher for the event.
    prior : float or dict, optional
        The population's event rate, or each level's share. Rows are weighted to it.
    event : label, optional
        The level that a high score predicts. It may be omitted for 0/1, booleans and yes/no.

    Returns
    -------
    DataFrame
        For an infinite `cutoff` and then each distinct score: `sensitivity` (recall),
        `false_positive_fraction`, `specificity`, and `depth`, the share of rows at or above it.

    Examples
    --------
    >>> roc_table([1, 0, 1], [0.9, 0.8, 0.3]).sensitivity.tolist()
    [0.0, 0.5, 0.5, 1.0]
    """
    target, scores = read_scored_rows(y, score)
    outcomes = read_outcomes(target, event=event, prior=prior)
    ranking = rank_scores(scores, outcomes)
    false_positive, true_positive = ranking.compute_roc()
    columns = {
        "cutoff": np.append(np.inf, ranking.scores),
        "sensitivity": true_positive,
        "false_positive_fraction": false_positive,
        "specificity": 1 - false_positive,
        "depth": accumulate_share(ranking.weight),
    }
    return outcomes.label_table(pd.DataFrame(columns, copy=False))


def auc(y: Any, score: Any, *, prior: Any = None, event: Any = None) -> float:
    """Compute the area under the ROC curve.

    Parameters
    ----------
    y : array-like
        The target.
    score : array-like
        A number for each row, higher for the event.
    prior : float or dict, optional
        The population's event rate, or each level's share. Rows are weighted to it.
    event : label, optional
        The level that a high score predicts. It may be omitted for 0/1, booleans and yes/no.

    Returns
    -------
    float
        The probability that an event outscores a non-event, with ties counted as half.

    Examples
    --------
    >>> auc([1, 0, 1], [0.9, 0.8, 0.3])
    0.5
    """
    target, scores = read_scored_rows(y, score)
    return rank_scores(scores, read_outcomes(target, event=event, prior=prior)).compute_auc()
