"""Who is entered: from the organiser's list, or by their own hand."""

from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.names import fold
from games.matches.refusal import NOT_NOW, Refused
from games.tournaments import lists
from games.tournaments.models import Competitor, Format, Pair, Tournament
from games.tournaments.services import tables
from games.tournaments.services.locking import amending, locked


def add_list(tournament_id: int, rows: Mapping[int, Sequence[str]]) -> None:
    """Enter all of the rows, or none. After the start, only a Swiss takes them, as latecomers."""
    with amending(tournament_id) as programme:
        tournament, late = programme.tournament, bool(programme.round)
        if late and (tournament.format != Format.SWISS or tournament.finished):
            raise Refused(_("The draw has been made, so entries are closed."))
        taken, faults = _names_in(tournament), []
        for number, names in rows.items():
            for name in names:
                if fold(name) in taken:
                    faults.append(lists.in_row(number, str(_twice(name))))
                taken.add(fold(name))
        if faults:
            raise ValidationError(faults[:20])
        people = [[Competitor(name=name) for name in names] for names in rows.values()]
        for pair, names in zip(_add(tournament, people), rows.values(), strict=True):
            if late or len(names) == 1:
                pair.single, pair.drawn = len(names) == 1, late and len(names) == 2
                pair.save()
        match_names(tournament)


def enter(
    tournament_id: int, who: Player | str, partner: str = "", *, single: bool = False
) -> Pair:
    """Enter oneself: with a partner's name, to invite one, or to be given one by lot."""
    with locked(tournament_id) as tournament:
        if isinstance(who, Player) and (own := tournament.competitors.filter(player=who).first()):
            return own.pair
        if tournament.closed or tournament.fixtures.exists():
            raise Refused(_("Entries are closed. Ask the organiser."))
        if tournament.club and not (
            isinstance(who, Player) and tournament.club.members.filter(player=who).exists()
        ):
            raise Refused(_("This tournament is for the club’s members."))
        people = [_person(tournament, each) for each in (who, partner) if each]
        if partner and fold(partner) == fold(str(who)):
            raise _twice(partner)
        [pair] = _add(tournament, [people])
        pair.single = single and not partner
        pair.save()
        return pair


def accept(pair: Pair, who: Player | str) -> None:
    """Become the partner of the player who sent the pair's link."""
    with locked(pair.tournament_id) as tournament:
        if isinstance(who, Player) and pair.competitors.filter(player=who).exists():
            return
        if Competitor.objects.filter(pair=pair).count() != 1:
            raise Refused(_("This pair is complete."))
        person = _person(tournament, who)
        person.tournament, person.pair = tournament, pair
        person.save()
        tournament.pairs.filter(pk=pair.pk).update(single=False)


def claim(pair: Pair, competitor_id: int, player: Player) -> None:
    """Take a place that was entered by name. A namesake who has the account gives way."""
    with locked(pair.tournament_id) as tournament:
        elsewhere = tournament.competitors.filter(player=player).exclude(pk=competitor_id)
        if elsewhere.filter(accepted=True).exists():
            raise Refused(_("You are already entered in this tournament."))
        elsewhere.update(player=None)
        place = Competitor.objects.filter(pair=pair, pk=competitor_id)
        place.filter(accepted=False).update(player=player, accepted=True)
        if not place.filter(player=player).exists():
            raise Refused(NOT_NOW)
        tables.reseat(pair)


def match_names(tournament: Tournament) -> None:
    """Tie each listed name to the account that has it, in an online tournament."""
    if tournament.online:
        unknown = {fold(each.name): each for each in tournament.competitors.filter(player=None)}
        free = Player.objects.exclude(tournament_places__tournament=tournament)
        for player in free.filter(username__in=unknown):
            place = unknown[str(player.username)]
            place.player = player
            place.save()


def require_new(tournament: Tournament, name: str) -> None:
    if fold(name) in _names_in(tournament):
        raise _twice(name)


def _person(tournament: Tournament, who: Player | str) -> Competitor:
    if isinstance(who, str):
        require_new(tournament, who)
        return Competitor(name=who)
    if tournament.competitors.filter(player=who).exists():
        raise Refused(_("You are already entered in this tournament."))
    if who.ranked:  # a generic name is anybody's
        require_new(tournament, who.name)
    return Competitor(name=who.name, player=who, accepted=True)


def _add(tournament: Tournament, people: list[list[Competitor]]) -> list[Pair]:
    seeds = list(tournament.pairs.values_list("seed", flat=True))
    if len(seeds) + len(people) > lists.MOST_PAIRS:
        raise Refused(lists.too_many())
    first = max(seeds, default=0) + 1
    pairs = [Pair(tournament=tournament, seed=first + at) for at in range(len(people))]
    for pair, own in zip(Pair.objects.bulk_create(pairs), people, strict=True):
        for person in own:
            person.tournament, person.pair = tournament, pair
    Competitor.objects.bulk_create(person for own in people for person in own)
    return pairs


def _names_in(tournament: Tournament) -> set[str]:
    return set(map(fold, tournament.competitors.values_list("name", flat=True)))


def _twice(name: str) -> Refused:
    why = _("%(name)s is already entered. If these are two people, add an initial.")
    return Refused(why, name=name)
