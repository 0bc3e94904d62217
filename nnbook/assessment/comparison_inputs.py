"""What `compare` needs from each model: every row's losses and score, on one common scale."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.exceptions import NotFittedError

from nnbook._utils.labels import normalize_label
from nnbook._utils.messages import format_values
from nnbook.assessment.outcomes import (
    Outcomes,
    find_event_index,
    is_ranked,
    read_ranks,
    validate_event_rate,
)
from nnbook.assessment.wrapped_models import find_class_mix, get_final_estimator, is_same_prior
from nnbook.models import metrics
from nnbook.models.base import TableClassifier
from nnbook.models.decisions import (
    Profit,
    adjust_probabilities,
    compute_class_shares,
    read_priors,
    read_profit,
)
from nnbook.network.activations import Array
from nnbook.preprocessing.levels import sort_levels
from nnbook.preprocessing.tables import as_numbers
from nnbook.preprocessing.targets import ClassTarget


class Evaluation(NamedTuple):
    """Each row's term in each metric that is a mean, and the score that ranks the rows."""

    terms: metrics.Terms
    score: Array | None


def call_model(name: Any, model: Any, method: str, X: Any, selected: Array) -> Array:
    """Return the model's output for the selected rows. An error names the model."""
    try:
        output = np.asarray(getattr(model, method)(X))[selected]
    except NotFittedError as error:
        raise NotFittedError(f"The model {name!r} is not fitted. Call its fit first.") from error
    except ValueError as error:
        raise ValueError(f"The model {name!r} cannot score X. {error}") from error
    if output.dtype.kind == "f" and not np.isfinite(output).all():
        raise ValueError(
            f"The model {name!r} predicts {output[~np.isfinite(output)][0]} for some rows. "
            "Drop those rows from X and y, or correct the model."
        )
    return output


class IntervalTask:
    """An interval target. It has lift only if it is an amount, never below zero."""

    priors = indices = levels = None

    def __init__(self, y: pd.Series) -> None:
        self.values = as_numbers(y, str(y.name))
        is_amount = self.values.min() >= 0 and self.values.any()
        self.outcomes = Outcomes(str(y.name), None, self.values) if is_amount else None

    def evaluate(self, name: Any, model: Any, X: Any, selected: Array) -> Evaluation:
        predicted = call_model(name, model, "predict", X, selected).astype(float)
        if predicted.size != len(self.values):
            raise ValueError(f"The model {name!r} predicts several targets. Compare one at a time.")
        terms = metrics.compute_interval_terms(predicted.ravel(), self.values)
        del terms["average_error"]  # models with different loss functions have no common deviance
        return Evaluation(terms, predicted.ravel())


class ClassTask:
    """A class target. With priors, every model's probabilities are adjusted to the population."""

    def __init__(
        self,
        models: Mapping[Any, Any],
        y: pd.Series,
        prior: Any,
        event: Any,
        trained_at: Mapping[Any, Any],
        profit: Profit | None,
    ) -> None:
        self.levels = find_shared_levels(models)
        self.keys = [normalize_label(level) for level in self.levels]
        self.indices = ClassTarget(str(y.name), tuple(self.levels)).read(y)
        self.shares = compute_class_shares(self.indices, len(self.levels))
        self.model_priors: dict[Any, Array] = {}
        self.model_shares: dict[Any, Array] = {}
        for name, model in models.items():
            priors, shares = (
                (None, None) if name in trained_at and prior is not None else find_class_mix(model)
            )
            if priors is not None:
                self.model_priors[name] = self.reorder(priors, model.classes_)
            if shares is not None:
                self.model_shares[name] = self.reorder(shares, model.classes_)
        self.event: int | None = None
        self.level_values: Array | None = None
        self.outcomes = self.read_outcomes(models, y, event)
        self.priors = self.find_shared_priors() if prior is None else self.read_shares(prior)
        self.trained_at = {name: self.read_shares(shares) for name, shares in trained_at.items()}
        self.profit = None if profit is None else read_profit(profit, self.levels).to_numpy()
        if self.trained_at and self.priors is None:
            raise ValueError("trained_at needs a population to adjust to. Pass prior= as well.")

    def read_outcomes(self, models: Mapping[Any, Any], y: pd.Series, event: Any) -> Outcomes | None:
        """Also set `level_values`, by which rows are ranked. A nominal target has none."""
        name = str(y.name)
        if event is not None or len(self.levels) == 2:
            self.event = find_event_index(name, self.levels, event)
            self.level_values = 1.0 * (np.arange(len(self.levels)) == self.event)
            if self.shares[self.event] in (0, 1):
                raise ValueError(
                    f"{name!r} is {format_values([self.levels[self.event]])} in "
                    f"{'every' if self.shares[self.event] else 'no'} row. "
                    "Pass rows with both events and non-events."
                )
            return Outcomes(name, self.levels[self.event], self.level_values[self.indices])
        values = self.rank_levels(models, y)
        if values is None or values.min() < 0 or not values[self.indices].any():
            return None
        self.level_values = values
        return Outcomes(name, None, values[self.indices])

    def rank_levels(self, models: Mapping[Any, Any], y: pd.Series) -> Array | None:
        """Numbers stand for themselves, and other ordered levels count 0, 1, 2, ..."""
        orders = [
            final.levels_
            for final in map(get_final_estimator, models.values())
            if isinstance(final, TableClassifier) and final.target_.ordinal
        ]
        if isinstance(y.dtype, pd.CategoricalDtype) and y.cat.ordered:
            orders = [y.cat.categories]
        levels = pd.Series(self.levels)
        if orders:
            order = {normalize_label(level): level for level in orders[0]}
            if not set(self.keys) <= set(order):
                return None
            dtype = pd.CategoricalDtype(list(order.values()), ordered=True)
            levels = pd.Series([order[key] for key in self.keys], dtype=dtype)
        return read_ranks(levels) if is_ranked(levels, len(levels)) else None

    def reorder(self, values: Array, levels: Any) -> Array:
        """Reorder values from the order of `levels` to that of `self.levels`."""
        keys = [normalize_label(level) for level in levels]
        return values[[keys.index(key) for key in self.keys]]

    def read_shares(self, value: Any) -> Array:
        """From a dict of shares, or from the event's rate, the other levels keeping their ratio."""
        if hasattr(value, "items"):
            return read_priors(value, self.levels)
        rate = validate_event_rate(value)
        if self.event is None or not self.shares.all():
            raise ValueError(f"Give a dict with each level's share: {format_values(self.levels)}.")
        shares = self.shares * (1 - rate) / (1 - self.shares[self.event])
        shares[self.event] = rate
        return shares

    def find_shared_priors(self) -> Array | None:
        first, expected = next(iter(self.model_priors.items()), (None, None))
        for name, priors in self.model_priors.items():
            if not is_same_prior(priors, expected):
                raise ValueError(
                    f"The models {first!r} and {name!r} have different priors, {expected} and "
                    f"{priors}. Say which population to compare them in, with prior=..."
                )
        return expected

    def get_class_mix(self, name: Any) -> Array:
        """Return the class shares for which a model's probabilities are calibrated.

        Other libraries' models do not record them. They are assumed to share the training rows of
        the first nnbook model or, with none, to have the class shares of these rows.
        """
        for source in (self.trained_at, self.model_priors, self.model_shares):
            if name in source:
                return source[name]
        if not self.model_shares and not self.shares.all():
            raise ValueError(
                f"These rows lack a level, so the class shares that {name!r} was trained on cannot "
                "be inferred from them. Give them, with trained_at=..."
            )
        return next(iter(self.model_shares.values()), self.shares)

    def evaluate(self, name: Any, model: Any, X: Any, selected: Array) -> Evaluation:
        if not hasattr(model, "predict_proba"):
            return self.evaluate_labels(name, model, X, selected)
        P = self.reorder(call_model(name, model, "predict_proba", X, selected).T, model.classes_)
        P = P.astype(float)
        if self.priors is not None:
            P = adjust_probabilities(P, self.priors / self.get_class_mix(name))
        terms = metrics.compute_class_terms(P, self.indices, self.profit)
        return Evaluation(terms, None if self.level_values is None else self.level_values @ P)

    def evaluate_labels(self, name: Any, model: Any, X: Any, selected: Array) -> Evaluation:
        """A model with no probabilities can rank rows, but cannot be adjusted to priors."""
        labels = pd.Series(call_model(name, model, "predict", X, selected))
        predicted = ClassTarget(str(name), tuple(self.levels)).read(labels)
        one_hot = 1.0 * (np.arange(len(self.levels))[:, None] == predicted)
        is_wrong = metrics.compute_class_terms(one_hot, self.indices)["misclassification"]
        score = None if self.level_values is None else self.level_values[predicted]
        if self.event is not None and hasattr(model, "decision_function"):
            margins = call_model(name, model, "decision_function", X, selected).T
            margins = np.array([-margins, margins]) if margins.ndim == 1 else margins
            score = self.reorder(margins, model.classes_)[self.event]
        return Evaluation({"misclassification": is_wrong} if self.priors is None else {}, score)


def find_shared_levels(models: Mapping[Any, Any]) -> list[Any]:
    levels = {}
    for name, model in models.items():
        if not hasattr(model, "classes_"):
            raise NotFittedError(f"The model {name!r} has no classes_. Call its fit first.")
        levels[name] = sort_levels(pd.Series(model.classes_).tolist())
    first, expected = next(iter(levels.items()))
    for name, actual in levels.items():
        if list(map(normalize_label, actual)) != list(map(normalize_label, expected)):
            raise ValueError(
                f"The model {first!r} predicts {format_values(expected)}, but {name!r} predicts "
                f"{format_values(actual)}. Compare models of one target."
            )
    return expected
