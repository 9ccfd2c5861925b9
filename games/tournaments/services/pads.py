"""A score pad that a pair keeps for its game. What it hands in is that pair's report."""

from django.utils.translation import gettext as _

from games.matches.refusal import NOT_NOW, Refused
from games.scorepad.models import Pad
from games.scorepad.services import open_pad
from games.tournaments.models import GamePad, Pair
from games.tournaments.outcomes import GameResult
from games.tournaments.services import results
from games.tournaments.services.locking import amending


def pad_for(pair: Pair, fixture_id: int) -> Pad:
    """The pair's one pad for a game. The first pair of the game is its first side."""
    with amending(pair.tournament_id) as programme:
        fixture = programme.fixture(fixture_id)
        if pair not in fixture.pairs or not fixture.real or fixture.decided:
            raise Refused(NOT_NOW)
        if kept := fixture.pads.filter(pair=pair).first():
            return kept.pad
        seated = [each.names[at] for at in (0, 1) for each in fixture.pairs]
        pad = open_pad(programme.tournament.rules, seated, pair.get_absolute_url())
        return fixture.pads.create(pair=pair, pad=pad).pad


def hand_in(pad: Pad) -> None:
    kept = GamePad.objects.filter(pad=pad).first()
    if kept is None:
        raise Refused(_("This pad no longer belongs to a game. Give the score to the organiser."))
    results.report(kept.pair, kept.fixture_id, GameResult.of_score(*pad.score))
