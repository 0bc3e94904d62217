"""The own-data screens under Chromium, in JupyterLab and as a Voilà page."""

import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

from nnbook import load, read_table, score
from nnbook.classroom.authoring.cells import get_tags
from tests.support import lab
from tests.support.customers import MARKUP, TIERS, make_customers, make_markup_table, read_scores

pytestmark = pytest.mark.slow
NOTEBOOK = Path(__file__).parents[2] / "chapters" / "your_own_data.ipynb"
SCREENS = ["file", "roles", "fitting", "chart", "sliders", "saving", "scoring", "python"]


def locate_screens(page):
    panels = page.locator(".nnbook-panel")
    expect(panels).to_have_count(len(SCREENS))
    return {name: panels.nth(index) for index, name in enumerate(SCREENS)}


@contextmanager
def open_notebook(page, directory):
    """Run the notebook's screens in JupyterLab, and yield them."""
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    notebook.cells = [cell for cell in notebook.cells if "project" in get_tags(cell)]
    (directory / "chapters").mkdir()
    nbformat.write(notebook, directory / "chapters" / lab.FIRST_NOTEBOOK)
    with lab.start_server(directory) as url:
        page.goto(url)
        lab.run_all_cells(page)
        yield locate_screens(page)
        page.goto("about:blank")


def click_button(screen, name):
    screen.get_by_role("button", name=name, exact=True).click()


def upload_file(screen, path, button_index=-1):
    with screen.page.expect_file_chooser() as chooser:
        screen.locator(".widget-upload").nth(button_index).click()
    chooser.value.set_files(path)


def upload_table(screen, path, table, **options):
    table.to_csv(path, index=False, **options)
    upload_file(screen, path)
    expect(screen).to_contain_text(f"{len(table):,} rows")


def fit_and_save(screens):
    click_button(screens["fitting"], "Fit and compare")
    expect(screens["fitting"]).to_contain_text("The validation rows select")
    click_button(screens["saving"], "Save")
    expect(screens["saving"]).to_contain_text("scores_code.py")


def test_saved_model_scores_new_customers_after_a_restart(page, tmp_path):
    page.on("dialog", lambda dialog: dialog.accept())
    with lab.serve_page("your_own_data", tmp_path) as url:
        page.goto(url)
        screens = locate_screens(page)
        text = page.inner_text("body")
        assert all(f"Step {step}." in text for step in range(1, 7))
        assert "use_style" not in text and "Exercises" not in text
        upload_table(screens["file"], tmp_path / "past.csv", make_customers(400))
        screens["fitting"].get_by_label("Payoff on an event").fill("$5")
        screens["fitting"].get_by_label("Payoff otherwise").fill("-4,5")
        fit_and_save(screens)
        page.goto("about:blank")
    for path in tmp_path.rglob("past.csv"):
        path.unlink()

    model_path, rows = tmp_path / "own_data" / "scores_model.json", make_customers(25, 900, None)
    with lab.serve_page("your_own_data", tmp_path) as url:
        page.goto(url)
        scoring = locate_screens(page)["scoring"]
        upload_file(scoring, model_path, 0)
        expect(scoring).to_contain_text("rows for scores_model.json")
        upload_table(scoring, tmp_path / "new.csv", rows)
        click_button(scoring, "Save the list")
        expect(scoring).to_contain_text("Saved 25 rows of new.csv, scored by scores_model.json")
        page.goto("about:blank")
    saved = read_scores(tmp_path / "own_data" / "new_scores.xlsx")
    assert saved["customer_id"].tolist() == rows["customer_id"].tolist()
    assert np.allclose(saved["P_boughtyes"], score(load(model_path), rows)["P_boughtyes"])
    is_profitable = saved["P_boughtyes"] > 4.5 / (5 + 4.5)
    assert saved["D_bought"].tolist() == np.where(is_profitable, "act", "skip").tolist()


def test_tiers_are_fitted_as_an_ordinal_target(page, tmp_path):
    page.on("dialog", lambda dialog: dialog.accept())
    with open_notebook(page, tmp_path) as screens:
        upload_table(screens["file"], tmp_path / "tiers.csv", make_customers(300, target="tier"))
        roles = screens["roles"]
        roles.get_by_label("Columns to change").select_option(label="tier")
        roles.get_by_label("New level").select_option(label="ordinal")
        click_button(roles, "Change")
        roles.get_by_label("Levels, lowest first").select_option(label="Gold")
        click_button(roles, "Move down")
        expect(roles).to_contain_text("Bronze < Silver < Gold")
        fit_and_save(screens)
        expect(screens["python"]).to_contain_text("event='Gold'")
    model = load(tmp_path / "chapters" / "own_data" / "scores_model.json")
    assert model.target_.kind == "ordinal" and list(model.levels_) == TIERS


def test_large_upload_arrives_and_markup_stays_text(page, tmp_path):
    page.on("dialog", lambda dialog: dialog.accept())
    with open_notebook(page, tmp_path) as screens:
        # 12 MB, above Jupyter's default limit of 10 MB per message.
        large = make_customers(30_000, target=None).assign(note="word" * 100, y=[0, 1] * 15_000)
        upload_table(screens["file"], tmp_path / "large.csv", large)
        table = make_markup_table()
        upload_table(screens["file"], tmp_path / "markup.csv", table, sep=";", decimal=",")
        fit_and_save(screens)
        sliders = screens["sliders"].locator(".nnbook-explore")
        expect(sliders).to_contain_text(f"{MARKUP}2")
        with lab.expect_image_update(sliders):
            lab.drag_slider(page, sliders.locator(".noUi-handle").first, 50)
        assert page.locator(".nnbook-panel").locator("mjx-container, b:has-text('os')").count() == 0
    scores = read_table(tmp_path / "chapters" / "own_data" / "scores.xlsx")
    assert len(scores) == 240 and scores[f"P_{MARKUP}y{MARKUP}"].between(0, 1).all()


def test_leaving_the_page_asks_about_unsaved_work_and_ends_the_kernel(browser, tmp_path):
    # Closing the `page` fixture would also destroy its context, as if the browser had crashed.
    with lab.serve_page("your_own_data", tmp_path) as url, browser.new_context() as context:
        context.set_default_timeout(lab.TIMEOUT_MS)
        page, client = context.new_page(), context.request

        def get_kernel_url():
            config = "JSON.parse(document.getElementById('jupyter-config-data').textContent)"
            kernel_id = page.evaluate(f"{config}.kernelId")
            return urljoin(url, f"/api/kernels/{kernel_id}?{url.partition('?')[2]}")

        def wait_for_shutdown(kernel_url):
            deadline = time.monotonic() + lab.TIMEOUT_MS / 1000
            while client.get(kernel_url).status != 404:
                assert time.monotonic() < deadline, "The kernel is still running."
                time.sleep(0.2)

        page.goto(url)
        fitting, first_kernel = locate_screens(page)["fitting"], get_kernel_url()
        assert client.get(first_kernel).ok
        fitting.get_by_label("Population rate").fill("4")
        expect(page.locator(".nnbook-unsaved")).to_have_count(1)
        with page.expect_event("dialog") as dialog:
            page.evaluate("setTimeout(() => location.reload())")
        dialog.value.dismiss()
        click_button(fitting, "Fit and compare")  # staying on the page keeps its kernel
        expect(fitting).to_contain_text("The validation rows select")

        page.on("dialog", lambda dialog: dialog.accept())
        page.reload()
        wait_for_shutdown(first_kernel)
        locate_screens(page)
        second_kernel = get_kernel_url()
        assert client.get(second_kernel).ok
        page.close(run_before_unload=True)
        wait_for_shutdown(second_kernel)
