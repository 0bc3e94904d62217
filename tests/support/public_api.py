"""The names that users can rely on."""

import inspect
import pkgutil
from functools import cached_property
from pathlib import Path


def read_released_names():
    """Return each released import path with the list of its released parameters."""
    lines = Path(__file__).with_name("released_names.txt").read_text("utf-8").splitlines()
    entries = [line.rstrip(")").partition("(") for line in lines if not line.startswith("#")]
    return {path: parameters.replace(",", "").split() for path, _, parameters in entries}


def list_public_paths():
    """Return one import path for each public function, class, method and property."""
    roots = ["nnbook", "nnbook.network", "nnbook.display", *read_released_names()]
    paths_by_object = {}
    for root in roots:
        for path, value in _walk_members(root):
            paths_by_object.setdefault(value, path)
    return list(paths_by_object.values())


def _walk_members(path):
    try:
        value = pkgutil.resolve_name(path)
    except (AttributeError, ImportError):  # test_released_name_resolves reports it
        return
    if inspect.ismodule(value):
        names = getattr(value, "__all__", None) or [
            name for name, member in vars(value).items() if inspect.getmodule(member) is value
        ]
    elif inspect.isclass(value) and _is_defined_in_package(value):
        yield path, value
        names = dir(value)
    else:
        function = value.func if isinstance(value, cached_property) else value
        function = getattr(function, "fget", function)
        if inspect.isroutine(function) and _is_defined_in_package(function):
            yield path, value
        return
    for name in names:
        if not name.startswith("_"):
            yield from _walk_members(f"{path}.{name}")


def _is_defined_in_package(value):
    return str(getattr(value, "__module__", "")).startswith("nnbook.")
