"""Which improvement would raise satisfaction most? Brass's survey method, and an ending for it."""

from nnbook.survey.answers import ARTICLE_CODING, code
from nnbook.survey.effects import elasticity, median_shares, representative, shares, step_gains
from nnbook.survey.method import Drivers, drivers
from nnbook.survey.rules import balance, held_out_size, most_inputs, most_segments
from nnbook.survey.screening import band, clusters, correlations, eliminate
from nnbook.survey.sweep import Cycle, Search, grid, layer_sizes, search

__all__ = [
    "ARTICLE_CODING",
    "Cycle",
    "Drivers",
    "Search",
    "balance",
    "band",
    "clusters",
    "code",
    "correlations",
    "drivers",
    "elasticity",
    "eliminate",
    "grid",
    "held_out_size",
    "layer_sizes",
    "median_shares",
    "most_inputs",
    "most_segments",
    "representative",
    "search",
    "shares",
    "step_gains",
]
