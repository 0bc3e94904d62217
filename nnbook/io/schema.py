"""The source schema: how a training file was read. docs/your-own-data.md specifies its JSON."""

import json
from collections.abc import Sequence
from typing import Any

import pandas as pd

SCHEMA_VERSION = 1


def load_schema(source: Any) -> dict[str, Any]:
    """Parse the schema of a table or a fitted model; an empty schema if it has none."""
    is_table = isinstance(source, pd.DataFrame)
    if not is_table and not hasattr(source, "inputs_"):
        raise ValueError(f"Expected a fitted nnbook model; got {type(source).__name__}.")
    text = source.attrs.get("schema") if is_table else getattr(source, "source_schema_", None)
    defaults: dict = {"version": SCHEMA_VERSION, "delimiter": None, "keys": [], "columns": {}}
    schema = defaults | json.loads(text or "{}")
    if schema["version"] != SCHEMA_VERSION:
        raise ValueError(f"Schema version {schema['version']!r} is not supported. Upgrade nnbook.")
    return schema


def build_specs(model: Any) -> dict[str, dict[str, Any]]:
    """Return each column's schema entry, completed from the model's inputs and keys."""
    schema = load_schema(model)
    specs = schema["columns"] | {name: {"type": "key"} for name in schema["keys"]}
    for encoder in getattr(model, "inputs_", ()):
        levels = list(getattr(encoder, "levels", ()))
        kind = {"string": "text", "mixed": "text", "mixed-integer": "text", "boolean": "boolean"}
        inferred = {"type": kind.get(pd.api.types.infer_dtype(levels), "number")}
        entry = schema["columns"].get(encoder.name, inferred)
        specs[encoder.name] = entry | {"levels": levels}
    return {name: spec | {"delimiter": schema["delimiter"]} for name, spec in specs.items()}


def get_key_columns(source: Any) -> list[str]:
    """Return the names of the columns that identify a row.

    Parameters
    ----------
    source : fitted model or pandas.DataFrame
        A model, or a table from `read_table` or `apply_roles`.

    Returns
    -------
    list of str
        The key columns; empty if none is recorded.

    Examples
    --------
    >>> get_key_columns(pd.DataFrame({"age": [30]}))
    []
    """
    return load_schema(source)["keys"]


def set_key_columns(source: Any, names: str | Sequence[str]) -> None:
    """Record the columns that identify a row, which `read_table` then keeps verbatim.

    Parameters
    ----------
    source : fitted model or pandas.DataFrame
        Modified in place. A model inherits the keys of its training table.
    names : str or sequence of str
        The key columns.

    Examples
    --------
    >>> table = pd.DataFrame({"email": ["ann@example.com"]})
    >>> set_key_columns(table, "email")
    >>> get_key_columns(table)
    ['email']
    """
    keys = [names] if isinstance(names, str) else list(map(str, names))
    text = json.dumps(load_schema(source) | {"keys": keys})
    if isinstance(source, pd.DataFrame):
        source.attrs["schema"] = text
    else:
        source.source_schema_ = text
