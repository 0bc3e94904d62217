"""A fitted model written out as a Python module that needs only the standard library."""

import ast
import inspect
from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.utils.validation import check_is_fitted

from nnbook._utils import labels
from nnbook._utils.labels import format_label
from nnbook.export import score_runtime
from nnbook.export.score_statements import Constants, write_model
from nnbook.models.base import TableClassifier, TableModel
from nnbook.models.decisions import Profit, read_profit
from nnbook.preprocessing.inputs import ClassInput

RUNTIME = vars(labels) | vars(score_runtime)
HEADER = '''"""Score code written by nnbook. Call score(record) with a dict of inputs by name."""

import bisect
import itertools
import math
import re
import warnings
from typing import Any'''


def to_literal(value: Any) -> Any:
    """Convert a level or a decision to a Python literal."""
    value = value.item() if isinstance(value, np.generic) else value
    return value if type(value) in (bool, int, float, str) else str(value)


def write_class_result(
    model: TableClassifier, profit: Profit | None, constants: Constants
) -> Iterator[str]:
    name, levels = model.target_.name, model.target_.levels
    constants.add(
        "LEVELS", [to_literal(level) for level in levels], "The target's levels, lowest first"
    )
    if model.priors_ is not None:
        constants.add("PRIORS", model.priors_.tolist(), "Their shares of the population")
        constants.add("SHARES", model.sample_shares_.tolist(), "Their shares of the training rows")
        yield "output = adjust_to_priors(output, PRIORS, SHARES)"
    entries = [(f"P_{name}{format_label(level)}", f"output[{k}]") for k, level in enumerate(levels)]
    entries = [*reversed(entries), (f"I_{name}", "LEVELS[output.index(max(output))]")]
    if (profit := model.profit if profit is None else profit) is not None:
        matrix = {
            to_literal(decision): row.tolist()
            for decision, row in read_profit(profit, levels).iterrows()
        }
        constants.add("PROFIT", matrix, "What each decision earns at each level")
        yield "expected = {d: sum(p * gain for p, gain in zip(output, PROFIT[d])) for d in PROFIT}"
        entries += [
            (f"D_{name}", "max(expected, key=expected.get)"),
            (f"EP_{name}", "max(expected.values())"),
        ]
    yield from ["return {", *(f"    {key!r}: {value}," for key, value in entries), "}"]


def write_interval_result(model: TableModel) -> Iterator[str]:
    target = model.target_
    yield f"value = {target.centre!r} + {target.scale!r} * output[0]"
    if model.exposure:
        yield f"value *= read_exposure(record, {model.exposure!r})"
    yield f"return {{{'P_' + target.name!r}: value}}"


def collect_functions(source: str) -> dict[str, str]:
    """Return the source of every runtime function that `source` calls, directly or not."""
    functions: dict[str, str] = {}
    for node in ast.walk(ast.parse(source)):
        name = node.id if isinstance(node, ast.Name) else ""
        if name not in functions and inspect.isfunction(function := RUNTIME.get(name)):
            definition = inspect.getsource(function).strip()
            functions |= collect_functions(definition) | {name: definition}
    return functions


def score_code(model: TableModel, *, profit: Profit | None = None) -> str:
    """Write a fitted model as a Python module that needs only the standard library.

    Parameters
    ----------
    model : estimator
        A fitted nnbook model.
    profit : dict or DataFrame, optional
        What each decision earns for each class, as in `score`. The default is the model's.

    Returns
    -------
    str
        The module's source. Its `score(record: dict) -> dict` returns the columns of `score`.

    Examples
    --------
    >>> from nnbook import NetworkRegressor
    >>> model = NetworkRegressor("glm", decay=0).fit([[1], [2], [4]], [2, 4, 8])
    >>> module = {}
    >>> exec(score_code(model), module)
    >>> round(module["score"]({"x0": 3})["P_y"], 3)
    6.0
    """
    check_is_fitted(model)
    constants = Constants()
    predict = [
        "def predict(record: dict) -> list:",
        *write_model(model, constants),
        "return output",
    ]
    score = ["def score(record: dict) -> dict:", "output = predict(record)"]
    if shares := {
        encoder.name: dict(zip(encoder.keys, encoder.shares, strict=True))
        for encoder in model.inputs_
        if isinstance(encoder, ClassInput) and encoder.shares
    }:
        constants.add("FREQUENCIES", shares, "Each level's share of the training rows")
        score[-1] = "output = mix_unseen(predict, record, FREQUENCIES)"
    if isinstance(model, TableClassifier):
        score += write_class_result(model, profit, constants)
    elif profit is not None:
        raise ValueError("A profit matrix needs a class target. Omit profit for a regressor.")
    else:
        score += write_interval_result(model)
    functions = "\n\n\n".join("\n    ".join(lines) for lines in (predict, score))
    tables = "\n\n".join([HEADER, *constants.blocks.values()])
    return "\n\n\n".join([tables, functions, *collect_functions(functions).values()]) + "\n"
