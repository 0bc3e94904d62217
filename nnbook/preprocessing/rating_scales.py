"""The order of answers on common rating scales, and the answers that are not ratings."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from nnbook._utils.labels import normalize_label, parse_number

NON_ANSWERS = {
    "blank": "no answer, no response, refused, refusal, skipped, missing, not answered, "
    "not stated, prefer not to say, prefer not to answer, rather not say, declined to answer",
    "no opinion": "don't know, dont know, do not know, dk, not sure, unsure, can't say, "
    "cannot say, can't choose, can't remember, don't remember",
    "not applicable": "n/a, n.a, na, inapplicable, does not apply, doesn't apply, did not use, "
    "didn't use, never used, not asked",
}
MISSING_KINDS = {
    phrase: kind for kind, phrases in NON_ANSWERS.items() for phrase in (kind, *phrases.split(", "))
}

POLES = [
    ("satisfied", "dissatisfied"),
    ("satisfied", "unsatisfied"),
    ("agree", "disagree"),
    ("likely", "unlikely"),
    ("happy", "unhappy"),
    ("easy", "difficult"),
    ("good", "poor"),
    ("good", "bad"),
]
INTENSIFIERS = ["slightly", "somewhat", "fairly", "moderately", "", "very", "strongly"]
INTENSIFIERS += ["extremely", "completely", "totally"]

# Higher is better, and 0 is neutral. The distances between ranks have no meaning.
RATING_RANKS = {"terrible": -20, "neutral": 0, "fair": -1, "average": 0, "excellent": 20}
for good, bad in POLES:
    RATING_RANKS |= {f"neither {good} nor {bad}": 0, f"neither {bad} nor {good}": 0}
    RATING_RANKS |= {f"not at all {good}": -20, f"not very {good}": -1}
    for rank, adverb in enumerate(INTENSIFIERS, start=1):
        RATING_RANKS |= {f"{adverb} {good}".strip(): rank, f"{adverb} {bad}".strip(): -rank}

# "1 - Poor", "1. Poor", "(1) Poor", "1 (Poor)", "Poor (1)", "Poor = 1"; but not "18-24".
NUMBER, LABEL = r"(?P<number>[+-]?\d+)", r"(?P<label>[^\W\d].*?)"
NUMBERED_ANSWERS = [
    re.compile(rf"[(\[]?{NUMBER}(?P<separator>[-–—=:.()\] ]+){LABEL}\)?"),
    re.compile(rf"{LABEL}(?P<separator>[-–—=:(\[ ]+?){NUMBER}[)\]]?"),
]


def normalize_answer(answer: Any) -> str:
    """Return one spelling for an answer, whatever its case, spacing and apostrophes."""
    return re.sub(r"\s+", " ", normalize_label(answer)).replace("’", "'")


def split_answer(answer: Any) -> tuple[float | None, str]:
    """Return an answer's number and its label; either may be absent."""
    text = normalize_answer(answer)
    if (number := parse_number(text)) is not None:
        return number, ""
    for match in filter(None, (pattern.fullmatch(text) for pattern in NUMBERED_ANSWERS)):
        label = match["label"]
        # A space alone is not enough: "2 weeks" is a quantity, and is less than "1 month".
        if match["separator"].strip() or label in RATING_RANKS or label in MISSING_KINDS:
            return float(match["number"]), label
    return None, text


def get_missing_kind(answer: Any) -> str:
    """Return the key of NON_ANSWERS that `answer` falls under, or "" for a rating."""
    number, label = split_answer(answer)
    if not label:
        return "blank" if number is None else ""
    # "Don't know / Refused" combines non-answers, and takes the kind of the first.
    parts = re.split(r" or |[,;]|(?<!\bn)/", label.strip("()[]"))
    kinds = [MISSING_KINDS.get(part.strip(" ."), "") for part in parts]
    return kinds[0] if all(kinds) else ""


def rank_ratings(answers: Collection[str]) -> tuple[Mapping[str, float], int] | None:
    """Return a number that orders each normalised answer, and the direction of the scale.

    The direction is 1 if higher is better, -1 if lower is, and 0 if no label tells. The result
    is None unless the answers are all rating phrases, or all carry a number.
    """
    if all(answer in RATING_RANKS for answer in answers):
        return RATING_RANKS, 1
    parts = {answer: split_answer(answer) for answer in answers}
    numbers = {answer: number for answer, (number, _) in parts.items() if number is not None}
    labels = {(numbers.get(answer), label) for answer, (_, label) in parts.items() if label}
    if len(numbers) < len(parts) or len(dict(labels)) < len(labels):
        return None
    midpoint = (min(numbers.values()) + max(numbers.values())) / 2
    trend = sum((numbers[a] - midpoint) * RATING_RANKS.get(parts[a][1], 0) for a in numbers)
    return numbers, (trend > 0) - (trend < 0)


def sort_ratings(levels: Collection[Any]) -> list[Any] | None:
    """Return the levels of a recognised rating scale in ascending order, without non-answers."""
    ratings = [level for level in levels if not get_missing_kind(level)]
    if not ratings or (ranking := rank_ratings([*map(normalize_answer, ratings)])) is None:
        return None
    ranks, direction = ranking
    # "1 - North", "2 - South" are nominal codes; "1 - Never", "2", "3 - Daily" is a scale.
    has_label = {bool(split_answer(level)[1]) for level in ratings}
    if not direction and len(has_label) == 1:
        return None
    return sorted(ratings, key=lambda level: ranks[normalize_answer(level)])
