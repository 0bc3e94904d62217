"""scikit-learn's estimator checks, with the exception that applies to every nnbook model."""

from sklearn.utils.estimator_checks import parametrize_with_checks


def parametrize_estimator_checks(estimators):
    # tests/models/test_sample_weight.py checks the equivalence with a fixed validation set.
    reason = "A weighted row is held out as a unit, and its repeated copies separately."
    return parametrize_with_checks(
        estimators,
        expected_failed_checks=lambda _: {"check_sample_weight_equivalence_on_dense_data": reason},
    )
