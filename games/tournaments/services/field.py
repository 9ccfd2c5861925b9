"""What the organiser does with the entries: check in, seed, withdraw, replace and let in."""

from django.utils.translation import gettext as _

from accounts.names import fold
from games.matches import chance
from games.matches.refusal import NOT_NOW, Refused
from games.tournaments.effects import Requester, under_way
from games.tournaments.models import Competitor, Format, GamePad, Pair, Ruling, new_secret
from games.tournaments.outcomes import GameResult
from games.tournaments.programme import Programme
from games.tournaments.services import entries, fixtures, tables
from games.tournaments.services.locking import amending, locked


def check_in(tournament_id: int, pair_id: int | None, *, here: bool = True) -> None:
    """Check one pair in or out, or all of them."""
    with locked(tournament_id) as tournament:
        pairs = tournament.pairs.filter(pk=pair_id) if pair_id else tournament.pairs.all()
        pairs.update(checked_in=here)


def seed(tournament_id: int, pair_id: int, number: int) -> None:
    with amending(tournament_id) as programme:
        pair = programme.pair(pair_id)
        order = [each for each in programme.pairs.values() if each != pair]
        order.insert(number - 1, pair)
        _reseed(programme, order)


def draw_lots(tournament_id: int) -> None:
    with amending(tournament_id) as programme:
        _reseed(programme, chance.rng.sample(list(programme.pairs.values()), len(programme.pairs)))


def pair_singles(tournament_id: int) -> None:
    """Pair the single players at random. Of an odd number, one is left."""
    with amending(tournament_id) as programme:
        singles = [pair for pair in programme.pairs.values() if pair.single]
        chance.rng.shuffle(singles)
        for kept, merged in zip(singles[::2], singles[1::2], strict=False):
            Competitor.objects.filter(pair=merged).update(pair=kept)
            kept.single, kept.checked_in = False, kept.checked_in and merged.checked_in
            kept.save()
            merged.delete()


def withdraw(
    tournament_id: int, pair_id: int, authority: Requester, *, own_wish: bool = False
) -> None:
    """Withdraw a pair. Before the draw it is removed; after, results stand and its game is lost."""
    with fixtures.weighing(tournament_id, authority) as programme:
        pair = programme.pair(pair_id)
        row = Pair.objects.filter(pk=pair_id)
        if not pair.drawn:
            row.delete()
        elif own_wish:
            raise Refused(_("The draw has been made. Ask the organiser to withdraw you."))
        elif row.filter(withdrawn=False).update(withdrawn=True):
            _log(pair, Ruling.Measure.WITHDRAWN, authority)
            for fixture in programme.open:
                if pair in fixture.pairs:
                    came = [each != pair for each in fixture.pairs]
                    walkover = GameResult.by_default(came)
                    fixtures.decide(fixture, walkover)
                    if under_way(fixture):
                        fixtures.log(fixture, Ruling.Measure.DISCARDED, authority, walkover)


def admit(tournament_id: int, pair_id: int, authority: Requester) -> None:
    """Let a latecomer into a Swiss, or a pair that withdrew back in, from the next round."""
    with amending(tournament_id) as programme:
        pair = programme.pair(pair_id)
        if pair.drawn and not pair.withdrawn:
            return
        if not may_admit(programme, pair):
            raise Refused(NOT_NOW)
        pair.drawn, pair.withdrawn = bool(programme.round), False
        pair.save()
        _log(pair, Ruling.Measure.ADMITTED, authority)


def may_admit(programme: Programme, pair: Pair) -> bool:
    if pair.drawn or not programme.round:
        return pair.withdrawn
    return programme.tournament.format == Format.SWISS and not programme.finished and pair.complete


def replace(
    tournament_id: int, pair_id: int, competitor_id: int, name: str, authority: Requester
) -> None:
    """Put another person in a place, or in an empty one. A match in play goes on as it is."""
    with amending(tournament_id) as programme:
        tournament, pair = programme.tournament, programme.pair(pair_id)
        place = next((each for each in pair.competitors.all() if each.pk == competitor_id), None)
        if place is None and pair.complete:
            raise Refused(_("This pair is complete."))
        place = place or Competitor(tournament=tournament, pair=pair)
        if place.name != name:
            if fold(place.name) != fold(name):
                entries.require_new(tournament, name)
                place.player, place.accepted = None, False
            place.name = name
            place.save()
            tournament.pairs.filter(pk=pair_id).update(single=pair.single and bool(competitor_id))
            entries.match_names(tournament)
            tables.reseat(pair)
            if pair.drawn:
                _log(pair, Ruling.Measure.REPLACED, authority)


def renew_link(tournament_id: int, pair_id: int) -> None:
    with locked(tournament_id) as tournament:
        tournament.pairs.filter(pk=pair_id).update(secret=new_secret())
        GamePad.objects.filter(pair=pair_id, pair__tournament=tournament).delete()


def _reseed(programme: Programme, order: list[Pair]) -> None:
    if programme.round:
        raise Refused(_("The draw has been made, so the seeds are fixed."))
    for number, pair in enumerate(order, 1):
        pair.seed = number
    Pair.objects.bulk_update(order, ["seed"])


def _log(pair: Pair, measure: str, authority: Requester) -> None:
    pair.tournament.rulings.create(measure=measure, by_id=authority.player_id, first=pair)
