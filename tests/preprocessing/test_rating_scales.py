"""Non-answers are missing, and numbered answers are ordered."""

import pytest

from nnbook.preprocessing.rating_scales import get_missing_kind, sort_ratings, split_answer


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("1 - Very poor", (1, "very poor")),
        ("10=Superb", (10, "superb")),
        ("(3) So-so", (3, "so-so")),
        ("4. Often", (4, "often")),
        ("7 (Always)", (7, "always")),
        ("-2 Strongly disagree", (-2, "strongly disagree")),
        ("Superb (5)", (5, "superb")),
        ("Poor - 1", (1, "poor")),
        ("Poor (-2)", (-2, "poor")),
        (3.0, (3, "")),
        ("18-24", (None, "18-24")),
        ("1-2 times", (None, "1-2 times")),
        ("2 weeks", (None, "2 weeks")),
        ("Under 18", (None, "under 18")),
    ],
)
def test_split_answer_separates_number_from_label(answer, expected):
    assert split_answer(answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (" ", "blank"),
        ("Prefer not to answer.", "blank"),
        ("DON’T KNOW", "no opinion"),
        ("98 - Don't know", "no opinion"),
        ("Not sure / Refused", "no opinion"),
        ("DK/NA", "no opinion"),
        ("N/A or don't know", "not applicable"),
        ("(Not asked)", "not applicable"),
        ("Neutral / not sure", ""),
        ("Not very good", ""),
        (0, ""),
    ],
)
def test_get_missing_kind(answer, expected):
    assert get_missing_kind(answer) == expected


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        (["Agree", "Refused", "Disagree", "Neutral"], ["Disagree", "Neutral", "Agree"]),
        (["10 - Daily", "2", "1 - Never", "99 - N/A"], ["1 - Never", "2", "10 - Daily"]),
        (["2: Fair", "3: Poor", "1: Good"], ["1: Good", "2: Fair", "3: Poor"]),
        (["1 - North", "2 - South", "3 - East"], None),
        (["1 - Good", "1 - Poor", "2"], None),
        (["Good", "2", "3"], None),
        (["Refused"], None),
    ],
)
def test_sort_ratings(levels, expected):
    assert sort_ratings(levels) == expected
