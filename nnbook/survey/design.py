"""The networks' inputs for a survey, and the change in their output for one answer step."""

from collections.abc import Callable, Hashable, Mapping, Sequence

import numpy as np
import pandas as pd

from nnbook.network.activations import Array
from nnbook.survey.answers import Question
from nnbook.survey.screening import group_items

# A kind of missing value gets an indicator input at this count and share of the respondents.
MIN_INDICATOR_COUNT, MIN_INDICATOR_SHARE = 10, 0.05
MIN_RATED_SHARE = 0.6  # an item rated by fewer enters as a residual


def align_scales(items: Sequence[Question], overall: Question) -> tuple[list[Question], Question]:
    """Orient scales with no known best end from the data, so that reversing one changes nothing.

    The overall question follows the directed items, or else its skew. The items then follow it.
    """

    def align_scale(question: Question, reference: Array | None) -> Question:
        if question.is_directed:
            return question
        rated = ~np.isnan(question.steps)
        steps = question.steps[rated]
        off_centre = steps - (steps.min() + steps.max()) / 2
        covariance = 0.0 if reference is None else np.cov(steps, reference[rated])[0, 1]
        criteria = np.r_[covariance, off_centre.mean(), off_centre].round(9)
        return question.invert_scale() if criteria[np.flatnonzero(criteria)[0]] < 0 else question

    directed = [np.nan_to_num(q.steps - np.nanmean(q.steps)) for q in items if q.is_directed]
    overall = align_scale(overall, np.sum(directed, axis=0) if directed else None)
    return [align_scale(item, overall.steps) for item in items], overall


def impute_missing(steps: Array) -> Array:
    """Predict each missing step from the respondent's other answers, by iterated ridge regression.

    A constant would flatten the item's slope, and move its effect to correlated items.
    """
    is_missing, means = np.isnan(steps), np.nanmean(steps, axis=0)
    centred = np.nan_to_num(steps - means)
    for _ in range(3):
        for j in np.flatnonzero(is_missing.any(axis=0)):
            others = np.insert(np.delete(centred, j, axis=1), 0, 1, axis=1)
            A, y = others[~is_missing[:, j]], centred[~is_missing[:, j], j]
            slopes = np.linalg.solve(A.T @ A + 5 * np.eye(A.shape[1]), A.T @ y)
            centred[is_missing[:, j], j] = others[is_missing[:, j]] @ slopes
    return np.where(is_missing, centred + means, steps)


def build_residual_matrix(ratings: Array, rated: Array) -> Array:
    """Return the matrix that replaces each rarely rated driver by its residual on the others.

    Imputed values only repeat the other answers, whose effect would be credited to the driver.
    """
    residual_matrix, covariance = np.eye(len(ratings)), np.atleast_2d(np.cov(ratings))
    for j in np.flatnonzero(rated < MIN_RATED_SHARE):
        is_predictor = rated > rated[j]
        predictor_covariance = covariance[np.ix_(is_predictor, is_predictor)]
        residual_matrix[j, is_predictor] = (
            -np.linalg.pinv(predictor_covariance) @ covariance[is_predictor, j]
        )
    return residual_matrix


class Design:
    """Standardised inputs, one respondent to a column: a row per driver, then per indicator.

    Drivers are in order of name, so that the order of the table's columns changes nothing.
    """

    def __init__(
        self,
        items: Sequence[Question],
        overall: Question,
        together: Mapping[Hashable, Sequence[Hashable]],
    ) -> None:
        items, overall = align_scales(sorted(items, key=lambda item: str(item.name)), overall)
        self.items, self.overall = items, overall
        self.is_two_sided = not all(item.is_directed for item in items)
        self.steps = pd.DataFrame({item.name: item.steps for item in items})
        groups = group_items(self.steps, together)
        self.names = sorted(groups, key=str)
        averaging = np.array([self.steps.columns.isin(groups[name]) for name in self.names])
        averaging = averaging / averaging.sum(axis=1, keepdims=True)

        steps = self.steps.to_numpy()
        self.ratings = ratings = averaging @ impute_missing(steps).T
        self.rated = averaging @ ~np.isnan(steps).T
        self.residual_matrix = build_residual_matrix(ratings, self.rated.mean(axis=1))
        min_count = max(MIN_INDICATOR_COUNT, MIN_INDICATOR_SHARE * len(steps))
        indicators = [
            item.missing_kinds == kind
            for item in items
            for kind in pd.unique(item.missing_kinds)
            if kind and (item.missing_kinds == kind).sum() >= min_count
        ]
        raw = np.vstack([self.residual_matrix @ ratings, *indicators, overall.steps])
        self.spread = np.maximum(raw.std(axis=1), 1e-9)
        self.data = (raw - raw.mean(axis=1, keepdims=True)) / self.spread[:, None]

        # How far each driver moves for each respondent. Missing and end answers do not move.
        top_steps = np.array([len(item.levels) - 1 for item in items])
        self.moves = [averaging @ (steps < top_steps).T]
        if self.is_two_sided:
            self.moves.append(-(averaging @ (steps > 0).T))

    def compute_gains(self, predict: Callable[[Array], Array], weight: Array) -> Array:
        """Return the mean change in overall steps for a step in each driver, among its raters.

        `predict` gives a row for each network, and `weight` a count for each respondent; their
        leading axes broadcast. The result's last axis is the driver.
        """
        X, drivers = self.data[:-1], slice(len(self.names))
        before, gains = predict(X), []
        # A one-sided gain counts respondents already at the top; a two-sided one only moves.
        counts = np.abs(self.moves).sum(axis=0) if self.is_two_sided else self.rated
        for j, direction in enumerate(self.residual_matrix.T / self.spread[drivers]):
            change = 0
            for sign, move in zip((1, -1), self.moves, strict=False):
                moved = X.copy()
                moved[drivers] += np.outer(direction, move[j])
                change = change + sign * (predict(moved) - before)
            gains.append((change * weight).sum(axis=-1) / np.maximum(weight @ counts[j], 1e-9))
        return np.stack(gains, axis=-1) * self.spread[-1]
