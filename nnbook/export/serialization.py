"""The values that a model holds, as JSON and back.

What JSON lacks is written as an object with one key, such as {"tuple": [3, 2]}. The key is only
ever looked up in CODECS and the schema, so a file cannot ask for any other class or function.
"""

import datetime
import math
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from nnbook.export.schema import MODELS, RECORDS
from nnbook.network.activations import ACTIVATIONS, Activation, as_builtin_name

SCHEMAS = RECORDS | MODELS
SCHEMA_NAMES = {schema.type: name for name, schema in SCHEMAS.items()}
BIT_GENERATORS = {
    kind.__name__: kind
    for kind in (
        np.random.PCG64,
        np.random.PCG64DXSM,
        np.random.MT19937,
        np.random.Philox,
        np.random.SFC64,
    )
}


def get_activation_name(activation: Activation) -> str:
    if as_builtin_name(activation) is activation:
        raise ValueError(
            f"The activation {activation.name!r} is custom Python code, and a model file holds "
            "no code. Keep the notebook that fits this model, or use a built-in activation."
        )
    return activation.name


def split_array(array: np.ndarray) -> list[Any]:
    return [array.dtype.str, list(array.shape), array.ravel().tolist()]


def build_array(parts: list[Any]) -> np.ndarray:
    dtype, shape, values = parts
    return np.fromiter(values, object, len(values)).astype(dtype).reshape(shape)


def build_index(parts: list[Any]) -> pd.Index:
    names, dtype, labels = parts
    if len(names) > 1:
        return pd.MultiIndex.from_tuples(labels, names=names)
    return pd.Index(labels, dtype, name=names[0], tupleize_cols=False)


def split_table(table: pd.DataFrame) -> list[Any]:
    columns = [[column.dtype, column.tolist()] for _, column in table.items()]
    return [table.index, table.columns, columns]


def build_table(parts: list[Any]) -> pd.DataFrame:
    index, names, columns = parts
    series = {k: pd.Series(values, dtype=dtype) for k, (dtype, values) in enumerate(columns)}
    return pd.DataFrame(series, range(len(index))).set_axis(index).set_axis(names, axis="columns")


def build_bit_generator(state: Any) -> np.random.BitGenerator:
    bits = BIT_GENERATORS[state["bit_generator"]]()
    bits.state = state
    return bits


class Codec(NamedTuple):
    """A type, a function that converts it to simpler values, and the inverse function."""

    type: Any
    split: Callable[[Any], Any]
    rebuild: Callable[[Any], Any]


# The first that matches is used, so a subclass comes before its parent.
CODECS = {
    "float": Codec(float, lambda number: str(float(number)), float),
    "tuple": Codec(tuple, list, tuple),
    "range": Codec(range, lambda r: [r.start, r.stop, r.step], lambda parts: range(*parts)),
    "set": Codec(set | frozenset, lambda members: sorted(members, key=str), set),
    "dict": Codec(Mapping, lambda mapping: [list(pair) for pair in mapping.items()], dict),
    "array": Codec(np.ndarray, split_array, build_array),
    "index": Codec(pd.Index, lambda i: [list(i.names), i.dtype, i.tolist()], build_index),
    "table": Codec(pd.DataFrame, split_table, build_table),
    "series": Codec(
        pd.Series,
        lambda s: [s.tolist(), s.index, s.dtype, s.name],
        lambda parts: pd.Series(*parts),
    ),
    "categories": Codec(
        pd.CategoricalDtype,
        lambda dtype: [dtype.categories, dtype.ordered],
        lambda parts: pd.CategoricalDtype(*parts),
    ),
    "dtype": Codec(np.dtype | pd.api.extensions.ExtensionDtype, str, pd.api.types.pandas_dtype),
    "gap": Codec(type(pd.NA), lambda value: None, lambda parts: pd.NA),
    "activation": Codec(Activation, get_activation_name, ACTIVATIONS.__getitem__),
    # The levels of a class variable can be any of these.
    "interval": Codec(
        pd.Interval, lambda i: [i.left, i.right, i.closed], lambda parts: pd.Interval(*parts)
    ),
    "period": Codec(pd.Period, lambda p: [str(p), p.freqstr], lambda parts: pd.Period(*parts)),
    "timestamp": Codec(datetime.datetime, str, pd.Timestamp),
    "date": Codec(datetime.date, str, datetime.date.fromisoformat),
    "time": Codec(datetime.time, str, datetime.time.fromisoformat),
    "duration": Codec(pd.Timedelta, str, pd.Timedelta),
    "decimal": Codec(Decimal, str, Decimal),
    "bytes": Codec(bytes, bytes.hex, bytes.fromhex),
    # And random_state any of these.
    "generator": Codec(
        np.random.Generator,
        lambda rng: rng.bit_generator.state,
        lambda state: np.random.Generator(build_bit_generator(state)),
    ),
    "random_state": Codec(
        np.random.RandomState,
        lambda rng: rng.get_state(legacy=False),
        lambda state: np.random.RandomState(build_bit_generator(state)),
    ),
}


def encode(value: Any) -> Any:
    if isinstance(value, np.bool_ | np.integer | np.floating | np.str_):
        value = value.item()
    if value is None or type(value) in (bool, int, str):
        return value
    if type(value) is float and math.isfinite(value):
        return value
    if isinstance(value, list):
        return [encode(part) for part in value]
    if name := SCHEMA_NAMES.get(type(value)):
        fields = {
            field: encode(getattr(value, attribute))
            for field, attribute in SCHEMAS[name].fields.items()
        }
        if name in MODELS:
            options = value.get_params(deep=False)
            fields["options"] = {option: encode(part) for option, part in options.items()}
        return {name: fields}
    if value is np.float64 or value is np.float32:  # as the dtype option, which also takes a name
        return np.dtype(value).name
    for name, codec in CODECS.items():
        if isinstance(value, codec.type) and not hasattr(value, "_asdict"):
            return {name: encode(codec.split(value))}
    raise ValueError(
        f"The model holds {value!r}, and a model file cannot store a {type(value).__name__}. "
        "Make it text or a number, and fit again."
    )


def decode(value: Any) -> Any:
    if isinstance(value, list):
        return [decode(part) for part in value]
    if not isinstance(value, dict):
        return value
    [(name, content)] = value.items()
    if name in CODECS:
        return CODECS[name].rebuild(decode(content))
    if name not in SCHEMAS:
        raise ValueError(f"unknown type {name!r}")
    schema = SCHEMAS[name]
    attributes = {attribute: decode(content[field]) for field, attribute in schema.fields.items()}
    if name in RECORDS:
        return (schema.build or schema.type)(**attributes)
    model = schema.type(**{option: decode(part) for option, part in content["options"].items()})
    vars(model).update(attributes)
    return model
