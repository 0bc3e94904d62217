"""The screen that sets the target, each column's role and level, and the order of levels."""

from dataclasses import replace
from functools import partial

import ipywidgets as widgets
import pandas as pd

from nnbook._utils.labels import format_label
from nnbook.classroom.project.screen import Screen
from nnbook.classroom.remedies import LABELS, translate_arguments
from nnbook.display.layout import format_preview, make_button_row, make_grid
from nnbook.export.score_code import to_literal
from nnbook.preprocessing.input_types import MAX_LEVELS, get_observed_levels
from nnbook.preprocessing.roles import LEVELS, ROLES, suggest_roles

UNCHANGED = {"(unchanged)": ""}


def compute_advice(table: pd.DataFrame, target: str) -> pd.DataFrame | None:
    """Return the result of `suggest_roles`, or None if `target` is constant."""
    return suggest_roles(table, target) if table[target].nunique() > 1 else None


class RolesScreen(Screen):
    title = "review the roles"
    fields = frozenset({"choices", "advice"})

    def create_controls(self) -> list[widgets.Widget]:
        self.target = widgets.Dropdown(description="Target")
        self.target.observe(self.bind(self._set_target), "value")
        self.columns = widgets.SelectMultiple(description="Columns to change", rows=4)
        roles = {role: role for role in ROLES if role != "target"}
        self.role = widgets.Dropdown(description="New role", options=UNCHANGED | roles)
        levels = {level: level for level in LEVELS}
        self.level = widgets.Dropdown(description="New level", options=UNCHANGED | levels)
        self.change_button = self.create_button("Change", self._update_columns, primary=True)
        self.reset_button = self.create_button("Back to the advice", self._reset)
        self.ordinal_column = widgets.Dropdown(description="Ordinal column")
        self.ordinal_column.observe(self.bind(self._render_order), "value")
        self.order = widgets.Select(description=LABELS["orders"], rows=4)
        self.up_button = self.create_button("Move up", partial(self._move_level, -1))
        self.down_button = self.create_button("Move down", partial(self._move_level, 1))
        self.confirm_button = self.create_button("Keep this order", partial(self._move_level, 0))
        buttons = make_button_row(self.up_button, self.down_button, self.confirm_button)
        self._order_editor = make_grid(self.ordinal_column, self.order, buttons)
        return [
            make_grid(self.target, self.columns, self.role, self.level),
            make_button_row(self.change_button, self.reset_button),
            self._order_editor,
        ]

    def render(self) -> None:
        if self.target.options != (names := tuple(self.state.table.columns)):
            self.target.options = self.columns.options = names
        self.target.value = self.state.choices.target
        self._order_editor.layout.display = "none"
        roles, orders = self.state.roles, self.state.level_orders
        roles["reason"] = roles["reason"].map(translate_arguments)
        for name, order in orders.items():
            text = " < ".join(map(format_label, order)) if order else "Put its levels in order."
            roles.loc[name, "reason"] = text
        if orders:
            if self.ordinal_column.options != tuple(orders):
                self.ordinal_column.options = tuple(orders)
                self.ordinal_column.value = min(orders, key=lambda name: bool(orders[name]))
            self._render_order()
            self._order_editor.layout.display = None
        roles["missing"] = roles["missing"].map("{:.0%}".format)
        roles["strength"] = roles["strength"].map("{:.2f}".format, na_action="ignore")
        # Inputs go last, because a long table scrolls and the other rows need review.
        roles = roles.sort_values("role", key=lambda role: role == "input", kind="stable")
        is_unused = roles["role"].isin(["id", "rejected"])
        self.show(format_preview(roles.reset_index(), is_unused, wrap=True))

    def _render_order(self) -> None:
        name, selected = self.ordinal_column.value, self.order.value
        order = self.state.level_orders[name] or get_observed_levels(self.state.table[name])
        levels = [to_literal(level) for level in order[:MAX_LEVELS]]
        self.order.options = [(format_label(level), level) for level in levels]
        self.order.value = selected if selected in levels else levels[0]

    def _move_level(self, offset: int) -> None:
        levels, index = [level for _, level in self.order.options], self.order.index
        levels.insert(max(index + offset, 0), levels.pop(index))
        orders = {**self.state.choices.orders, self.ordinal_column.value: levels}
        self.store.update_choices(orders=orders)

    def _set_target(self) -> None:
        previous, target = self.state.choices, self.target.value
        roles = {name: role for name, role in previous.roles.items() if name != target}
        choices = replace(previous, event=None, rate="", event_payoff="", other_payoff="")
        self.store.update(
            choices=replace(choices, target=target, roles=roles),
            advice=compute_advice(self.state.table, target),
        )
        if choices != previous:
            self.show_status(
                f"The event, population rate and payoffs were for {previous.target!r}, and are "
                "now cleared. Your roles and levels are kept."
            )

    def _update_columns(self) -> None:
        choices, names = self.state.choices, self.columns.value
        role, level = self.role.value, self.level.value
        if not names or not (role or level):
            raise ValueError("Select “Columns to change”, and a “New role” or a “New level”.")
        if role and choices.target in names:
            raise ValueError(f"{choices.target!r} is the target. Choose another “Target” first.")
        self.role.value = self.level.value = ""
        self.store.update_choices(
            roles={**choices.roles, **dict.fromkeys(names if role else (), role)},
            levels={**choices.levels, **dict.fromkeys(names if level else (), level)},
        )

    def _reset(self) -> None:
        self.store.update_choices(roles={}, levels={}, orders={})
        self.show_status("Your changes to roles, levels and orders are undone.")
