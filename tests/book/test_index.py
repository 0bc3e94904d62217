"""The index links to every numbered item of the three source texts."""

import re

from nnbook.classroom.authoring import index
from nnbook.classroom.authoring.build import get_script_path
from tests.support.notebooks import CHAPTERS


def make_numbers(last):
    return [f"5.{number}" for number in range(1, last + 1)]


def test_index_covers_every_numbered_item():
    equations = make_numbers(38)
    equations.insert(33, "5.33A")
    assert {kind: list(links) for kind, links in index.collect_links(CHAPTERS).items()} == {
        "eq": equations,
        "display": [f"5.0{letter}" for letter in "ABCDE"] + make_numbers(92),
        "table": make_numbers(11),
        "credit-table": ["1", "2"],
        "credit-figure": ["1", "2", "3", "4"],
        "survey-figure": ["5", "6", "7", "8"],
    }


def test_every_equation_is_typeset_in_the_notebook_that_computes_it():
    for number, link in index.collect_links(CHAPTERS)["eq"].items():
        script = get_script_path(CHAPTERS / link.partition("#")[0]).read_text(encoding="utf-8")
        assert rf"\tag{{{number}}}" in script


def test_the_stored_index_is_up_to_date():
    script = get_script_path(CHAPTERS / "5_12_summary.ipynb").read_text(encoding="utf-8")
    assert len(re.findall("#cell-id=", script)) > 150
    assert script == index.refresh_index(script, CHAPTERS)
