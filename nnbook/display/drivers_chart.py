"""The chart of a `Drivers` result, registered in `nnbook._utils.views`."""

import io
import textwrap

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure

from nnbook.display import style
from nnbook.survey.method import Drivers

WIDTH, DPI = 9, 200
MIN_LEAD_SHARE = 0.95


def format_headline(result: Drivers) -> str:
    """Name a winner only if it beats every other item in 95% of resamples."""
    first, *others = (
        textwrap.shorten(str(name), 30, placeholder="…") for name in result.table.index
    )
    if result.resampled.empty or not others:
        return f"“{first}” has the largest share"
    leads = result.resampled.idxmax(axis=1) == result.table.index[0]
    if leads.mean() >= MIN_LEAD_SHARE:
        return f"“{first}” matters most"
    return f"“{first}” leads, but the lead is not certain"


@mpl.rc_context(style.SETTINGS)
def draw_drivers(result: Drivers) -> Figure:
    """Draw each item's share, with its 90% interval and the regression's share."""
    table = result.table
    summary = f"{result.respondents:,} respondents. {result.measure}"
    caveat = "These are associations in the answers, not proof of cause."
    footer = [
        line for note in (summary, *result.notes, caveat) for line in textwrap.wrap(note, 112)
    ]
    height, footer_height = 1.7 + 0.42 * len(table) + 0.2 * len(footer), 0.1 + 0.2 * len(footer)
    figure = Figure(figsize=(WIDTH, height))
    figure.set_layout_engine(
        "constrained", rect=(0, footer_height / height, 1, 1 - footer_height / height)
    )
    figure.suptitle(style.plain(format_headline(result)), x=0.012, ha="left")
    figure.text(0.012, 0.08 / height, style.plain("\n".join(footer)), size=10.5, linespacing=1.3)

    ax, rows = figure.subplots(), np.arange(len(table))
    handles: list = [ax.barh(rows, table.share, 0.68, color=style.SKY, label="networks")]
    if table.low.notna().all():
        line_style = {"color": style.INK, "linewidth": 2, "label": "90% interval"}
        handles.append(ax.hlines(rows, table.low, table.high, **line_style))  # type: ignore[arg-type]
    handles += ax.plot(
        table.regression,
        rows,
        "D",
        color=style.ORANGE,
        mec="white",
        ms=8,
        clip_on=False,
        zorder=3,
        label="regression",
    )
    ends = table[["share", "high", "regression"]].max(axis=1)
    for row, share in enumerate(table.share):
        ax.text(
            1.07,
            row,
            f"{share:.0%}",
            transform=ax.get_yaxis_transform(),
            ha="right",
            va="center",
            weight="bold",
        )
    names = [textwrap.fill(str(name), 28, max_lines=2, placeholder="…") for name in table.index]
    ax.set_yticks(rows, map(style.plain, names))
    ax.set(xlim=(0, 1.03 * ends.max()), ylim=(len(table) - 0.5, -0.5))
    overall = textwrap.shorten(str(result.overall), 40, placeholder="…")
    ax.set_xlabel(style.plain(f"share of the effect on “{overall}”"))
    ax.grid(False, axis="y")
    ax.tick_params(axis="y", length=0, pad=9)
    ax.legend(handles=handles, ncols=3, loc="lower left", bbox_to_anchor=(0, 1), borderaxespad=0)
    style.percent(ax, "x")
    return figure


def render_png(result: Drivers) -> tuple[bytes, dict[str, int]]:
    """Return the chart at double density, and the width at which a notebook should show it."""
    file = io.BytesIO()
    draw_drivers(result).savefig(file, format="png", dpi=DPI)
    return file.getvalue(), {"width": 100 * WIDTH}
