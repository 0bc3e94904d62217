"""The screen that sets the event, prior and payoffs, and fits and compares the models."""

from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets
import pandas as pd

from nnbook._utils.labels import format_label, normalize_label
from nnbook._utils.validation import validate_number
from nnbook.classroom.analysis import BASELINE, MODELS, Analysis, Plan
from nnbook.classroom.project.screen import Screen
from nnbook.classroom.remedies import LABELS
from nnbook.display.layout import format_paragraphs, make_button, make_button_row, make_grid
from nnbook.export.score_code import to_literal
from nnbook.io.numbers import parse_numeral
from nnbook.preprocessing.input_types import MAX_LEVELS, get_observed_levels

# The first word of the non-event level of a binary target, in common European languages.
NEGATIONS = {"0", "n", "no", "not", "non", "none", "never", "negative", "low"}
NEGATIONS |= {"nein", "nicht", "kein", "nee", "nej", "nei", "não", "nao", "nie", "ne", "ei"}


def infer_event(y: pd.Series, levels: list[Any], is_ordered: bool) -> Any:
    """Return the highest ordered level, the opposite of a negation, or else the rarest level."""
    words = [(normalize_label(level).replace("-", " ").split() or [""])[0] for level in levels]
    positive = [level for level, word in zip(levels, words, strict=True) if word not in NEGATIONS]
    if len(levels) == 2 and len(positive) == 1 and not is_ordered:
        return positive[0]
    counts = y.value_counts()
    return levels[-1] if is_ordered else min(levels, key=lambda level: counts.get(level, 0))


def parse_amount(control: widgets.Text) -> float | None:
    """Parse text such as 2.5, 2,5, $60 or 3%; None if the control is empty."""
    if not (text := control.value.strip(" %")):
        return None
    number = parse_numeral(text)
    # 1,000 is a thousand to some readers and 1 to others.
    if number is None or (number.is_ambiguous and "," in text):
        raise ValueError(
            f"“{control.description}” must be a number with no thousands separator, such as 2.5 "
            f"or 1000; got {control.value!r}."
        )
    return number.to_float(number.decimals[0])


def format_verdict(analysis: Analysis) -> str:
    """State which model validation selects, and whether the test rows agree."""
    best = analysis.best
    if len(analysis.models) == 1:
        return "Only the regression was fitted. Tick another model to compare it with."
    if best == BASELINE:
        return "The validation rows select the regression: no other model had a lower loss there."
    conclusion = {
        best: "and the test rows confirm that its loss is lower than the regression's",
        BASELINE: "but on the test rows the regression's loss is significantly lower",
        "": "but on the test rows its loss is not significantly different from the regression's",
    }[analysis.comparison.difference(best, BASELINE)["better"].iloc[0]]
    return f"The validation rows select the {best}, {conclusion}."


class FittingScreen(Screen):
    title = "fit and compare"
    fields = frozenset({"choices", "advice", "analysis"})

    def create_controls(self) -> list[widgets.Widget]:
        self.event = widgets.Dropdown(description="Event")
        self.rate = widgets.Text(description="Population rate, %", placeholder="as in the table")
        self.event_payoff = widgets.Text(description="Payoff on an event", placeholder="such as 30")
        self.other_payoff = widgets.Text(description="Payoff otherwise", placeholder="such as -1")
        self._controls = {
            name: getattr(self, name) for name in ("event", "rate", "event_payoff", "other_payoff")
        }
        for name, control in self._controls.items():
            control.observe(self.bind(partial(self._store_value, name)), "value")
        self.models = {
            name: widgets.Checkbox(description=name, indent=False)
            for name in MODELS
            if name != BASELINE
        }
        for checkbox in self.models.values():
            checkbox.observe(self.bind(self._store_models), "value")
        self.fit_button = make_button("Fit and compare", self._click_fit, button_style="primary")
        self._progress_bars = widgets.Output()
        return [
            make_grid(*self._controls.values()),
            make_grid(*self.models.values(), columns=3),
            make_button_row(self.fit_button),
            self._progress_bars,
        ]

    def render(self) -> None:
        choices, analysis = self.state.choices, self.state.analysis
        for name, checkbox in self.models.items():
            checkbox.value = name in choices.models
        levels, event = self._get_target_levels()
        self.event.options = [(format_label(level), level) for level in levels]
        for name, control in self._controls.items():
            control.value = event if name == "event" else getattr(choices, name)
            control.disabled = not levels
        if analysis:
            self.show(
                format_paragraphs([format_verdict(analysis)]) + analysis.comparison._repr_html_()
            )

    def fit(self) -> None:
        """Fit the models under the current choices."""
        self.store.update(analysis=None)
        self.fit_button.disabled = True
        try:
            analysis = Analysis(self.state.table, self._build_plan(), self._show_progress)
        finally:
            self.fit_button.disabled = False
            self.show()
        self.store.update(analysis=analysis, model_name=analysis.best)

    def _click_fit(self) -> None:
        with self._progress_bars:  # they would otherwise go to JupyterLab's log
            self.bind(self.fit)()
        self._progress_bars.outputs = ()

    def _store_value(self, name: str) -> None:
        self.store.update_choices(**{name: self._controls[name].value})

    def _store_models(self) -> None:
        self.store.update_choices(models=[name for name, box in self.models.items() if box.value])

    def _get_target_levels(self) -> tuple[list[Any], Any]:
        """Return the levels of a class target and the event; ([], None) for any other target."""
        state, target = self.state, self.state.choices.target
        y = state.table[target]
        if state.advice is None or state.roles.loc[target, "level"] == "interval":
            return [], None
        order = state.level_orders.get(target)
        levels = [to_literal(level) for level in (order or get_observed_levels(y))[:MAX_LEVELS]]
        event = state.choices.event
        return levels, event if event in levels else infer_event(y, levels, bool(order))

    def _build_plan(self) -> Plan:
        choices, orders = self.state.choices, self.state.level_orders
        if unordered := [name for name, order in orders.items() if not order]:
            raise ValueError(
                f"The order of {unordered[0]!r} is not set. Choose it as the “Ordinal column”, "
                f"and arrange its “{LABELS['orders']}” or press “Keep this order”."
            )
        rate, payoffs = None, None
        if self.event.value is not None:
            if (percent := parse_amount(self.rate)) is not None:
                label = f"“{self.rate.description}”"
                validate_number(label, percent, 0, 100, integer=False, bounds="()")
                rate = round(percent / 100, 12)
            gain, loss = parse_amount(self.event_payoff), parse_amount(self.other_payoff)
            if gain is not None and loss is not None:
                payoffs = gain, loss
            elif gain != loss:
                raise ValueError(
                    "Fill in both “Payoff on an event” and “Payoff otherwise”, or neither."
                )
        custom_orders = {
            name: order for name, order in choices.orders.items() if order == orders.get(name)
        }
        overrides = choices.roles, choices.levels, custom_orders
        return Plan(choices.target, self.event.value, rate, payoffs, choices.models, *overrides)

    def _show_progress(self, step: str) -> None:
        self.show(f"<p role='status'><progress></progress> {escape(step)}…</p>")
