"""Saving a fitted model as JSON, and loading it. docs/model-file.md describes the format."""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import Any

from sklearn.utils.validation import check_is_fitted

from nnbook._utils.files import write_atomically
from nnbook.export.migrations import migrate_version_1
from nnbook.export.schema import MODELS
from nnbook.export.serialization import decode, encode
from nnbook.models.base import TableModel

FORMAT, VERSION = "nnbook model", 2
# How a model file begins, even if it is truncated or re-indented.
SIGNATURE = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"nnbook model"')


def compute_checksum(content: Any) -> str:
    """Hash the content and not the bytes, so that a file may be re-indented."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def save(model: TableModel, path: str | os.PathLike[str]) -> None:
    """Write a fitted model to a JSON file.

    Parameters
    ----------
    model : estimator
        A fitted nnbook model.
    path : str or path-like
        The file. An existing file is replaced only if it is a writable model file.

    Examples
    --------
    >>> import nnbook, tempfile
    >>> model = nnbook.NetworkRegressor("glm").fit([[1], [2], [4]], [2, 4, 8])
    >>> with tempfile.TemporaryDirectory() as directory:
    ...     save(model, f"{directory}/model.json")
    """
    if type(model) not in [schema.type for schema in MODELS.values()]:
        raise ValueError(
            f"save(model, path) cannot store a {type(model).__name__}. It stores "
            f"{', '.join(MODELS)}. From a search, save its best_estimator_."
        )
    check_is_fitted(model)
    content, target = encode(model), Path(path).expanduser()
    document = {"format": FORMAT, "version": VERSION, "sha256": compute_checksum(content)}
    with write_atomically(target) as temporary_path:
        if target.exists() and target.stat().st_size:
            with target.open("rb") as file:
                if not SIGNATURE.match(file.read(200)):
                    raise ValueError(
                        f"{str(path)!r} exists and is not an nnbook model, so it was not replaced. "
                        "Choose another name, such as 'model.json'."
                    )
        text = json.dumps(document | {"model": content}, allow_nan=False)
        temporary_path.write_text(text + "\n", encoding="utf-8")


def load(path: str | os.PathLike[str]) -> Any:
    """Read a model that `save` wrote. Nothing in the file is imported or executed.

    Parameters
    ----------
    path : str or path-like
        A model file of this version or an earlier one.

    Returns
    -------
    estimator
        The fitted model.

    Examples
    --------
    >>> import nnbook, tempfile
    >>> model = nnbook.NetworkRegressor("glm").fit([[1], [2], [4]], [2, 4, 8])
    >>> with tempfile.TemporaryDirectory() as directory:
    ...     save(model, f"{directory}/model.json")
    ...     load(f"{directory}/model.json").weights_.equals(model.weights_)
    True
    """
    name, data = repr(str(path)), Path(path).expanduser().read_bytes()
    not_a_model = f"{name} is not an nnbook model. Choose a file that nnbook.save wrote."
    remedy = "Restore a copy, or save the model again."
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        if data and not SIGNATURE.match(data):
            raise ValueError(not_a_model) from None
        raise ValueError(f"{name} is damaged: it is truncated or not JSON. {remedy}") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError(not_a_model)
    version, content = document.get("version"), document.get("model")
    if type(version) is not int or version < 1:
        raise ValueError(f"{name} is damaged: its version is {version!r}. {remedy}")
    if version > VERSION:
        raise ValueError(
            f"{name} is a version {version} model file, and this nnbook reads up to version "
            f"{VERSION}. Upgrade nnbook to load it."
        )
    if document.get("sha256") != compute_checksum(content):
        raise ValueError(f"{name} is damaged: its content does not match its checksum. {remedy}")
    try:
        model = decode(migrate_version_1(content) if version == 1 else content)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise ValueError(
            f"{name} holds something that this nnbook cannot read ({error}). Load it with the "
            "nnbook that saved it."
        ) from error
    if not isinstance(model, TableModel):
        raise ValueError(not_a_model)
    return model
