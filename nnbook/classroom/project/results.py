"""The screens that show a fitted analysis: charts, what-if sliders and the equivalent Python."""

import io
from html import escape
from typing import Any

import ipywidgets as widgets
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nnbook.classroom.analysis import BASELINE, Analysis, select_columns
from nnbook.classroom.project.screen import NOT_FITTED, Screen
from nnbook.display import style
from nnbook.display.layout import format_paragraphs, make_grid
from nnbook.display.what_if import WhatIf, what_if

LINE_STYLES = ["-", "-.", (0, (5, 1)), ":", (0, (3, 1, 1, 1, 1, 1)), (0, (8, 2))]


class ChartScreen(Screen):
    title = "the models on the test rows"
    fields = frozenset({"analysis"})

    def render(self) -> None:
        if self.state.analysis is None:
            return self.show(format_paragraphs([NOT_FITTED]))
        png = render_chart(self.state.analysis)
        self.show("", widgets.Image(value=png, format="png", width=880), png=png)


class WhatIfScreen(Screen):
    title = "what if"
    fields = frozenset({"analysis", "model_name"})
    explorer: WhatIf | None = None

    def create_controls(self) -> list[widgets.Widget]:
        self.model = widgets.Dropdown(description="Model to explain and save")
        select_model = self.bind(
            lambda: self.store.update(model_name=self.model.value, is_saved=False)
        )
        self.model.observe(select_model, "value")
        return [make_grid(self.model)]

    def render(self) -> None:
        if self.explorer:
            self.explorer.close()
        analysis, self.explorer = self.state.analysis, None
        self.model.disabled = analysis is None
        if analysis is None:
            return self.show(format_paragraphs([NOT_FITTED]))
        self.model.options, self.model.value = list(analysis.models), self.state.model_name
        X, y, label = label_rows(analysis)
        self.explorer = what_if(analysis.models[self.model.value], X, y, event=analysis.event)
        hint = format_paragraphs([f"“Start from row” takes {label}."])
        self.show(hint, self.explorer.widget, png=self.explorer.png)


class PythonScreen(Screen):
    title = "the Python that repeats the analysis"
    fields = frozenset({"analysis", "model_name", "model_path", "scoring_source"})
    code = ""

    def render(self) -> None:
        state, blocks = self.state, []
        model_path = state.scoring_source and state.model_path
        # The untouched example is not part of a user's work with a saved model.
        if state.analysis and (state.source or not model_path):
            source = state.source.to_python() if state.source else "example"
            blocks.append(state.analysis.to_python(source, state.model_name))
        if model_path:
            blocks = blocks or ["import nnbook"]
            blocks.append(f"model = nnbook.load({model_path.as_posix()!r})")
        if state.scoring_source and blocks:
            blocks.append(
                "from nnbook.io import get_key_columns\n\n"
                f"new_rows = {state.scoring_source.to_python('like=model')}\n"
                "new_scores = nnbook.score(model, new_rows)\n"
                "keys = get_key_columns(new_rows) or new_rows.columns\n"
                "nnbook.save_scores(new_scores, 'new_scores.xlsx', beside=new_rows[keys])"
            )
        self.code = "\n\n".join(blocks)
        self.show(f"<pre>{escape(self.code)}</pre>" if blocks else format_paragraphs([NOT_FITTED]))


def label_rows(analysis: Analysis) -> tuple[pd.DataFrame, pd.Series, str]:
    """Return X and y of all partitions, indexed by key or else from 1, and describe the index."""
    table, parts = analysis.table, (analysis.train, analysis.valid, analysis.test)
    X, y = pd.concat([part.X for part in parts]), pd.concat([part.y for part in parts])
    labels = pd.Series(range(1, len(table) + 1), table.index)
    description = "a row number, counting the first record as 1"
    for name in reversed(select_columns(analysis.roles, "id")):
        if table[name].is_unique and not table[name].hasnans:
            labels, description = table[name], f"a value of {name}, such as {table[name].iloc[0]}"
    index = pd.Index(labels.loc[X.index].to_numpy())
    return X.set_axis(index), y.set_axis(index), description


def render_chart(analysis: Analysis) -> bytes:
    """Return a PNG of lift (or mean absolute error) and calibration on the test rows."""
    figure = Figure(figsize=(8.8, 3.6), layout="constrained")
    left, right = figure.subplots(1, 2)
    (draw_lift if analysis.is_classification else draw_errors)(left, analysis)
    draw_calibration(right, analysis)
    figure.legend(*right.get_legend_handles_labels(), loc="outside lower center", ncols=4)
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=100)
    return buffer.getvalue()


def get_line_style(analysis: Analysis, name: str) -> dict[str, Any]:
    if name == BASELINE:
        return style.BASELINE
    index = list(analysis.models).index(name) - 1
    return {"color": f"C{index}", "linestyle": LINE_STYLES[index]}


def draw_lift(ax: Axes, analysis: Analysis) -> None:
    for name, lift in analysis.comparison.lift.items():
        ax.plot(lift.index, lift, **get_line_style(analysis, str(name)))
    ax.set(title="Lift", xlabel="Share of the list, best first", ylabel="Cumulative lift")
    style.percent(ax, "x")


def draw_errors(ax: Axes, analysis: Analysis) -> None:
    errors = analysis.comparison.statistics["absolute_error"]
    colors = [get_line_style(analysis, name)["color"] for name in errors.index]
    ax.barh(errors.index, errors, color=colors)
    ax.invert_yaxis()
    ax.set(title="Prediction error", xlabel="Mean absolute error")


def draw_calibration(ax: Axes, analysis: Analysis) -> None:
    """Plot observed against predicted means by decile, before any adjustment for priors."""
    (X, y), is_classification = analysis.test, analysis.is_classification
    actual = (y == analysis.event if is_classification else y).to_numpy(dtype=float)
    for name, model in analysis.models.items():
        if is_classification:
            column = list(model.classes_).index(analysis.event)
            predicted = model.predict_proba(X, adjusted=False)[:, column]
        else:
            predicted = model.predict(X)
        deciles = np.array_split(np.argsort(predicted, kind="stable"), min(10, len(y)))
        points = np.array([(predicted[rows].mean(), actual[rows].mean()) for rows in deciles])
        ax.plot(*points.T, marker="o", markersize=5, label=name, **get_line_style(analysis, name))
    ax.axline((actual.mean(),) * 2, slope=1, color=style.INK, linewidth=0.8)
    quantity = "rate in the table" if is_classification else style.plain(analysis.target[:24])
    ax.set(title="Calibration", xlabel=f"Predicted {quantity}", ylabel="Observed")
    if is_classification:
        style.percent(ax, "xy")
