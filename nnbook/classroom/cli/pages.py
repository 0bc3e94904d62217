"""The playground and the own-data screens as pages without code, served by Voilà."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from traitlets.config import Config

from nnbook.classroom.authoring.cells import METADATA, find_headings, get_tags
from nnbook.classroom.authoring.directories import extend_jupyter_path

PLAYGROUND_SOURCE = "from nnbook import playground, style\n\nstyle.use_style()\nplayground()"
# Other extensions, such as the slides, need JupyterLab proper and raise errors in Voilà.
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "jupyterlab_pygments",
]
VOILA_OPTIONS = [
    "--token",  # off by default in Voilà, and these screens read and write files
    "--template=nnbook",
    # A browser that crashes sends no shutdown request. Only disconnected kernels are culled.
    "--MappingKernelManager.cull_idle_timeout=3600",
    *(f"--VoilaConfiguration.extension_allowlist={name}" for name in EXTENSIONS),
]
MARKDOWN_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")


def build_page(book: Path, name: str, directory: Path) -> NotebookNode:
    """Return the screens of notebook `name`, without its lesson, running in `directory`."""
    cells = [new_code_cell(f"import os\n\nos.chdir({str(directory.resolve())!r})")]
    if name == "playground":
        cells.append(new_code_cell(PLAYGROUND_SOURCE))
    else:
        cells += _extract_steps(nbformat.read(book / "chapters" / f"{name}.ipynb", 4))
    return new_notebook(cells=cells, metadata=METADATA)


def serve(book: Path, name: str, voila_options: list[str]) -> None:
    """Serve the page `name` until interrupted."""
    from voila.app import Voila

    extend_jupyter_path("JUPYTER_PATH")
    config = Config({"VoilaConfiguration": {"prelaunch_hook": _set_xsrf_cookie}})
    with TemporaryDirectory() as temporary_directory:
        path = Path(temporary_directory, f"{name}.ipynb")
        nbformat.write(build_page(book, name, Path.cwd()), path)
        Voila.launch_instance([str(path), *VOILA_OPTIONS, *voila_options], config=config)


def _set_xsrf_cookie(handler: Any, **_: Any) -> None:
    """Voilà omits this cookie, without which the page's shutdown request gets a 403."""
    handler.xsrf_token  # noqa: B018 - Tornado sets the cookie on first access


def _extract_steps(notebook: NotebookNode) -> list[NotebookNode]:
    """Return the title, the cells tagged `project`, and the instructions above each screen."""
    cells = [new_markdown_cell(find_headings(notebook.cells[0])[0])]
    for previous, cell in zip(notebook.cells, notebook.cells[1:], strict=False):
        if "project" in get_tags(cell):
            if "widget" in get_tags(cell) and (titles := find_headings(previous)):
                step = previous.source[previous.source.rindex(titles[-1]) :]
                step = step.replace("beside this notebook", "where you started")
                cells.append(new_markdown_cell(MARKDOWN_LINK.sub(r"\1", step)))
            cells.append(new_code_cell(cell.source))
    return cells
