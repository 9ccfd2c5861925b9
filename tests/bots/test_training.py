import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots import stored
from games.bots.call_table import holding, holdings
from games.bots.kernels.features import ROWS
from games.bots.kernels.playouts import UNITS
from games.bots.training.calls import outcomes


def test_the_table_has_a_row_for_each_hand_up_to_suit_symmetry():
    assert len(holdings()) == len(stored.load("calls")) == 2262
    assert sum(holdings().values()) == 35960
    assert stored.load("calls").sum(axis=(2, 3)).min() >= 200
    assert holding(("AS", "JS", "9H", "7D"))[0] == holding(("AC", "JC", "9S", "7H"))[0]


def test_four_top_trumps_never_take_fewer_than_four_tricks():
    counts = outcomes(holding(("AS", "KS", "QS", "JS"))[0], [50], np.random.default_rng(0))
    assert counts[0].sum() == 50
    assert not counts[0, :, :2].any()
    assert counts[1, :, :2].any()


def test_the_command_trains_networks_of_the_shipped_shape(tmp_path):
    call_command("train", "networks", effort=0.001, into=tmp_path)
    networks = np.load(tmp_path / "networks.npz")["values"]
    assert networks.shape == stored.load("networks").shape == (4, 2, ROWS, UNITS)
    assert np.isfinite(networks).all()
    assert networks.any(axis=(2, 3)).all()


def test_a_table_of_another_version_is_refused(monkeypatch):
    monkeypatch.setitem(stored.VERSIONS, "calls", 99)
    with pytest.raises(ValueError, match="omi train calls"):
        stored.load("calls")


def test_training_refuses_bad_arguments_before_it_starts(tmp_path):
    with pytest.raises(CommandError, match="--effort"):
        call_command("train", "calls", effort=0)
    with pytest.raises(CommandError, match="not a folder"):
        call_command("train", "calls", into=tmp_path / "missing")
