"""Validation, messages, file writing, progress and thread limits, shared by every package."""
