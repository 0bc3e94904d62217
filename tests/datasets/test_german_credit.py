"""German credit has Grömping's labels, and a model fitted on Statlog's cannot misread them."""

import pandas as pd
import pytest

from nnbook import NetworkClassifier, datasets
from nnbook._utils.labels import normalize_label

# For each corrected column: row count, Statlog label, corrected label.
LABELS = {
    "checking": [
        (274, "overdrawn", "no checking account"),
        (269, "under 200 DM", "below 0 DM"),
        (63, "200 DM or more", "0 to under 200 DM"),
        (394, "no account", "at least 200 DM or salary"),
    ],
    "history": [
        (40, "no credits or all paid", "delayed in the past"),
        (49, "all paid here", "critical or other credits"),
        (530, "paid so far", "none taken or all paid"),
        (88, "past delays", "paid duly so far"),
        (293, "critical or credits elsewhere", "all paid at this bank"),
    ],
    "purpose": [
        (234, "new car", "other purpose"),
        (103, "used car", "car (new)"),
        (181, "furniture", "car (used)"),
        (280, "radio or television", "furniture or equipment"),
        (12, "appliances", "radio or TV"),
        (22, "repairs", "domestic appliances"),
        (50, "education", "repair work"),
        (9, "retraining", "vacation"),
        (97, "business", "job retraining"),
        (12, "other", "business use"),
    ],
    "savings": [
        (603, "under 100 DM", "none or unknown"),
        (103, "100 to 499 DM", "below 100 DM"),
        (63, "500 to 999 DM", "100 to under 500 DM"),
        (48, "1000 DM or more", "500 to under 1000 DM"),
        (183, "unknown or none", "at least 1000 DM"),
    ],
    "status_sex": [
        (50, "divorced man", "divorced or separated man"),
        (310, "married or divorced woman", "non-single woman or single man"),
        (548, "single man", "married man or widower"),
        (92, "married or widowed man", "single woman"),
    ],
    "property": [
        (282, "real estate", "none or unknown"),
        (232, "savings plan or life insurance", "car or other property"),
        (332, "car or other", "life insurance or savings plan"),
        (154, "unknown or none", "owns real estate"),
    ],
    "housing": [
        (179, "rent", "rent-free"),
        (713, "own", "rented"),
        (108, "free", "owned"),
    ],
    "dependants": [
        (845, "1", "0 to 2"),
        (155, "2", "3 or more"),
    ],
    "foreign_worker": [
        (37, "no", "foreign"),
        (963, "yes", "not foreign"),
    ],
}


@pytest.mark.parametrize("column", LABELS)
def test_label_counts_match_corrected_codebook(column):
    expected = {label: count for count, _, label in LABELS[column]}
    assert datasets.german_credit()[column].value_counts().to_dict() == expected


@pytest.mark.parametrize("column", LABELS)
def test_no_statlog_label_is_reused(column):
    statlog_labels = {normalize_label(label) for _, label, _ in LABELS[column]}
    assert statlog_labels.isdisjoint(map(normalize_label, datasets.german_credit()[column]))


def test_labels_with_equal_counts_are_not_swapped():
    table = datasets.german_credit()
    mean_amount = table.groupby("purpose", observed=True).amount.mean().round()
    assert mean_amount[["radio or TV", "business use"]].tolist() == [1498, 8209]


def test_instalment_band_codes_are_unchanged():
    counts = datasets.german_credit().instalment_band.value_counts()
    assert counts.to_dict() == {1: 136, 2: 231, 3: 157, 4: 476}


@pytest.mark.parametrize("column", LABELS)
def test_model_fitted_on_statlog_labels_reports_corrected_labels(column):
    table = datasets.german_credit()
    X = table[["months", column]]
    statlog = X[column].astype(str).map({new: old for _, old, new in LABELS[column]})
    is_numeric = column == "dependants"
    X_statlog = X.assign(**{column: pd.to_numeric(statlog) if is_numeric else statlog})
    model = NetworkClassifier(hidden=1, starts=1).fit(X_statlog, table.risk)
    expect, category = (pytest.raises, ValueError) if is_numeric else (pytest.warns, UserWarning)
    with expect(category, match=column):
        model.predict_proba(X)
