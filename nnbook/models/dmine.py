"""Dmine regression (section 5.10): screen by R-square, select forwards, close with a logistic."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import logit

from nnbook._utils.messages import format_values, warn
from nnbook._utils.validation import validate_number
from nnbook.models.additive import (
    AdditiveClassifier,
    AdditiveModel,
    AdditiveRegressor,
    fit_logistic,
)
from nnbook.models.base import ChangePredictor, store_options
from nnbook.models.decisions import Profit
from nnbook.models.dmine_effects import (
    Effect,
    build_design,
    compute_r_square,
    find_effect_spans,
    impute_missing,
    make_aov16_effect,
    make_class_effects,
)
from nnbook.models.dmine_forward import Step, iter_forward_steps
from nnbook.models.network_base import MAX_INPUT_UNITS
from nnbook.network.activations import Array
from nnbook.preprocessing.inputs import ClassInput
from nnbook.preprocessing.samples import Sample, iter_blocks

# Below this F statistic, an effect's coefficients add more variance than the effect explains.
MIN_F_STATISTIC = 2
# The closing logistic's L2 penalty is (this / rows)^2, which matters only on tiny tables.
CLOSING_DECAY_ROWS = 50


class SelectionPath(NamedTuple):
    """Every model of forward selection: the intercept-only model, and then one for each step."""

    candidates: list[Effect]
    steps: list[Step]
    coefficients: Array
    intercepts: Array
    closings: list[tuple[float, float]]


def normalize_target(y: Array, weight: Array) -> tuple[Array, float]:
    """Return y centred and divided by its norm, and that norm. Explained variance is then R²."""
    centred = y - np.average(y, weights=weight)
    norm = float(np.sqrt(weight @ centred**2)) or 1.0
    return centred / norm, norm


class ForwardModel(AdditiveModel):
    min_r2: float
    stop_r2: float
    aov16: bool | str
    groups: bool | Mapping[str, Mapping[Any, Any]]
    flag_gaps: bool

    def least_squares(self, X: Any) -> Array:
        """Predict with the forward regression alone, before a classifier's closing logistic.

        Parameters
        ----------
        X : DataFrame or array-like
            The inputs.

        Returns
        -------
        ndarray of shape (n_rows,)
            The least-squares prediction, in the target's units.
        """
        total = self.intercept_ + self._sum_effects(self._read_sample(self.align_columns(X)))
        return self._apply_link(total)[0] if isinstance(self, AdditiveRegressor) else total

    @property
    def groups_(self) -> dict[str, list[list[Any]]]:
        """For each class input with a Group effect, the levels in each group. None is missing."""
        groups = {}
        for effect in self.screened_:
            encoder = self.inputs_[effect.source]
            if effect.kind == "Group" and isinstance(encoder, ClassInput):
                levels = [None] * encoder.has_missing + [*encoder.levels]
                groups[encoder.name] = [
                    [level for level, k in zip(levels, effect.columns, strict=True) if k == group]
                    for group in range(effect.width - 1)
                ]
        return groups

    def _fit(self, train: Sample, valid: Sample | None, rng: np.random.Generator) -> None:
        self._validate_options()
        self.screened_ = list(self._iter_effects(train))
        path = self._select_forward(self._screen(train), train, self.stop_r2)
        self.steps_, count = self._build_step_table(path), len(path.steps)
        if valid is not None:
            fits = self._predict_path(path.candidates, path.coefficients, path.intercepts, valid)
            errors = [
                self._compute_metrics(self._apply_link(alpha + beta * fit), valid)["average_error"]
                for (alpha, beta), fit in zip(path.closings, fits, strict=True)
            ]
            self.steps_["valid_error"], count = errors[1:], int(np.argmin(errors))
        self.steps_["kept"] = self.steps_.index <= count
        self._store_steps(path, count)
        if not count:
            cause = (
                "None improved on the mean in the validation rows; see steps_."
                if path.steps
                else f"Lower min_r2={self.min_r2!r} or stop_r2={self.stop_r2!r}; see screen_."
            )
            warn(f"No input was selected, so every row gets the same prediction. {cause}")

    def _refit(self, sample: Sample) -> None:
        """Keep the effects, and fit their bins, groups and coefficients to all the rows."""

        def get_key(effect: Effect) -> tuple[int, str]:
            return effect.source, "Class" if effect.columns else effect.kind

        self.screened_ = list(self._iter_effects(sample))
        by_key = {get_key(effect): effect for effect in self.screened_}  # Group replaces Class
        path = self._select_forward([by_key[get_key(old)] for old in self.effects_], sample, 0)
        self._store_steps(path, len(path.steps))

    def _validate_options(self) -> None:
        validate_number("min_r2", self.min_r2, 0, 1, integer=False)
        validate_number("stop_r2", self.stop_r2, 0, 1, integer=False)
        if self.aov16 not in (True, False, "screen"):
            raise ValueError(f"aov16 must be True, False or 'screen'; got {self.aov16!r}.")
        if not isinstance(self.groups, bool | np.bool_ | Mapping):
            raise ValueError(
                f"groups must be True, False or {{column: {{level: group}}}}; got {self.groups!r}."
            )
        classes = [encoder.name for encoder in self.inputs_ if isinstance(encoder, ClassInput)]
        names = self.groups if isinstance(self.groups, Mapping) else {}
        if unknown := [name for name in names if name not in classes]:
            raise ValueError(
                f"groups names {format_values(unknown)}, which is not a class input. "
                f"Choose from: {format_values(classes) or 'none, as every input is a number'}."
            )

    def _iter_effects(self, train: Sample) -> Iterator[Effect]:
        y, weight = self._encode_target(train), train.row_weights
        groups = self.groups if isinstance(self.groups, Mapping) else bool(self.groups)
        for source, (encoder, reading) in enumerate(zip(self.inputs_, train.readings, strict=True)):
            if isinstance(encoder, ClassInput):
                yield from make_class_effects(source, encoder, reading, y, weight, groups)
                continue
            if encoder.sd > 0:
                yield Effect("Var", source, 1)
            if encoder.sd > 0 and self.aov16:
                yield make_aov16_effect(source, impute_missing(encoder, reading))
            if encoder.has_missing and self.flag_gaps:
                yield Effect("Gap", source, 1)

    def _screen(self, train: Sample) -> list[Effect]:
        """Evaluate each effect alone, and return those that go on to forward selection."""
        grouped = {effect.source for effect in self.screened_ if effect.kind == "Group"}
        weight, rows, candidates, class_df = train.row_weights, [], [], 0
        y = normalize_target(self._encode_target(train), weight)[0]
        for effect in self.screened_:
            name = self.inputs_[effect.source].name
            columns, values = effect.encode(self.inputs_, train.readings)
            df, r2 = compute_r_square(columns, values, y, weight, effect.kind in ("Var", "Gap"))
            # Groups chosen from the target have used the degrees of freedom of every level.
            is_specified = isinstance(self.groups, Mapping) and name in self.groups
            used_df = class_df if effect.kind == "Group" and not is_specified else df
            class_df = df
            is_weak = r2 * (weight.sum() - used_df - 1) <= MIN_F_STATISTIC * used_df * (1 - r2)
            is_noise = is_weak and self.min_r2 > 0
            is_replaced = effect.kind == "Class" and effect.source in grouped
            is_excluded = effect.kind == "AOV16" and self.aov16 == "screen"
            passed = df > 0 and r2 >= self.min_r2 and not (is_noise or is_replaced or is_excluded)
            if passed:
                candidates.append(effect)
            rows.append((name, effect.kind, df, r2, passed))
        self.screen_ = pd.DataFrame(
            rows, columns=["input", "kind", "df", "r_square", "passed"]
        ).sort_values(
            "r_square", ascending=False, kind="stable", ignore_index=True, key=lambda r: r.round(12)
        )
        return candidates

    def _compute_products(self, effects: list[Effect], train: Sample) -> tuple[Array, Array, Array]:
        """Return the centred columns' products with one another and with y, and their means."""
        if (width := sum(effect.width for effect in effects)) > MAX_INPUT_UNITS:
            raise ValueError(
                f"The effects that pass min_r2={self.min_r2!r} have {width:,} columns, and the "
                f"limit is {MAX_INPUT_UNITS:,}. Raise min_r2, or set aov16=False."
            )
        cross, with_y, sums = np.zeros((width, width)), np.zeros(width), np.zeros(width)
        for block in iter_blocks(train):
            D = build_design(effects, self.inputs_, block.readings)
            weighted = D.T if block.weight is None else D.T * block.weight
            cross += (weighted @ D).toarray()
            with_y += weighted @ block.y
            sums += weighted.sum(axis=1)
        means = sums / train.row_weights.sum()
        return cross - np.outer(sums, means), with_y, means

    def _select_forward(
        self, candidates: list[Effect], train: Sample, stop: float
    ) -> SelectionPath:
        y, weight = self._encode_target(train), train.row_weights
        unit_y, norm = normalize_target(y, weight)
        cross, with_y, means = self._compute_products(candidates, train._replace(y=unit_y))
        spans = find_effect_spans(candidates)
        steps = list(iter_forward_steps(cross, with_y, spans, stop))
        coefficients = norm * np.column_stack([0 * means, *(step.coefficients for step in steps)])
        for effect, span in zip(candidates, spans, strict=True):
            if effect.columns:  # a level outside the training rows takes the weighted mean
                coefficients[span][-1] = means[span] @ coefficients[span]
        intercepts = np.average(y, weights=weight) - means @ coefficients
        fits = self._predict_path(candidates, coefficients, intercepts, train)
        closings = self._fit_closings(fits, y, weight)
        return SelectionPath(candidates, steps, coefficients, intercepts, closings)

    def _predict_path(
        self, effects: list[Effect], coefficients: Array, intercepts: Array, sample: Sample
    ) -> Array:
        """Return the least-squares predictions, with a row for each column of `coefficients`."""
        designs = (
            build_design(effects, self.inputs_, block.readings) for block in iter_blocks(sample)
        )
        return np.hstack([np.ascontiguousarray((D @ coefficients + intercepts).T) for D in designs])

    def _build_step_table(self, path: SelectionPath) -> pd.DataFrame:
        entered = [path.candidates[step.effect] for step in path.steps]
        gains = np.array([step.gain for step in path.steps])
        columns = {
            "input": [self.inputs_[effect.source].name for effect in entered],
            "kind": [effect.kind for effect in entered],
            "df": [step.df for step in path.steps],
            "gain": gains,
            "r_square": gains.cumsum(),
        }
        return pd.DataFrame(columns, pd.RangeIndex(1, len(entered) + 1, name="step"))

    def _store_steps(self, path: SelectionPath, count: int) -> None:
        entered = [step.effect for step in path.steps[:count]]
        spans = find_effect_spans(path.candidates)
        self.effects_ = [path.candidates[k] for k in entered]
        self.coefficients_ = [path.coefficients[spans[k], count] for k in entered]
        self.intercept_, self.closing_ = float(path.intercepts[count]), path.closings[count]

    def _sum_effects(self, block: Sample, source: int | None = None) -> Array:
        """Sum the kept effects, or only those of the input at index `source`."""
        total = np.zeros(block.row_count)
        for effect, coefficients in zip(self.effects_, self.coefficients_, strict=True):
            if source in (None, effect.source):
                columns, values = effect.encode(self.inputs_, block.readings)
                total += coefficients[columns] * values
        return total

    def _compute_total(self, block: Sample) -> Array:
        alpha, beta = self.closing_
        return alpha + beta * (self.intercept_ + self._sum_effects(block))

    def _make_change_predictor(self, sample: Sample) -> ChangePredictor:
        total = self._compute_total(sample)

        def predict_change(index: int, changed: Sample) -> Array:
            change = self._sum_effects(changed, index) - self._sum_effects(sample, index)
            return self._apply_link(total + self.closing_[1] * change)

        return predict_change

    def _fit_closings(self, fits: Array, y: Array, weight: Array) -> list[tuple[float, float]]:
        """Return the intercept and slope from each row of `fits` to the link."""
        return [(0.0, 1.0)] * len(fits)


class DmineRegression(ForwardModel, AdditiveClassifier):
    """Screening, forward least squares and a closing logistic regression, for a binary target.

    Parameters
    ----------
    min_r2 : float, default=0.005
        The R-square that an effect needs, alone, to pass the screen. It also needs an F statistic
        above 2. With 0, there is no screen.
    stop_r2 : float, default=0.0005
        Forward selection ends when no effect adds this much to the R-square.
    aov16 : bool or "screen", default=True
        Whether each numeric input is also offered in 16 equal-width bins. "screen" reports the
        bins' R-square but excludes them from selection.
    groups : bool or dict, default=True
        Whether to pool the levels that have similar responses. {column: {level: group}} specifies a
        column's groups, with None as the level for missing values.
    flag_gaps : bool, default=True
        Whether to offer a missing-value indicator for each numeric input. Enterprise Miner does
        not.
    priors : dict, optional
        Each class's share of the population, such as {1: 0.03, 0: 0.97}. Probabilities are adjusted
        to them after training.
    profit : dict or DataFrame, optional
        What each decision earns for each class: the default matrix of `score` and `fit_statistics`.
    validation_share : float, default=0.25
        The share of the rows held out when `fit` gets no `X_val`. With 0, every step is kept.
    scaling : {"robust", "standard"}, default="robust"
        "robust" clips extreme inputs before standardizing them. "standard" is Enterprise Miner's
        plain standardization.
    keep : sequence of str, default=()
        Columns to use although they look like identifiers.
    random_state : int, Generator or None, default=0
        Seeds every random choice.

    Attributes
    ----------
    classes_, levels_ : ndarray
        The classes in sorted order, as in `predict_proba`, and in the target's order.
    priors_, sample_shares_ : ndarray
        The population and training share of each of `levels_`. `priors_` is None with no priors.
    screen_ : DataFrame
        Every effect's degrees of freedom and R-square, and whether it passed.
    steps_ : DataFrame
        Each forward step's gain and validation error, and whether it is kept.
    groups_ : dict
        The levels in each group.
    closing_ : tuple of float
        The intercept and slope applied to the least-squares prediction.
    inputs_ : list
        The encoder of each input. A numeric one has `mean`, `sd`, and the bounds `lower` and
        `upper`.
    input_units_ : list of str
        The names of the input units.

    Examples
    --------
    >>> from nnbook import datasets
    >>> X = datasets.response(600)
    >>> y = X.pop("RESP")
    >>> DmineRegression().fit(X, y).predict_proba(X).shape
    (600, 2)
    """

    def __init__(
        self,
        *,
        min_r2: float = 0.005,
        stop_r2: float = 0.0005,
        aov16: bool | str = True,
        groups: bool | Mapping[str, Mapping[Any, Any]] = True,
        flag_gaps: bool = True,
        priors: Any = None,
        profit: Profit | None = None,
        validation_share: float = 0.25,
        scaling: str = "robust",
        keep: Sequence[str] = (),
        random_state: Any = 0,
    ) -> None:
        store_options(self, locals())

    def _fit_closings(self, fits: Array, y: Array, weight: Array) -> list[tuple[float, float]]:
        rate, F = np.average(y, weights=weight), np.ones((2, len(y)))
        w = np.array([logit(rate), 0.0])
        closings = [(float(w[0]), 0.0)]
        for fit in fits[1:]:
            sd = np.sqrt(np.average((fit - rate) ** 2, weights=weight))
            F[1] = (fit - rate) / sd
            w = fit_logistic(F, y, weight, 0.0, w, (CLOSING_DECAY_ROWS / weight.sum()) ** 2)
            closings.append((float(w[0] - w[1] * rate / sd), float(w[1] / sd)))
        return closings


class DmineRegressor(ForwardModel, AdditiveRegressor):
    """Screening and forward least squares, for an interval target.

    Parameters
    ----------
    min_r2 : float, default=0.005
        The R-square that an effect needs, alone, to pass the screen. It also needs an F statistic
        above 2. With 0, there is no screen.
    stop_r2 : float, default=0.0005
        Forward selection ends when no effect adds this much to the R-square.
    aov16 : bool or "screen", default=True
        Whether each numeric input is also offered in 16 equal-width bins. "screen" reports the
        bins' R-square but excludes them from selection.
    groups : bool or dict, default=True
        Whether to pool the levels that have similar responses. {column: {level: group}} specifies a
        column's groups, with None as the level for missing values.
    flag_gaps : bool, default=True
        Whether to offer a missing-value indicator for each numeric input. Enterprise Miner does
        not.
    validation_share : float, default=0.25
        The share of the rows held out when `fit` gets no `X_val`. With 0, every step is kept.
    scaling : {"robust", "standard"}, default="robust"
        "robust" clips extreme inputs before standardizing them, and leaves out a row with an
        isolated extreme target. "standard" is Enterprise Miner's plain standardization.
    keep : sequence of str, default=()
        Columns to use although they look like identifiers.
    random_state : int, Generator or None, default=0
        Seeds every random choice.

    Attributes
    ----------
    screen_ : DataFrame
        Every effect's degrees of freedom and R-square, and whether it passed.
    steps_ : DataFrame
        Each forward step's gain and validation error, and whether it is kept.
    groups_ : dict
        The levels in each group.
    closing_ : tuple of float
        The intercept and slope applied to the least-squares prediction.
    inputs_ : list
        The encoder of each input. A numeric one has `mean`, `sd`, and the bounds `lower` and
        `upper`.
    input_units_ : list of str
        The names of the input units.

    Examples
    --------
    >>> from nnbook import datasets
    >>> X = datasets.concrete()
    >>> y = X.pop("strength")
    >>> DmineRegressor().fit(X, y).steps_.input[1]
    'age'
    """

    def __init__(
        self,
        *,
        min_r2: float = 0.005,
        stop_r2: float = 0.0005,
        aov16: bool | str = True,
        groups: bool | Mapping[str, Mapping[Any, Any]] = True,
        flag_gaps: bool = True,
        validation_share: float = 0.25,
        scaling: str = "robust",
        keep: Sequence[str] = (),
        random_state: Any = 0,
    ) -> None:
        store_options(self, locals())
