from dataclasses import replace

import pytest

from accounts.models import Sanction
from accounts.services import sanction
from accounts.viewer import viewer_of_player
from games.chat import services as chat
from games.chat.phrases import Phrase
from games.live.regions import render_all
from games.matches.refusal import Late, Refused
from games.play import snapshot
from games.play.page import TablePage
from games.play.parts.chat import regions
from tests.cast import Party, named

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(clock):
    """Nimal and Kamala with two bots, waiting for Kamala."""
    party = Party(2).start()
    party.play_to_turn_of(1)
    return party


def nudge(party, name="Nimal"):
    return chat.nudge(party.id, named(name).pk, party.game.prompt)


def test_a_nudge_is_limited_in_rate_whatever_is_said_between(party, clock):
    nudge(party)
    chat.say_phrase(party.id, party.host, Phrase.HELLO)
    clock.tick(29)
    with pytest.raises(Refused, match="moment ago"):
        nudge(party)
    clock.tick(1)
    assert nudge(party).nudge


def test_only_a_seated_player_who_waits_for_a_person_may_nudge(party):
    for name in ("Kamala", "Ruwan"):
        with pytest.raises(Refused):
            nudge(party, name)
    stale = party.game.prompt
    party.play_to_turn_of(2)
    with pytest.raises(Late):
        chat.nudge(party.id, party.host, stale)
    with pytest.raises(Refused):
        nudge(party)
    assert not party.row.messages.exists()


def test_it_is_read_in_the_others_language_unless_they_have_muted_the_sender(party):
    def log(**reader):
        viewer = replace(viewer_of_player(named("Kamala")), **reader)
        return render_all(regions(TablePage(snapshot.read(party.id), viewer, "")), "si")

    nudge(party)
    assert "data-nudge" in log()
    assert "ඔබේ වාරයයි!" in log()
    assert "data-nudge" not in log(ignored=frozenset({party.host}))


def test_a_player_whom_a_moderator_has_muted_cannot_nudge(party):
    sanction(named("Nimal"), Sanction.Kind.MUTE, "Abuse", None)
    with pytest.raises(Refused, match="muted you"):
        nudge(party)
