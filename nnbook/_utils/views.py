"""The plug-in table through which `nnbook.display` supplies the views of result objects.

A result names its view and imports nothing from `display`. The entry is resolved on first use,
so a program that displays nothing never loads matplotlib or ipywidgets.
"""

from pkgutil import resolve_name
from typing import Any

VIEWS = {
    "comparison_text": "nnbook.display.comparison:format_text",
    "comparison_html": "nnbook.display.comparison:format_html",
    "drivers_figure": "nnbook.display.drivers_chart:draw_drivers",
    "drivers_png": "nnbook.display.drivers_chart:render_png",
}


def render_view(name: str, result: Any) -> Any:
    """Call the function that `VIEWS` registers as `name` on `result`."""
    return resolve_name(VIEWS[name])(result)
