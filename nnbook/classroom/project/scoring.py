"""The screens that write files: the fitted model with its scores, and the scores of new rows."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from nnbook._utils.messages import format_row_count
from nnbook.assessment.scoring import score
from nnbook.classroom.analysis import select_columns
from nnbook.classroom.authoring.directories import create_private_directory
from nnbook.classroom.project.files import (
    PREVIEW_ROWS,
    TableForm,
    create_upload,
    format_first_rows,
    list_files,
)
from nnbook.classroom.project.screen import NOT_FITTED, Screen
from nnbook.classroom.remedies import LABELS
from nnbook.display.layout import format_paragraphs, make_button_row, make_grid
from nnbook.export.model_file import load
from nnbook.io import get_key_columns
from nnbook.io.reading import read_table
from nnbook.io.writing import save_scores

MODEL_SUFFIXES = (".json",)


class SaveForm:
    """A file name, its options and a button, which calls `on_save(path, decimal=, overwrite=)`."""

    def __init__(
        self, screen: Screen, name: str, caption: str, on_save: Callable[..., None]
    ) -> None:
        self._screen, self._on_save = screen, on_save
        self.name = widgets.Text(name, description="Save as (.xlsx or .csv)")
        self.decimal_comma = widgets.Checkbox(description="Decimal commas in a CSV", indent=False)
        self.overwrite = widgets.Checkbox(description=LABELS["overwrite"], indent=False)
        self.button = screen.create_button(caption, self._save, primary=True)
        self.widget = make_grid(
            self.name, make_button_row(self.button), self.decimal_comma, self.overwrite, columns=2
        )

    def _save(self) -> None:
        name = Path(self.name.value.strip().strip('"')).expanduser()
        if name.suffix.lower() not in (".xlsx", ".csv"):
            raise ValueError(f"“Save as” must end in .xlsx or .csv; got {self.name.value!r}.")
        path = create_private_directory(self._screen.store.directory) / name
        decimal = "," if self.decimal_comma.value else "."
        self._on_save(path, decimal=decimal, overwrite=self.overwrite.value)
        self.overwrite.value = False  # consent covers one save


class SavingScreen(Screen):
    title = "save the scores, the model and the score code"
    fields = frozenset({"analysis", "model_name"})

    def create_controls(self) -> list[widgets.Widget]:
        self.output = SaveForm(self, "scores.xlsx", "Save", self._save)
        return [self.output.widget]

    def render(self) -> None:
        analysis, name = self.state.analysis, self.state.model_name
        self.output.button.disabled = analysis is None
        if analysis is None:
            return self.show(format_paragraphs([NOT_FITTED]))
        rows = analysis.table.head(PREVIEW_ROWS)
        keys, scores = rows[select_columns(analysis.roles, "id")], analysis.scores(name, rows)
        heading = f"The first of {self._describe_rows()}. The file also has the other columns."
        self.show(format_paragraphs([heading]) + format_first_rows(keys, scores.round(3)))

    def _describe_rows(self) -> str:
        rows = format_row_count(len(self.state.table))
        return f"{rows} of {self.state.table_name}, scored by the {self.state.model_name}"

    def _save(self, path: Path, **options: Any) -> None:
        if self.state.analysis is None:
            raise ValueError(NOT_FITTED)
        paths = self.state.analysis.save(path, self.state.model_name, **options)
        self.store.update(is_saved=True, saved_paths=paths)
        contents = (f"{self._describe_rows()},", "the model", "its score code")
        for content, saved_path in zip(contents, paths, strict=True):
            self.show_status(f"Saved {content} to {saved_path.as_posix()}")


class ScoringScreen(Screen):
    title = "score new rows"
    fields = frozenset({"analysis", "model_name", "model_path", "scoring_source", "saved_paths"})

    def create_controls(self) -> list[widgets.Widget]:
        self.model = widgets.Dropdown(description="Model")
        self.model.observe(self.bind(lambda: self._select_model(self.model.value)), "value")
        self.model_upload = create_upload(
            self, "Upload a model", MODEL_SUFFIXES, self._select_model
        )
        self.form = TableForm(self, "Rows to score", lambda s: self.store.update(scoring_source=s))
        self.output = SaveForm(self, "new_scores.xlsx", "Save the list", self._save)
        model_row = make_grid(self.model, make_button_row(self.model_upload), columns=2)
        return [model_row, *self.form.children, self.output.widget]

    def render(self) -> None:
        state, source = self.state, self.state.scoring_source
        self._preview, self.output.button.disabled = None, True
        self.form.refresh()
        fitted = f"the {state.model_name} fitted on {state.table_name}"
        paths = [*map(Path, list_files(self.store.directory, MODEL_SUFFIXES)), state.model_path]
        options = {path.as_posix(): path for path in paths if path}
        self.model.options = {fitted if state.analysis else "(no fitted model)": ""} | options
        self.model.value = state.model_path or ""
        if state.model_path:
            model, model_label = load(state.model_path), state.model_path.name
        elif state.analysis:
            model, model_label = state.analysis.models[state.model_name], fitted
        else:
            return self.show(format_paragraphs(["Fit a model above, or choose a saved “Model”."]))
        if source is None:
            return self.show(
                format_paragraphs([f"Open or upload rows for {model_label} to score."])
            )
        try:
            rows = read_table(source.path, like=model, quiet=True, **source.options)
            self.form.refresh(rows)
            self.add_notes(rows.attrs["notes"])
            scores = score(model, rows)
        except ValueError as error:
            raise ValueError(f"{error}\nThe “Model” is {model_label}.") from error
        keys = rows[get_key_columns(rows) or rows.columns]
        summary = f"{format_row_count(len(rows))} of {source.path.name}, scored by {model_label}"
        self._preview, self.output.button.disabled = (keys, scores, summary), False
        heading = format_paragraphs([f"The first of {summary}:"])
        self.show(heading + format_first_rows(keys, scores.head(PREVIEW_ROWS).round(3)))

    def _select_model(self, path: Path | None) -> None:
        self.store.update(model_path=path or None)

    def _save(self, path: Path, **options: Any) -> None:
        if self._preview is None:
            raise ValueError("There are no scores yet. Choose a “Model” and open “Rows to score”.")
        keys, scores, summary = self._preview
        save_scores(scores, path, beside=keys, **options)
        self.show_status(f"Saved {summary}, to {path.as_posix()}")
