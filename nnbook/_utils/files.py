"""Atomic file writing."""

import os
import shutil
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path with the suffix of `path`, and rename it to `path` on success.

    A crash leaves either the old file or the new one. The caller decides whether an existing
    file may be replaced; a read-only one never is.
    """
    target = path.resolve()
    if target.is_dir():
        raise ValueError(f"{str(path)!r} is a directory. Give the name of a file.")
    if not target.parent.is_dir():
        raise ValueError(f"The directory {str(path.parent)!r} does not exist. Create it first.")
    if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
        raise ValueError(f"{path.name!r} is read-only. Choose another name.")
    # Beside the target, so that the rename is atomic and the directory's permissions apply.
    temporary_path = target.with_name(f".nnbook-{uuid.uuid4().hex}{path.suffix}")
    try:
        temporary_path.touch(exist_ok=False)
        try:
            if target.exists():
                shutil.copymode(target, temporary_path)
            yield temporary_path
            with temporary_path.open("rb+") as file:
                os.fsync(file.fileno())
            temporary_path.replace(target)
        finally:
            temporary_path.unlink(missing_ok=True)
    except OSError as error:
        raise ValueError(
            f"{path.name!r} cannot be written: {error.strerror or error}. Close it if it is open "
            "in another program, or choose another directory."
        ) from error
