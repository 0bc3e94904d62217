"""Figures and widgets: the style, diagrams, `explore`, `what_if` and the views of results."""

from nnbook.display import style
from nnbook.display.controls import Button, Log

__all__ = ["Button", "Log", "style"]
