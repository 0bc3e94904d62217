"""The Sphinx sources of the API reference, whose text autodoc takes from the docstrings."""

import inspect
import pkgutil
from pathlib import Path

import nnbook

# Documented in addition to `nnbook.__all__`.
EXTRA_NAMES = [
    "network",
    "display.Button",
    "display.Log",
    "display.canvas.Canvas",
    "display.screen.Screen",
    "classroom.analysis.Analysis",
    "classroom.analysis.Plan",
    "classroom.exercise.Exercise",
    "classroom.project.Project",
]


def write_api_pages(directory: Path) -> None:
    """Write an index page, and one page for each public name."""
    directory.mkdir()
    paths = [f"nnbook.{name}" for name in [*sorted(dir(nnbook), key=str.lower), *EXTRA_NAMES]]
    entries = "".join(f"   {path}\n" for path in paths)
    pages = {path: _format_title(path) + _format_directive(path) for path in paths}
    pages["index"] = (
        f"{_format_title('API reference')}.. autosummary::\n   :signatures: none\n\n{entries}\n"
        f".. toctree::\n   :hidden:\n\n{entries}"
    )
    for name, text in pages.items():
        (directory / f"{name}.rst").write_text(text, encoding="utf-8")


def _format_title(title: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n"


def _format_directive(path: str) -> str:
    value = pkgutil.resolve_name(path)
    if inspect.ismodule(value):  # Activation has its own page
        return f".. automodule:: {value.__name__}\n   :members:\n   :exclude-members: Activation\n"
    if inspect.isclass(value):
        return f".. autoclass:: {path}\n   :members:\n   :inherited-members:\n"
    return f".. autofunction:: {path}\n"
