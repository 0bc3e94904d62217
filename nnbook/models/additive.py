"""What DMNeural and Dmine share: both sum their terms into one number, and then apply a link."""

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.utils import Tags

from nnbook._utils.messages import format_values
from nnbook.models.base import TableClassifier, TableModel, TableRegressor
from nnbook.network.activations import ACTIVATIONS, Array
from nnbook.network.losses import compute_bernoulli_loss
from nnbook.preprocessing.samples import Sample

# Enterprise Miner's cut-off, at which a probability is within 1e-10 of 0 or 1.
MAX_LOGIT = 23.0


def fit_logistic(
    F: Array, y: Array, weight: Array, offset: Array | float, start: Array, decay: float
) -> Array:
    """Return w for P = logistic(offset + w F), by Newton's method. F's first row is all ones.

    `decay` penalizes the other weights, so that they stay finite when the classes are separable.
    """
    penalty = np.r_[0, np.full(len(F) - 1, decay)]

    def evaluate(w: Array) -> tuple[float, Array]:
        """Return the objective and the probabilities."""
        losses, delta = compute_bernoulli_loss(ACTIVATIONS["logistic"], offset + w @ F, y, True)
        return losses @ weight + penalty @ w**2 / 2, y + delta

    w = start
    loss, p = evaluate(w)
    for _ in range(50):
        gradient = F @ (weight * (y - p)) - penalty * w
        hessian = (F * (weight * p * (1 - p))) @ F.T + np.diag(penalty + 1e-9)
        step = np.linalg.solve(hessian, gradient)
        if gradient @ step < 1e-4:  # so close that the last step needs no line search
            return w + step
        while (trial := evaluate(w + step))[0] > loss:
            step /= 2
        w, (loss, p) = w + step, trial
    return w


class AdditiveModel(TableModel):
    """A subclass supplies `_compute_total`: a logit, or the standardized interval target."""

    def _predict_block(self, block: Sample) -> Array:
        return self._apply_link(self._compute_total(block))

    def _compute_total(self, block: Sample) -> Array:
        raise NotImplementedError

    def _encode_target(self, sample: Sample) -> Array:
        raise NotImplementedError

    def _apply_link(self, total: Array) -> Array:
        raise NotImplementedError


class AdditiveClassifier(AdditiveModel, TableClassifier):
    def _fit_target(self, y: pd.Series, weight: Array | None, is_encoded: bool) -> None:
        super()._fit_target(y, weight, is_encoded)
        if len(self.target_.levels) > 2:
            raise ValueError(
                f"Only binary classification is supported by {type(self).__name__}, and the target "
                f"{self.target_.name!r} has {format_values(self.target_.levels)}. Merge them "
                "into two levels, or use NetworkClassifier."
            )

    def _encode_target(self, sample: Sample) -> Array:
        return sample.y.astype(float)

    def _apply_link(self, total: Array) -> Array:
        return expit(np.outer([-1, 1], total.clip(-MAX_LOGIT, MAX_LOGIT)))

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags


class AdditiveRegressor(AdditiveModel, TableRegressor):
    def _encode_target(self, sample: Sample) -> Array:
        return (sample.y - self.target_.centre) / self.target_.scale

    def _apply_link(self, total: Array) -> Array:
        return self.target_.centre + self.target_.scale * total[None]
