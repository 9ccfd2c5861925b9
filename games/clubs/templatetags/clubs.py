from datetime import datetime

from django import template
from django.utils import timezone

from games.clubs import presence, schedule
from games.clubs.models import Club

register = template.Library()


@register.simple_tag
def clubs_of(player_id: int | None) -> list[tuple[Club, int]]:
    """A player's clubs, each with how many members are there now."""
    return [(club, len(presence.here(club))) for club in Club.objects.of(player_id).order_by("pk")]


@register.filter
def next_night(club: Club) -> datetime | None:
    """When the club's next night starts, or the one that is going on did."""
    return club.schedule.next_after(timezone.now() - schedule.LASTS) if club.schedule else None
