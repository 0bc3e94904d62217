"""Reading users' files, and writing their scores."""

from nnbook.io.schema import get_key_columns, set_key_columns

__all__ = ["get_key_columns", "set_key_columns"]
