"""Drawing the next round, and taking a draw back."""

from django.utils.translation import gettext as _

from games.matches.refusal import Late, Refused
from games.tournaments.effects import Requester
from games.tournaments.models import Pair, Tournament
from games.tournaments.programme import Programme
from games.tournaments.services import entries, fixtures
from games.tournaments.services.locking import amending


class EntriesLeftOut(Exception):
    """The first round would leave these entries out, and the organiser has not said so."""

    def __init__(self, pairs: list[Pair]) -> None:
        self.pairs = pairs


def start(tournament_id: int, number: int | None = None, *, leave_out: bool = False) -> None:
    """Draw the next round. `number` is the one that the organiser means to start.

    A large Swiss takes a moment to pair, so it is paired before the lock is taken.
    """
    seen = Programme(Tournament.objects.get(pk=tournament_id))
    if number not in (None, seen.round + 1):
        raise Refused(_("That round has already been drawn."))
    if seen.finished:
        raise Refused(_("This tournament has ended."))
    if seen.open:
        raise Refused(_("Every game needs its result before the next round."))
    if not seen.round:
        seen.field = _field(seen, leave_out)
    draw = seen.next_draw()
    with amending(tournament_id) as programme:
        if programme.tournament.revision != seen.tournament.revision + 1:
            if programme.round != seen.round:
                raise Refused(_("That round has already been drawn."))
            raise Refused(_("Something changed just now. Look again, and then start the round."))
        programme.tournament.pairs.filter(pk__in=seen.field).update(drawn=True)
        entries.match_names(programme.tournament)
        fixtures.add(Programme(programme.tournament), seen.round + 1, draw)


def take_back(tournament_id: int, number: int, authority: Requester) -> None:
    """Undo the latest draw. Before the first, entries are open again."""
    with fixtures.weighing(tournament_id, authority) as programme:
        if not number or number != programme.round:
            raise Late
        for fixture in programme.rounds[-1]:
            fixtures.drop(fixture)
        if number == 1:
            programme.tournament.pairs.update(drawn=False)


def _field(programme: Programme, leave_out: bool) -> list[int]:
    """Every whole pair, or once checking in has begun, those that are checked in."""
    entered = [pair for pair in programme.pairs.values() if not pair.withdrawn]
    checking = any(pair.checked_in for pair in entered)
    ready = [pair for pair in entered if pair.complete and (pair.checked_in or not checking)]
    if len(ready) < 2:
        raise Refused(_("A tournament needs at least two pairs that are ready to play."))
    if len(ready) < len(entered) and not leave_out:
        raise EntriesLeftOut([pair for pair in entered if pair not in ready])
    return [pair.pk for pair in ready]
