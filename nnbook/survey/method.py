"""`drivers`: the whole survey method, from a table of answers to a ranking with intervals."""

import textwrap
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from nnbook._utils.labels import format_label
from nnbook._utils.messages import format_values, warn
from nnbook._utils.validation import validate_number
from nnbook._utils.views import render_view
from nnbook.preprocessing.tables import as_table, find_columns
from nnbook.survey.answers import Question, as_list, compare_scales, read_answers
from nnbook.survey.design import Design
from nnbook.survey.effects import median_shares, representative, shares
from nnbook.survey.intervals import bootstrap_gains, compute_interval
from nnbook.survey.rules import MIN_SEGMENT_SIZE, MIN_TEST_SIZE, TEST_SHARE, most_inputs
from nnbook.survey.screening import find_clusters
from nnbook.survey.stack import TOLERANCES
from nnbook.survey.sweep import Search, grid, train_cycles

RESPONDENTS_PER_ITEM = 5
MAX_GRID_INPUTS = 8  # More items get the grid of eight; wider layers would only cost time.
MIN_REPORTED_SEGMENT_SIZE = 30
MIN_RESAMPLES = 20


@dataclass(frozen=True, repr=False)
class Drivers:
    """The ranking that `drivers` returns. A notebook shows it as a chart.

    Parameters
    ----------
    table : pandas.DataFrame
        By item, largest first: `share`, its 90% limits `low` and `high`, the share under a linear
        `regression`, the `gain` in overall steps, and the fraction who `rated` the item.
    panel : pandas.DataFrame
        The gains of each selected network.
    representative : hashable
        The row of `panel` nearest the median shares.
    segments : pandas.DataFrame
        The shares in each segment of 30 or more respondents.
    segment_sizes : pandas.Series
        Number of respondents in each segment.
    resampled : pandas.DataFrame
        The gains in each bootstrap resample.
    gaps : pandas.DataFrame
        By item, the count of each kind of missing value.
    scales : dict of str to list of str
        Each column's answers, from worst to best.
    search : Search
        Every trained network.
    overall : str
        Name of the overall question.
    respondents : int
        Number of respondents who rated it.
    measure : str
        What the shares are shares of.
    notes : list of str
        Cautions about this survey.

    Attributes
    ----------
    shares : pandas.Series
        The column `share` of `table`.

    Examples
    --------
    >>> from nnbook import datasets, survey
    >>> table = datasets.survey()[["arrival", "first try", "overall"]]
    >>> result = survey.drivers(table, "overall", resamples=0)
    >>> result.respondents
    200
    """

    table: pd.DataFrame
    panel: pd.DataFrame
    representative: Hashable
    segments: pd.DataFrame
    segment_sizes: pd.Series
    resampled: pd.DataFrame
    gaps: pd.DataFrame
    scales: dict[Hashable, list[str]]
    search: Search
    overall: Hashable
    respondents: int
    measure: str
    notes: list[str]

    @property
    def shares(self) -> pd.Series:
        """Each item's share of the total gain, largest first."""
        return self.table["share"]

    def __repr__(self) -> str:
        heading = f"Drivers of {self.overall!r}, from {self.respondents:,} respondents."
        prose = [textwrap.fill(text, 96) for text in (self.measure, *self.notes)]
        return "\n".join([heading, prose[0], self.table.round(2).to_string(), *prose[1:]])

    def plot(self) -> Any:
        """Draw the shares, their intervals and the regression's shares.

        Returns
        -------
        matplotlib.figure.Figure
            The chart that a notebook shows.
        """
        return render_view("drivers_figure", self)

    def _repr_png_(self) -> Any:
        return render_view("drivers_png", self)


def drivers(
    table: Any,
    overall: Hashable,
    *,
    best: Any = None,
    missing: Any = (),
    items: Sequence[Hashable] | None = None,
    scale: Any = (),
    together: Mapping[Hashable, Sequence[Hashable]] | None = None,
    segment: Hashable | None = None,
    resamples: int = 200,
    seed: int = 0,
) -> Drivers:
    """Rank survey items by how much improving each would raise the overall rating.

    Parameters
    ----------
    table : DataFrame
        A pandas, Polars or Arrow table of answers, in words or numbers.
    overall : str
        The column of overall ratings.
    best : scalar or dict, default=None
        The best answer, or a dict of them by column. Common rating phrases need none. Without it,
        the gain on a numeric scale is the mean effect of a step in either direction.
    missing : list or dict, default=()
        Codes that are not ratings, such as 6 for "not applicable", or a dict of them by column.
    items : list of str, default=None
        The rating columns. None takes all but `overall` and `segment`.
    scale : list or dict, default=()
        The answers from worst to best, or a dict of such lists by column.
    together : dict of str to list of str, default=None
        Named groups of items that are averaged, and improve together.
    segment : str, default=None
        A column to report by. None takes the overall answer.
    resamples : int, default=200
        Number of bootstrap resamples for the 90% intervals: at least 20, or 0 for no intervals.
    seed : int, default=0
        Random seed.

    Returns
    -------
    Drivers
        Each item's share of the gain, with its interval.

    Examples
    --------
    >>> from nnbook import datasets, survey
    >>> table = datasets.survey()[["arrival", "first try", "overall"]]
    >>> result = survey.drivers(table, "overall", resamples=0)
    >>> result.shares.idxmax()
    'first try'
    """
    validate_number("resamples", resamples, MIN_RESAMPLES if resamples else 0)
    validate_number("seed", seed, 0)
    table = as_table(table)
    target, by = find_columns(table, [str(overall), str(overall if segment is None else segment)])
    item_names = table.columns if items is None else as_list(items)
    names = [column.name for column in find_columns(table, [str(item) for item in item_names])]
    names = [name for name in dict.fromkeys(names) if name not in (target.name, by.name)]
    validate_sample_size(len(table), 0)
    questions, outcome, rows = read_answers(
        table, target.name, names, best=best, missing=missing, scale=scale
    )
    validate_sample_size(len(rows), len(questions))
    scale_notes = compare_scales(questions, outcome)
    design = Design(questions, outcome, together or {})
    X, y, unit_weights = design.data[:-1], design.data[-1], np.ones(len(rows))

    # The article's tolerances flatten every gain, so training without one competes with them.
    cycles = grid(min(len(design.names), MAX_GRID_INPUTS), tolerances=list(TOLERANCES))
    input_names = list(as_table(X.T))
    trained = train_cycles(np.column_stack([*X, y]), input_names, cycles, seed=seed)
    if not (selected := trained.panel()):
        raise ValueError(
            f"No network predicted {target.name!r} better than its mean does, so these items give "
            "no ranking. Check the columns, or collect more answers."
        )
    groups = encode_segments(design.overall if segment is None else by.iloc[rows])
    weights = np.vstack([unit_weights, groups.T])[:, None]
    gains = design.compute_gains(lambda inputs: trained.predict(inputs.T, selected), weights)
    panel = pd.DataFrame(gains[0], pd.Index(selected, name="network"), design.names)
    share = median_shares(panel)

    resampled, low, high = np.empty((0, len(share))), share * np.nan, share * np.nan
    if resamples:
        resampled = bootstrap_gains(design, resamples, seed)
        low, high = compute_interval(panel.median().to_numpy(), resampled)
    slopes, _, rank, _ = np.linalg.lstsq(X.T, y)
    linear_gains = design.compute_gains(lambda inputs: slopes @ inputs, unit_weights)
    summary = pd.DataFrame(
        {
            "share": share,
            "low": np.minimum(low, share),
            "high": np.maximum(high, share),
            "regression": shares(linear_gains),
            "gain": panel.median(),
            "rated": design.rated.mean(axis=1),
        }
    ).sort_values("share", ascending=False, kind="stable")
    order, sizes = summary.index.rename("item"), groups.sum().rename("respondents")
    by_segment = pd.DataFrame(median_shares(gains[1:]), groups.columns, design.names)
    cautions = run_f_test(float(np.mean(y * (slopes @ X))), int(rank), len(rows)) + scale_notes
    for caution in cautions:
        warn(caution)
    return Drivers(
        table=summary.set_axis(order),
        panel=panel[order],
        representative=representative(panel),
        segments=by_segment.loc[sizes >= MIN_REPORTED_SEGMENT_SIZE, order].T,
        segment_sizes=sizes,
        resampled=pd.DataFrame(resampled, columns=design.names)[order],
        gaps=count_missing(questions),
        scales={q.name: q.levels for q in (*design.items, design.overall)},
        search=trained,
        overall=target.name,
        respondents=len(rows),
        measure=MEASURES[design.is_two_sided],
        notes=cautions + collect_notes(design, summary, sizes),
    )


MEASURES = {
    False: "Shares of the gain from moving each answer one step towards the best.",
    True: "Shares of the mean effect of one step either way, since the best answer was not given.",
}


def validate_sample_size(respondents: int, items: int) -> None:
    if respondents < (min_count := max(MIN_SEGMENT_SIZE, RESPONDENTS_PER_ITEM * items)):
        raise ValueError(
            f"Too few respondents: {respondents} gave an overall rating, and ranking these items "
            f"takes at least {min_count}; 200 is better. Collect more answers"
            + (", or choose fewer items." if min_count > MIN_SEGMENT_SIZE else ".")
        )


def encode_segments(source: Question | pd.Series) -> pd.DataFrame:
    """Return an indicator column for each segment."""
    if isinstance(source, pd.Series):
        labels = source.astype(object).map(format_label, na_action="ignore").fillna("blank")
    elif source.levels:
        labels = pd.Categorical.from_codes(source.steps.astype(int), source.levels)
        labels = labels.reorder_categories(source.levels[::-1]).remove_unused_categories()
    else:
        labels = np.where(source.steps > np.median(source.steps), "upper half", "lower half")
    return pd.get_dummies(labels, dtype=int).rename(columns=str)


def count_missing(questions: Sequence[Question]) -> pd.DataFrame:
    kinds = {question.name: pd.Series(question.missing_kinds, dtype=str) for question in questions}
    counts = {name: kind[kind != ""].value_counts() for name, kind in kinds.items()}
    return pd.DataFrame(counts).T.fillna(0).astype(int)


def run_f_test(r_square: float, input_count: int, respondent_count: int) -> list[str]:
    """Return a note if a linear regression on the inputs is not significant at 1%."""
    residual_df = respondent_count - input_count - 1
    if stats.beta.sf(r_square, input_count / 2, residual_df / 2) <= 0.01:
        return []
    return ["A regression on these items does no better than chance: the ranking may be noise."]


def collect_notes(design: Design, summary: pd.DataFrame, sizes: pd.Series) -> list[str]:
    """Describe where the survey breaks the article's rules, or an item's effect is negative."""
    row_count, driver_count, notes = len(design.steps), len(design.names), []
    if row_count * TEST_SHARE < MIN_TEST_SIZE:
        notes.append(f"With {row_count} respondents, fewer than the advised 80 test each network.")
    if driver_count > most_inputs(row_count):
        notes.append(f"{driver_count} items are many for {row_count} people; 200 support seven.")
    ratings = pd.DataFrame(design.ratings.T, columns=design.names)
    if collinear := [" / ".join(map(str, group)) for group in find_clusters(ratings)]:
        notes.append(f"Answered much alike, and so hard to tell apart: {'; '.join(collinear)}.")
    if summary.rated.min() < 1:
        notes.append("Each item's effect is averaged over the respondents who rated it.")
    if negative := list(summary.index[summary.gain < -0.25 * summary.gain.abs().max()]):
        notes.append(
            f"Better answers to {format_values(negative)} lower the rating. Check the wording."
        )
    if small := list(sizes.index[sizes.between(MIN_REPORTED_SEGMENT_SIZE, MIN_SEGMENT_SIZE - 1)]):
        notes.append(
            f"Fewer than the advised 80 respondents are in segment {format_values(small)}."
        )
    return notes
