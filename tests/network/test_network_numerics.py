import numpy as np
import pytest

from nnbook.network import ACTIVATIONS, Rows, build
from nnbook.network.outputs import compute_cumulative

pytestmark = pytest.mark.filterwarnings("error")


def test_softmax_of_huge_logits():
    P = ACTIVATIONS["softmax"](np.array([[1000.0], [999.0], [0.0]]))
    assert P.ravel() == pytest.approx([0.7311, 0.2689, 0], abs=5e-5)


def test_an_extreme_wrong_prediction_costs_its_logit_and_keeps_its_gradient():
    loss, delta = build(1).compute_loss(
        np.array([[-1000.0]]), Rows(None, np.ones((1, 1))), need_gradient=True
    )
    assert (loss, delta.item()) == (1000, -1)
    network, top_level = build(1, kind="nominal", levels=3), np.array([[0.0], [0.0], [1.0]])
    loss, delta = network.compute_loss(
        np.array([[-2000.0], [-1000.0]]), Rows(None, top_level), need_gradient=True
    )
    assert (loss, delta[1].item()) == (1000, -1)


def test_bernoulli_error_is_equation_5_16():
    eta = np.log(np.array([[0.8 / 0.2]]))
    assert 2 * build(1).compute_loss(eta, Rows(None, np.ones((1, 1))))[0] == pytest.approx(
        0.4463, abs=5e-5
    )


def test_crossed_cumulative_logits_are_repaired():
    P = compute_cumulative(np.array([[0.5], [-0.5]])).ravel()
    assert pytest.approx([0.3775, 0.2449, 0.3775], abs=5e-5) == P


def test_cumulative_probabilities_are_probabilities_for_any_logits():
    rng = np.random.default_rng(0)
    P = compute_cumulative(rng.normal(size=(4, 5000)) * 10.0 ** rng.integers(-3, 9, 5000))
    assert P.min() >= 0
    np.testing.assert_allclose(P.sum(axis=0), 1)


@pytest.mark.parametrize("inputs", [1, 2, 10])
def test_two_hidden_layers_of_three_have_3p_plus_19_weights(inputs):
    assert build(inputs, hidden=(3, 3)).size == 3 * inputs + 19
