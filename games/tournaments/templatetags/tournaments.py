"""What a tournament's templates ask, and its cards on the home page and on a club's."""

from string import ascii_uppercase

from django import template
from django.db.models import QuerySet

from games.clubs.models import Club
from games.tournaments import showing
from games.tournaments.models import Tournament

register = template.Library()
register.filter("round_name", showing.round_name)

ON_A_CARD = 4


@register.simple_tag
def current_tournaments(player_id: int | None) -> list[Tournament]:
    """A player's own unfinished tournaments, and then the listed ones."""
    current = Tournament.objects.filter(finished=False).newest_first()
    own = list(current.of(player_id)[:ON_A_CARD])
    return [*own, *(each for each in current.filter(listed=True)[:ON_A_CARD] if each not in own)]


@register.simple_tag
def tournaments_of(club: Club) -> QuerySet[Tournament]:
    return Tournament.objects.filter(club=club).newest_first()[: 3 * ON_A_CARD]


@register.filter
def letter(index: int) -> str:
    return ascii_uppercase[index]
