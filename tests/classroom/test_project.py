"""The own-data screens, driven through the same controls that a reader uses."""

import runpy
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from traitlets import Bunch

from nnbook import datasets, load, read_table, score
from nnbook.classroom.analysis import Analysis
from nnbook.classroom.cli import main
from nnbook.classroom.project import Plan, Project
from nnbook.classroom.project.fitting import format_verdict
from nnbook.classroom.remedies import translate_arguments
from tests.support.customers import MARKUP, TIERS, make_customers, make_markup_table, read_scores

SCREENS = ["file", "roles", "fitting", "chart", "sliders", "saving", "scoring", "python"]


def create_project():
    example = datasets.response(300)[["AGE", "CRED", "RESP"]]
    return Project(example, Plan("RESP", rate=0.03, payoffs=(30, -1), models=[]))


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return create_project()


@pytest.fixture
def fitted(project):
    """A project fitted on 200 customers, with payoffs."""
    upload_table(project.file.form, "past.csv", make_customers())
    project.fitting.event_payoff.value, project.fitting.other_payoff.value = "5", "-4"
    click_fit(project)
    return project


def upload_bytes(button, name, content):
    metadata = {"type": "", "size": len(content), "last_modified": datetime.now(UTC)}
    button.value = [Bunch(name=name, content=memoryview(content), **metadata)]


def upload_table(form, name, table, **options):
    upload_bytes(form.upload, name, table.to_csv(index=False, **options).encode())


def open_path(form, path, **options):
    form.path.value = path
    for name, value in options.items():
        form.options[name].value = value
    form.open_button.click()


def set_columns(project, *names, role="", level=""):
    roles = project.roles
    roles.columns.value, roles.role.value, roles.level.value = names, role, level
    roles.change_button.click()


def click_fit(project):
    project.fitting.fit_button.click()
    assert [getattr(project, name).error.value for name in SCREENS] == [""] * len(SCREENS)


def click_save(screen, name=None):
    screen.output.name.value = name or screen.output.name.value
    screen.output.button.click()
    assert not screen.error.value
    return read_scores(Path("own_data", screen.output.name.value))


def run_printed_python(project):
    namespace = {}
    exec(project.python.code, namespace)
    return namespace


def test_markup_stays_text_from_upload_to_score_code(project):
    table = make_markup_table()
    upload_table(project.file.form, "markup.csv", table, sep=";", decimal=",")
    assert project.fitting.rate.value == "" and project.fitting.event.value == MARKUP
    click_fit(project)
    project.sliders.explorer.set(up=None).png  # noqa: B018 - raises if a label is parsed as TeX
    upload_table(project.scoring.form, "new.csv", table[:9], sep=";", decimal=",")
    click_save(project.saving)
    for screen in (getattr(project, name) for name in SCREENS):
        assert "<b>$x" not in screen.body.value + screen.notes.value + screen.status.value
    assert escape(MARKUP) in project.roles.body.value
    assert escape(MARKUP) in project.scoring.body.value
    cells = [cell for row in openpyxl.load_workbook("own_data/scores.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"} and cells[0].value == MARKUP
    column = f"P_{MARKUP}y{MARKUP}"
    expected = score(load("own_data/scores_model.json"), table)[column]
    assert np.allclose(read_table("own_data/scores.xlsx")[column], expected)
    module = runpy.run_path("own_data/scores_code.py")
    assert "os" not in module
    assert module["score"](table.iloc[0].to_dict())[column] == pytest.approx(expected[0])


def test_printed_python_repeats_the_analysis(project):
    make_markup_table().assign(n=np.arange(240) % 4).to_csv("markup.csv", index=False)
    open_path(project.file.form, "markup.csv")
    open_path(project.file.form, "markup.csv", missing="2", missing_columns=["n"])
    project.roles.target.value = f"{MARKUP}y"
    set_columns(project, "n", level="nominal")
    fitting = project.fitting
    fitting.rate.value, fitting.event_payoff.value, fitting.other_payoff.value = "5", "9", "-1"
    click_fit(project)
    result = run_printed_python(project)
    assert result["table"]["n"].isna().sum() == 60
    assert_frame_equal(result["scores"], project.analysis.scores())
    assert_frame_equal(result["comparison"].statistics, project.analysis.comparison.statistics)
    assert result["model"].priors == pytest.approx({MARKUP: 0.05, "-no": 0.95}, rel=1e-12)


@pytest.mark.parametrize(
    ("models", "best", "better", "expected"),
    [
        (["regression"], "regression", None, "Only the regression was fitted"),
        (["regression", "network"], "regression", None, "select the regression: no other"),
        (["regression", "network"], "network", "network", "network, and the test rows confirm"),
        (["regression", "network"], "network", "regression", "regression's loss is significantly"),
        (["regression", "network"], "network", "", "not significantly different"),
    ],
)
def test_verdict_states_the_selected_model_and_the_test_result(models, best, better, expected):
    differences = pd.DataFrame({"better": [better, "other"]}, ["average_error", "auc"])
    comparison = SimpleNamespace(difference=lambda *_: differences)
    assert expected in format_verdict(
        SimpleNamespace(models=models, best=best, comparison=comparison)
    )


def test_verdict_confirms_a_network_on_an_interaction_that_regression_cannot_fit():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(800, 2)), columns=["a", "b"])
    table["y"] = (4 * table.a * table.b + rng.logistic(size=800) > 0).astype(int)
    assert "network, and the test rows confirm" in format_verdict(Analysis(table, Plan("y")))


def test_changed_choice_invalidates_the_results(project):
    assert project.analysis and not project.saving.output.button.disabled
    project.fitting.rate.value = "4"
    assert project.analysis is None and project.saving.output.button.disabled
    assert not project.sliders.slot.children and not project.python.code
    assert "Fit and compare" in project.chart.body.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [("2,5", 2.5), ("$60", 60), ("7,25 €", 7.25), ("−3", -3), ("0.125", 0.125)],
)
def test_payoffs_accept_decimal_commas_and_currency_signs(project, text, expected):
    project.fitting.event_payoff.value, project.fitting.rate.value = text, "1,5 %"
    click_fit(project)
    assert project.analysis.plan.payoffs == (expected, -1) and project.analysis.plan.rate == 0.015


@pytest.mark.parametrize(
    ("name", "text"),
    [("rate", "three"), ("rate", "100"), ("event_payoff", "1,000"), ("other_payoff", "")],
)
def test_invalid_number_names_its_control(project, name, text):
    control = getattr(project.fitting, name)
    control.value = text
    project.fitting.fit_button.click()
    assert f"“{control.description}”" in project.fitting.error.value
    assert project.analysis is None and not project.fitting.fit_button.disabled


def test_interrupted_fit_is_reported(project, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("nnbook.classroom.project.fitting.Analysis", interrupt)
    project.fitting.fit_button.click()
    assert "Interrupted" in project.fitting.error.value
    assert project.analysis is None and not project.fitting.fit_button.disabled


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        (["low", "low", "high", "high", "medium"], "high"),
        (["ja", "ja", "nein"], "ja"),
        (["oui", "oui", "non"], "oui"),
        (["Renewed", "Renewed", "Not renewed"], "Renewed"),
        ([1, 1, 0], 1),
        (["good", "good", "bad"], "bad"),
        (["red", "red", "green", "blue", "blue"], "green"),
    ],
)
def test_default_event(project, levels, expected):
    table = make_customers(60, target=None).assign(outcome=np.resize(levels, 60))
    upload_table(project.file.form, "outcomes.csv", table)
    assert project.fitting.event.value == expected


def test_ordinal_levels_are_ordered_on_screen(project):
    table = make_customers(target="tier").assign(size=np.resize(["S", "M", "L"], 200))
    upload_table(project.file.form, "tiers.csv", table)
    roles = project.roles
    roles.target.value = "tier"
    set_columns(project, "tier", level="ordinal")
    project.fitting.fit_button.click()
    assert "“Levels, lowest first”" in project.fitting.error.value  # never alphabetical by default
    roles.order.value = "Silver"
    roles.up_button.click()
    assert escape("Bronze < Silver < Gold") in roles.body.value
    set_columns(project, "size", level="ordinal")
    assert roles.ordinal_column.value == "size"
    roles.confirm_button.click()
    click_fit(project)
    model = project.analysis.models["regression"]
    assert model.target_.kind == "ordinal" and list(model.levels_) == TIERS
    assert project.analysis.event == "Gold"
    assert list(project.analysis.train.X["size"].cat.categories) == ["L", "M", "S"]
    assert_frame_equal(run_printed_python(project)["scores"], project.analysis.scores())


def test_order_must_be_set_again_when_a_later_file_adds_a_level(project):
    table = make_customers(target="tier")
    upload_table(project.file.form, "tiers.csv", table)
    set_columns(project, "tier", level="ordinal")
    project.roles.confirm_button.click()
    upload_table(project.file.form, "later.csv", table.assign(tier=table.tier[20:]).fillna("Iron"))
    assert "Iron" in dict(project.roles.order.options)
    project.fitting.fit_button.click()
    assert "“Levels, lowest first”" in project.fitting.error.value


def test_changing_the_target_keeps_roles_and_reports_what_it_clears(fitted):
    set_columns(fitted, "age", role="rejected")
    fitted.roles.target.value = "spend"
    assert "payoffs were for &#x27;bought&#x27;" in fitted.roles.status.value
    click_fit(fitted)
    assert fitted.analysis.plan.roles == {"age": "rejected"} and not fitted.analysis.plan.payoffs


def test_constant_target_names_the_control(project):
    upload_table(project.file.form, "constant.csv", make_customers().assign(year=2024))
    project.fitting.fit_button.click()
    assert "“Target”" in project.roles.error.value and "“Target”" in project.fitting.error.value
    project.roles.target.value = "bought"
    click_fit(project)


def test_opening_another_training_table_can_be_undone(fitted):
    analysis = fitted.analysis
    upload_table(fitted.file.form, "new.csv", make_customers(30, 900, None))
    assert fitted.analysis is None and "“Rows to score”" in fitted.file.status.value
    upload_table(fitted.file.form, "other.csv", make_markup_table())
    assert fitted.file.undo_button.description == "Back to past.csv"
    fitted.file.undo_button.click()
    assert fitted.analysis is analysis and fitted.fitting.event_payoff.value == "5"
    assert fitted.roles.target.value == "bought" and "past.csv: 200" in fitted.file.body.value
    assert fitted.file.form.path.value == "own_data/past.csv"


def test_table_with_the_same_columns_keeps_the_choices(fitted):
    upload_table(fitted.file.form, "later.csv", make_customers(150, 500))
    click_fit(fitted)
    assert fitted.analysis.plan.payoffs == (5, -4) and len(fitted.analysis.table) == 150


def test_reading_options_belong_to_the_file_that_they_were_set_for(project):
    for name in ("first", "second", "third"):
        Path(f"{name}.csv").write_text("a,y\n7,0\n8,1\n9,0\n")
    form = project.file.form

    def get_values():
        return project.file.state.table["a"].dropna().tolist()

    open_path(form, "first.csv", missing="7")
    open_path(form, "second.csv", missing="8")
    assert get_values() == [7, 9]
    open_path(form, "third.csv")
    assert get_values() == [7, 8, 9]
    assert "Not applied: “Missing-value codes”, set for second.csv" in project.file.status.value
    open_path(form, "first.csv")
    assert get_values() == [8, 9]


def test_typed_reading_options_are_parsed(project):
    Path("report.csv").write_text("Report,\na,y\n1,0\n2,1\n3,0\n4,1\n")
    open_path(project.file.form, "report.csv", header="2", skip_rows="3, 5", text="a")
    assert project.file.state.table["a"].tolist() == ["2", "4"]
    open_path(project.file.form, "report.csv", header="two")
    assert "“Header row” must be a row number" in project.file.error.value


def test_reading_error_names_the_control(project):
    upload_bytes(project.file.form.upload, "ambiguous.csv", b"a;b\n1.234;1\n2.345;0\n")
    assert "“Decimal separator”" in project.file.error.value and project.analysis
    assert "decimal=" not in project.file.error.value
    open_path(project.file.form, project.file.form.path.value, decimal=",")
    assert project.file.state.table["a"][0] == 1234 and not project.file.error.value


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Pass header=0 if so.", "Set “Header row” to 0 if so."),
        ("Or pass skip_rows=[4, 9].", "Or set “Rows to skip” to 4, 9."),
        ("Pass dayfirst=True or dayfirst=False.", "Set “Day before month” to yes or no."),
        ("Name it with encoding=.", "Name it with “Encoding”."),
        ("Or pass overwrite=True.", "Or tick “Overwrite earlier results”."),
        ("The file's cell is 'text=1'.", "The file's cell is 'text=1'."),
    ],
)
def test_translate_arguments(message, expected):
    assert translate_arguments(message) == expected


@pytest.mark.parametrize(("has_key", "label"), [(True, "00003"), (False, "3")])
def test_what_if_starts_from_the_customer_that_is_typed(project, has_key, label):
    table = make_customers()
    upload_table(project.file.form, "past.csv", table.iloc[:, 0 if has_key else 1 :])
    click_fit(project)
    record = project.sliders.explorer.set(row=label).record
    assert record[["age", "spend"]].iloc[0].tolist() == table.loc[2, ["age", "spend"]].tolist()


def test_save_does_not_overwrite_existing_files(project):
    first, second = (make_customers(n).to_csv(index=False).encode() for n in (100, 120))
    upload_bytes(project.file.form.upload, "scores.csv", first)
    upload_bytes(project.file.form.upload, "scores.csv", second)
    click_fit(project)
    output = project.saving.output
    output.name.value, output.overwrite.value = "scores.csv", True
    output.button.click()
    assert "read as data" in project.saving.error.value
    assert Path("own_data/scores.csv").read_bytes() == first
    assert Path("own_data/scores (2).csv").read_bytes() == second
    Path("own_data/list_code.py").write_text("original")
    output.name.value, output.overwrite.value = "list.csv", False
    output.button.click()
    assert "already exists" in project.saving.error.value
    assert not Path("own_data/list.csv").exists()


def test_failed_save_clears_the_confirmation(fitted):
    assert "nnbook-unsaved" in fitted.saving.widget._dom_classes
    click_save(fitted.saving)
    assert "Saved 200 rows of past.csv" in fitted.saving.status.value
    assert "nnbook-unsaved" not in fitted.saving.widget._dom_classes
    fitted.saving.output.button.click()
    assert "“Overwrite earlier results”" in fitted.saving.error.value
    assert not fitted.saving.status.value


def test_rows_without_a_target_are_scored(project):
    table = make_customers()
    upload_table(project.file.form, "past.csv", table.assign(bought=table.bought[50:]))
    click_fit(project)
    assert click_save(project.saving)["P_boughtyes"].notna().sum() == 200


def test_scoring_new_rows_keeps_the_model_and_matches_the_printed_python(fitted):
    analysis, rows = fitted.analysis, make_customers(7, 900, None)
    upload_table(fitted.scoring.form, "new.csv", rows)
    saved = click_save(fitted.scoring)
    assert fitted.analysis is analysis
    assert "Saved 7 rows of new.csv" in fitted.scoring.status.value
    assert saved["customer_id"].tolist() == rows["customer_id"].tolist()
    assert np.allclose(saved["P_boughtyes"], analysis.scores(table=rows)["P_boughtyes"])
    run_printed_python(fitted)
    assert_frame_equal(read_scores(Path("new_scores.xlsx")), saved)


def test_saved_model_gives_the_same_list_on_screen_and_from_the_command(fitted):
    make_customers(12, 900, None).to_csv("new.csv", index=False)
    open_path(fitted.scoring.form, "new.csv")
    expected = click_save(fitted.scoring, "today.csv")
    click_save(fitted.saving)
    assert set(expected["D_bought"]) == {"act", "skip"}
    Path("own_data/past.csv").unlink()

    scoring = create_project().scoring
    open_path(scoring.form, "new.csv")
    assert "The “Model” is the regression fitted on the example" in scoring.error.value
    scoring.model.label = "own_data/scores_model.json"
    assert_frame_equal(click_save(scoring, "tomorrow.csv"), expected)
    assert main(["score", "own_data/scores_model.json", "new.csv", "--output", "list.csv"]) == 0
    assert Path("list.csv").read_bytes() == Path("own_data/tomorrow.csv").read_bytes()


def test_uploaded_model_scores_a_chosen_sheet(fitted):
    click_save(fitted.saving)
    with pd.ExcelWriter("lists.xlsx", engine="openpyxl") as writer:
        for sheet, first_id in (("May", 500), ("June", 600)):
            make_customers(9, first_id, None).to_excel(writer, sheet_name=sheet, index=False)
    project = create_project()
    scoring = project.scoring
    upload_bytes(scoring.model_upload, "m.json", Path("own_data/scores_model.json").read_bytes())
    open_path(scoring.form, "lists.xlsx", sheet="June")
    saved = click_save(scoring)
    assert saved["customer_id"][0] == "00600" and "scored by m.json" in scoring.status.value
    assert np.allclose(run_printed_python(project)["new_scores"].P_boughtyes, saved.P_boughtyes)


def test_scoring_saves_what_is_previewed(fitted):
    scoring = fitted.scoring
    for name, first_id in (("a.csv", 500), ("b.csv", 600)):
        make_customers(4, first_id, None).to_csv(name, index=False)
        open_path(scoring.form, name)
    scoring.form.path.value = "a.csv"  # typed, but not opened
    make_customers(3, 700, None).to_csv("b.csv", index=False)  # changed since it was opened
    saved = click_save(scoring)
    assert saved["customer_id"].tolist() == ["00600", "00601", "00602", "00603"]
    assert all(key in scoring.body.value for key in saved["customer_id"])
    assert "4 rows of b.csv" in scoring.status.value
    open_path(scoring.form, "absent.csv")
    assert scoring.error.value and not scoring.body.value and scoring.output.button.disabled


def test_file_that_is_not_a_model_is_reported(project):
    upload_bytes(project.scoring.model_upload, "settings.json", b"{}")
    assert "not an nnbook model" in project.scoring.error.value
    assert project.scoring.output.button.disabled
