"""Finding the nnbook models, and so the priors, inside scikit-learn's meta-estimators."""

from typing import Any

import numpy as np
from sklearn.pipeline import Pipeline

from nnbook.models.base import TableClassifier
from nnbook.network.activations import Array

# By name, because importing sklearn.ensemble is slow. These return their inner model's predictions.
INNER_MODELS = {
    "BaseSearchCV": "best_estimator_",
    "BaseThresholdClassifier": "estimator_",
    "FrozenEstimator": "estimator",
    "RFE": "estimator_",
}
# These return the mean of their members' probabilities.
AVERAGING_ENSEMBLES = {"VotingClassifier", "BaggingClassifier"}


def is_classifier(model: Any) -> bool:
    return hasattr(model, "classes_") or hasattr(model, "predict_proba")


def get_class_names(model: Any) -> set[str]:
    return {base.__name__ for base in type(model).__mro__}


def get_final_estimator(model: Any) -> Any:
    """Return the estimator that makes the predictions of a pipeline, search or similar wrapper."""
    if isinstance(model, Pipeline):
        return get_final_estimator(model[-1])
    for name in get_class_names(model) & INNER_MODELS.keys():
        if hasattr(model, INNER_MODELS[name]):
            return get_final_estimator(getattr(model, INNER_MODELS[name]))
    return model


def find_class_mix(model: Any) -> tuple[Any, Any]:
    """Return a classifier's priors and training shares in `classes_` order, or None if unknown."""
    final = get_final_estimator(model)
    if isinstance(final, TableClassifier):
        order = [final.target_.levels.index(label) for label in final.classes_]
        return None if final.priors_ is None else final.priors_[order], final.sample_shares_[order]
    if hasattr(final, "final_estimator_"):  # a stacking ensemble
        return find_class_mix(final.final_estimator_)
    if not get_class_names(final) & AVERAGING_ENSEMBLES:
        return None, None
    priors, shares = zip(*map(find_class_mix, final.estimators_), strict=True)
    if not all(is_same_prior(priors[0], other) for other in priors):
        raise ValueError(
            f"The members of this {type(final).__name__} have different priors, so the mean of "
            "their probabilities describes no population. Give all the same priors, or none."
        )
    known = [values for values in shares if values is not None]
    return priors[0], np.mean(known, axis=0) if known else None


def is_same_prior(first: Array | None, second: Array | None) -> bool:
    if first is None or second is None:
        return first is second
    return np.allclose(first, second, rtol=1e-6, atol=0)
