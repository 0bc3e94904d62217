"""The public names: compatibility, docstrings, static types and lazy imports."""

import ast
import inspect
import pkgutil
import subprocess
import sys

import pytest
from numpydoc.validate import validate

import nnbook
from tests.support.notebooks import ROOT
from tests.support.public_api import list_public_paths, read_released_names

RELEASED_NAMES = read_released_names()
PUBLIC_PATHS = list_public_paths()
# An extended summary and See Also are optional, and the summary starts on the first line.
OPTIONAL_CHECKS = {"ES01", "SA01", "GL01"}


def run_python(*argv, **options):
    process = subprocess.run([sys.executable, *argv], capture_output=True, text=True, **options)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


@pytest.mark.parametrize("path", RELEASED_NAMES)
def test_released_name_resolves_with_its_parameters(path):
    value = pkgutil.resolve_name(path)
    if expected := RELEASED_NAMES[path]:
        assert set(expected) <= set(inspect.signature(value).parameters)


def test_public_paths_include_functions_classes_methods_and_properties():
    assert {"nnbook.score", "nnbook.datasets.response", "nnbook.style.percent"} < {*PUBLIC_PATHS}
    assert {"NetworkClassifier", "predict_proba", "weights_"} < {
        path.rpartition(".")[2] for path in PUBLIC_PATHS
    }


@pytest.mark.parametrize("path", PUBLIC_PATHS)
def test_docstring_passes_numpydoc_validation(path):
    """The checks include PR01 and PR02: the documented parameters are the signature's."""
    is_member = inspect.isclass(pkgutil.resolve_name(path.rpartition(".")[0]))
    ignored = OPTIONAL_CHECKS | ({"EX01"} if is_member else set())
    assert [error for error in validate(path)["errors"] if error[0] not in ignored] == []


def test_mypy_sees_the_type_of_every_public_name(tmp_path):
    lines = [f"reveal_type(nnbook.{name})" for name in nnbook.__all__]
    # Third-party packages are left unresolved for speed. They do not affect our signatures.
    options = ["--no-site-packages", "--follow-imports=silent", f"--cache-dir={tmp_path}"]
    program = "\n".join(["import nnbook", *lines])
    output = run_python("-m", "mypy", "--config-file=", *options, "-c", program, cwd=ROOT)
    revealed = [line.split('"')[1] for line in output.splitlines() if "Revealed type" in line]
    types = dict(zip(nnbook.__all__, revealed, strict=True))
    assert "Any" not in types.values()
    assert "bins: int" in types["lift_table"] and "hidden: " in types["NetworkClassifier"]


@pytest.mark.parametrize(
    ("source", "unexpected"),
    [
        ("import nnbook.classroom.cli", {"numpy", "pandas"}),
        ("from nnbook import NetworkClassifier, load, score", {"matplotlib", "ipywidgets"}),
    ],
)
def test_imports_are_lazy(source, unexpected):
    modules = run_python("-c", f"{source}; import sys; print(*sys.modules)", cwd=ROOT).split()
    assert "nnbook" in modules and unexpected.isdisjoint(modules)


def test_no_module_imports_a_private_name():
    """ruff's SLF001 covers attribute access."""
    private_imports = [
        f"{path.relative_to(ROOT)}: {alias.name}"
        for path in ROOT.glob("nnbook/**/*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if alias.name.startswith("_")
    ]
    assert private_imports == []
