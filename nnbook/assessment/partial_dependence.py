"""Evaluate any fitted model on copies of a table in which some inputs are replaced."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np
import pandas as pd

from nnbook._utils.labels import format_label, normalize_label
from nnbook._utils.messages import DataWarning, format_values
from nnbook._utils.validation import validate_number
from nnbook.assessment.sensitivity_inputs import FeatureDomain, NumericDomain, find_domains
from nnbook.assessment.wrapped_models import get_final_estimator
from nnbook.models.base import TableModel
from nnbook.network.activations import Array
from nnbook.preprocessing.tables import as_table, has_column_names

TYPICAL = "typical"
MAX_BATCH_ROWS = 50_000
MIN_INFLUENCE_ROWS = 500

# From a column's name and new values to predictions, rows by outcomes.
ColumnPredictor = Callable[[Any, Any], Array]


def replace_columns(table: pd.DataFrame, columns: Mapping[Any, Any]) -> pd.DataFrame:
    """Return a shallow copy of `table` with new values in some columns."""
    changed = table.copy(deep=False)
    for name, values in columns.items():
        # Without the dtype, pandas would convert objects to strings, and None to NaN.
        changed[name] = pd.Series(values, table.index, getattr(values, "dtype", None))
    return changed


def _repeat_rows(table: pd.DataFrame, count: int) -> pd.DataFrame:
    return table.take(np.tile(np.arange(len(table)), count)).reset_index(drop=True)


class PartialDependenceEvaluator:
    """A fitted model with a table of its inputs, their domains, and a fixed sample of the rows."""

    def __init__(self, model: Any, X: Any, event: Any = None, rows: int = 2000) -> None:
        validate_number("rows", rows, 1)
        self.model, self._X = model, X
        self._estimator = getattr(model, "best_estimator_", model)
        self.table = as_table(X) if has_column_names(X) else as_table(X).infer_objects()
        if self.table.empty:
            raise ValueError("X is empty. Pass the training table, or one like it.")
        if isinstance(self._estimator, TableModel):
            self.table = self._estimator.align_columns(self.table if has_column_names(X) else X)
        # Sorted, so that a table of at most `rows` rows keeps its order.
        self.sample_rows = np.sort(np.random.default_rng(0).permutation(len(self.table))[:rows])
        self._call_model(self.table.iloc[self.sample_rows])  # its errors and warnings, once
        self.domains = find_domains(self._estimator, self.table)
        self.sample = self.table.iloc[self.sample_rows].reset_index(drop=True)
        self.has_outlier, clipped = np.zeros(len(self.sample), dtype=bool), {}
        for name, domain in self.domains.items():
            if isinstance(domain, NumericDomain) and domain.is_outlier.any():
                self.has_outlier |= domain.is_outlier[self.sample_rows]
                clipped[name] = domain.values[self.sample_rows].clip(*domain.bounds)
        self.clipped_sample = replace_columns(self.sample, clipped)
        final = get_final_estimator(model)
        target = final.target_.name if isinstance(final, TableModel) else None
        self.classes = list(getattr(model, "classes_", []))
        self.outcomes = [
            f"P({f'{target} = ' if target else ''}{format_label(level)})" for level in self.classes
        ] or [f"predicted {target or 'value'}"]
        highest = getattr(final, "levels_", self.classes or [None])[-1]
        self.event = self.find_outcome(highest if event is None else event)
        self._uses_all_classes = event is None and len(self.classes) > 2

    def find_outcome(self, event: Any) -> int:
        """Return the column of `predict` that holds the probability of the level `event`."""
        keys = [normalize_label(level) for level in self.classes]
        if event is not None and normalize_label(event) not in keys:
            remedy = f"Choose from {format_values(self.classes)}." if keys else "Leave it out."
            raise ValueError(f"event={event!r} is not a class that the model predicts. {remedy}")
        return keys.index(normalize_label(event)) if keys else 0

    def get_domain(self, name: Any) -> FeatureDomain:
        is_position = isinstance(name, int) and not has_column_names(self._X)
        if is_position and 0 <= name < self.table.shape[1]:
            name = self.table.columns[name]
        if name not in self.domains:
            raise ValueError(
                f"{name!r} is not an input that varies. Choose from "
                f"{format_values(list(self.domains), 12)}."
            )
        return self.domains[name]

    def select_domains(self, inputs: Any) -> dict[Any, FeatureDomain]:
        is_name = np.isscalar(inputs) or (isinstance(inputs, tuple) and inputs in self.domains)
        names = [inputs] if is_name else list(inputs)
        selected = {name: self.get_domain(name) for name in names}
        if not 1 <= len(names) <= 2 or len({d.name for d in selected.values()}) < len(names):
            raise ValueError(f"inputs must name one input or two different ones; got {names!r}.")
        return selected

    def make_record(self, at: Any) -> pd.DataFrame:
        """Return one row: the typical record, that record with changes, or a row of X."""
        if has_column_names(at) and len(at) == 1:
            at = as_table(at).iloc[0]
        if isinstance(at, pd.Series):  # a row of X may have columns that are not inputs
            at = {n: v for n, v in at.items() if n in self.domains or n not in self.table}
        if isinstance(at, Mapping) or (isinstance(at, str) and at == TYPICAL):
            typical = {name: domain.typical for name, domain in self.domains.items()}
            changes = {} if isinstance(at, str) else {self.get_domain(n).name: at[n] for n in at}
            return self.change_record(self.sample.iloc[:1], typical | changes)
        labels = self.table.index.to_flat_index()
        rows = []
        if pd.api.types.is_hashable(at):
            rows = labels.get_indexer_for(pd.Index([at], tupleize_cols=False)).tolist()
        if len(rows) != 1 or rows[0] < 0:
            raise ValueError(
                f"at={at!r} does not name exactly one row of X. Give a row label, a row such as "
                f"X.iloc[0], a dict of values, or {TYPICAL!r}."
            )
        return self.table.iloc[rows].reset_index(drop=True)

    def change_record(self, record: pd.DataFrame, values: Mapping[Any, Any]) -> pd.DataFrame:
        columns = {name: self.domains[name].make_column([values[name]]) for name in values}
        return replace_columns(record, columns)

    def _convert_table(self, table: pd.DataFrame) -> Any:
        """Convert `table` to the type of X, which another library's model may depend on."""
        if isinstance(self._X, pd.DataFrame) or isinstance(self._estimator, TableModel):
            return table
        if not has_column_names(self._X):
            return table.to_numpy()
        frame = nw.from_native(table.reset_index(drop=True), eager_only=True)
        return nw.from_arrow(frame, backend=nw.get_native_namespace(self._X)).to_native()

    def _call_model(self, table: pd.DataFrame) -> Array:
        X = self._convert_table(table)
        if hasattr(self.model, "predict_proba"):
            output = self.model.predict_proba(X)
        elif hasattr(self.model, "classes_"):  # only a label, so each probability is 0 or 1
            output = np.asarray(self.model.predict(X))[:, None] == np.asarray(self.model.classes_)
        else:
            output = self.model.predict(X)
        output = np.asarray(output, dtype=float).reshape(len(table), -1)
        if output.shape[1] != len(getattr(self.model, "classes_", [None])):
            raise ValueError("The model predicts several targets. Pass a model of one target.")
        return output

    def predict(self, table: pd.DataFrame) -> Array:
        """Return a row for each record, and a column for each of `outcomes`."""
        with warnings.catch_warnings(action="ignore", category=DataWarning):
            return self._call_model(table)

    def make_column_predictor(self, table: pd.DataFrame) -> ColumnPredictor:
        """Prefer the model's incremental path: rescoring `table` per column is quadratic."""
        if not hasattr(self._estimator, "make_column_predictor"):
            return lambda name, values: self.predict(replace_columns(table, {name: values}))
        with warnings.catch_warnings(action="ignore", category=DataWarning):
            return self._estimator.make_column_predictor(self._convert_table(table))

    def predict_grid(self, table: pd.DataFrame, grids: Mapping[Any, Sequence | Array]) -> Array:
        """Return the mean prediction over `table` at each grid point, last input fastest."""
        for name, grid in grids.items():
            if not len(grid):
                raise ValueError(f"There are no values to try for {name!r}. Give at least one.")
        indices = np.indices([len(grid) for grid in grids.values()]).reshape(len(grids), -1)
        means, step = [], max(MAX_BATCH_ROWS // len(table), 1)
        for start in range(0, indices.shape[1], step):
            batch = indices[:, start : start + step]
            columns = {
                name: grid[index.repeat(len(table))]
                for (name, grid), index in zip(grids.items(), batch, strict=True)
            }
            predicted = self.predict(replace_columns(_repeat_rows(table, batch.shape[1]), columns))
            means.append(predicted.reshape(batch.shape[1], len(table), -1).mean(axis=1))
        return np.concatenate(means)

    def compute_influence(self, record: pd.DataFrame | None = None) -> pd.Series:
        """Return each input's mean effect on the sample or on `record`, largest first."""
        sample = self.clipped_sample
        table = sample if record is None else record
        table = _repeat_rows(table, -(-max(len(sample), MIN_INFLUENCE_ROWS) // len(table)))
        donors = np.random.default_rng(0).permutation(len(table)) % len(sample)
        predict_changed, influence = self.make_column_predictor(table), []
        baseline = self.predict(table)
        for name in self.domains:
            predicted = predict_changed(name, sample[name].array.take(donors))
            change = np.abs(predicted - baseline).mean(axis=0)
            influence.append(change.sum() / 2 if self._uses_all_classes else change[self.event])
        names = pd.Index(list(self.domains), name="input", tupleize_cols=False)
        return pd.Series(influence, names, name="influence").sort_values(
            ascending=False, kind="stable"
        )

    def compute_slope(self, predict_changed: ColumnPredictor, name: Any, x: Any) -> float:
        """Return the mean derivative at the non-missing `x`, from a parabola through 3 points."""
        domain = self.domains[name]
        if not isinstance(domain, NumericDomain) or not (is_observed := ~np.isnan(x)).any():
            return np.nan
        step = 2e-5 * (domain.high - domain.low or abs(domain.high) or 1)
        # An input that is never negative stays so, since the model may take its square root.
        middle = np.where((x >= 0) & (domain.low >= 0), np.maximum(x, step), x)
        predicted = [predict_changed(name, middle + k * step)[:, self.event] for k in (-1, 0, 1)]
        left, right = np.diff(predicted, axis=0) / step
        slopes = (left + right) / 2 + (x - middle) * (right - left) / step
        # A tree is flat on one side of a split, so its jump does not count as a slope.
        return float(np.where((left == 0) | (right == 0), 0, slopes)[is_observed].mean())
