"""Simulated customer files for the tests of the own-data screens."""

import numpy as np
import pandas as pd

TIERS = ["Bronze", "Silver", "Gold"]
# Text that HTML, MathJax or Python would interpret if it were not escaped.
MARKUP = '<b>$x$"); import os #'


def make_customers(row_count=200, first_id=1, target="bought"):
    """Return customers with zero-padded ids, and a target `bought`, `tier` or None."""
    rng = np.random.default_rng(first_id)
    age, spend = rng.integers(18, 80, row_count), rng.gamma(4, 25, row_count).round(2)
    ids = [f"{number:05}" for number in range(first_id, first_id + row_count)]
    table = pd.DataFrame({"customer_id": ids, "age": age, "spend": spend})
    latent = (age - 50) / 15 + (spend - 100) / 50 + rng.logistic(size=row_count)
    targets = {
        "bought": np.where(latent > 0.5, "yes", "no"),
        "tier": np.take(TIERS, np.digitize(latent, [-1, 1])),
    }
    return table.assign(**{target: targets[target]}) if target else table


def read_scores(path):
    """Read a scores file without nnbook's reader, keeping each id as it is stored."""
    if path.suffix == ".xlsx":
        return pd.read_excel(path, engine="openpyxl", dtype={"customer_id": object})
    return pd.read_csv(path, dtype={"customer_id": object})


def make_markup_table(row_count=240):
    """Return a table whose column names and levels contain markup and formulas."""
    rng = np.random.default_rng(0)
    x = rng.normal(size=row_count).round(2)
    kind = rng.choice([MARKUP, "=1+1", r"$\nope$"], row_count)
    is_event = rng.random(row_count) < 1 / (1 + np.exp(1 - 2 * x - (kind == MARKUP)))
    y = np.where(is_event, MARKUP, "-no")
    return pd.DataFrame({MARKUP: kind, f"{MARKUP}2": x, f"{MARKUP}y": y})
