"""Making a tournament, changing it, its helpers, and its end."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.limits import Limit, allow
from accounts.models import Player
from accounts.names import fold
from games.clubs.models import Club
from games.matches.refusal import Refused
from games.notifications.services import withdraw
from games.tables.models import Table
from games.tables.services import oversight
from games.tournaments.models import Competitor, Fixture, Format, Tournament
from games.tournaments.programme import Programme
from games.tournaments.services import entries, fixtures
from games.tournaments.services.locking import amending, locked

NEW_TOURNAMENTS = Limit("tournaments", times=20, per=timedelta(days=1))
MOST_HELPERS = 20
NEVER_STARTED_FOR = timedelta(days=90)


def create(organiser: Player, **chosen: Any) -> Tournament:
    if not allow(NEW_TOURNAMENTS, organiser.pk):
        raise Refused(_("You have made many tournaments today. Please try again tomorrow."))
    return Tournament.objects.create(organiser=organiser, **chosen)


def configure(tournament_id: int, **chosen: Any) -> None:
    """Change the settings. New rules and times hold for the games that are called afterwards."""
    with amending(tournament_id) as programme:
        tournament = programme.tournament
        fixed = ["format"] if programme.round else []
        if tournament.format == Format.KNOCKOUT and programme.round == programme.last_round:
            fixed.append("third_place")
        if any(chosen.get(name) not in (None, getattr(tournament, name)) for name in fixed):
            raise Refused(_("The draw has been made, so the format is fixed."))
        if chosen.get("name", tournament.name) != tournament.name:
            oversight.rename_home(tournament.get_absolute_url(), chosen["name"])
        for column, value in chosen.items():
            setattr(tournament, column, value)
        tournament.save()
        entries.match_names(tournament)


def unlist(tournament_id: int, name: str) -> None:
    """Take a tournament off the list, and its name from wherever it shows, for a moderator."""
    configure(tournament_id, listed=False, name=name)
    games = Fixture.objects.filter(tournament=tournament_id)
    for table in Table.objects.filter(pk__in=games.values("table")):
        withdraw(table.get_absolute_url())


def add_helper(tournament_id: int, name: str) -> None:
    with locked(tournament_id) as tournament:
        helper = Player.objects.filter(username=fold(name)).first()
        if helper is None:
            raise Refused(_("Nobody has that name. Ask them to open the site and take one."))
        if tournament.helpers.count() >= MOST_HELPERS:
            raise Refused(_("A tournament can have %(most)s helpers."), most=MOST_HELPERS)
        if helper != tournament.organiser:
            tournament.helpers.add(helper)


def remove_helper(tournament_id: int, player_id: int) -> None:
    with locked(tournament_id) as tournament:
        tournament.helpers.remove(*tournament.helpers.filter(pk=player_id))


def delete(tournament_id: int) -> None:
    """Delete a tournament. Each match stays, for those who played it."""
    with locked(tournament_id) as tournament:
        programme = Programme(tournament)
        for fixture in programme.open:
            fixtures.drop(fixture)
        fixtures.reveal_boards(programme)
        tournament.delete()


def outlive(club: Club) -> None:
    """Keep a closing club's tournaments from strangers, whom its membership had kept out."""
    theirs = Tournament.objects.filter(club=club)
    for tournament_id in theirs.order_by("pk").values_list("pk", flat=True):
        with suppress(Refused), locked(tournament_id):
            theirs.filter(pk=tournament_id).update(closed=True, club_closed=True)


def clear_abandoned() -> int:
    """Delete tournaments that were never started, and that nobody has touched for months."""
    long_ago = timezone.now() - NEVER_STARTED_FOR
    idle = Tournament.objects.filter(changed_at__lt=long_ago, fixtures=None)
    return idle.exclude(starts_at__gt=long_ago).delete()[1].get(Tournament._meta.label, 0)


def rename_player(player: Player, name: str) -> None:
    """Rename a player's places. With no name, they stay in the results as anonymous."""
    places = Competitor.objects.filter(player=player).order_by("tournament_id")
    for place in places.filter(accepted=True) if name else places:
        with suppress(Refused), locked(place.tournament_id):
            places.filter(pk=place.pk).update(name=name)


def pass_on(player: Player) -> None:
    """Give a departing organiser's tournaments to their first helper."""
    for tournament_id in player.tournaments.order_by("pk").values_list("pk", flat=True):
        with suppress(Refused), locked(tournament_id) as tournament:
            tournament.organiser = heir = tournament.helpers.order_by("pk").first()
            tournament.save()
            tournament.helpers.remove(*filter(None, [heir]))
