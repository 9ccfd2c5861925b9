"""Everything that the site keeps about a player, for them to take away."""

from collections.abc import Callable
from typing import Any

from django.urls import reverse
from django.utils import timezone

from accounts import signals
from accounts.models import Player
from accounts.preferences import Preferences
from games.chat.models import Message, Report
from games.matches.models import Participant
from games.profiles import history
from ratings.models import Performance, Rating

FORMAT, VERSION = "omi-player", 1
_PROGRESS = ("study", "played_at", "solved_at", "tricks", "hints", "undos", "restarts")


def export(player: Player, absolute: Callable[[str], str]) -> dict[str, Any]:
    """All of a player's data, none of it secret from them. `absolute` makes a path a URL."""
    messages = Message.objects.filter(player=player).order_by("pk")
    ratings = Rating.objects.filter(player=player).order_by("-players")
    reports = Report.objects.filter(reporter=player).order_by("pk")
    parts: list[tuple[Any, Any]] = signals.exporting.send(Player, player=player, absolute=absolute)
    return {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": timezone.now(),
        "account": {
            "name": player.name,
            "renamed_from": player.renamed_from or None,
            "ranked": player.ranked,
            "has_password": player.has_usable_password(),
            "language": player.language,
            "preferences": Preferences.from_json(player.preferences).to_json(),
            "table_defaults": player.table_defaults,
            "created_at": player.created_at,
            "last_seen_at": player.last_seen_at,
        },
        "ratings": list(ratings.values("players", "points", "matches", "provisional", "played_at")),
        "matches": _matches(player, absolute),
        "chat": list(messages.values("at", "text", "phrase", "hidden")),
        "studies": list(player.studies.order_by("pk").values(*_PROGRESS)),
        "muted_players": list(player.ignores.values_list("ignored__name", flat=True)),
        "blocked_players": list(
            player.ignores.filter(blocked=True).values_list("ignored__name", flat=True)
        ),
        "reports_made": list(reports.values("created_at", "accused_name", "reason", "note")),
        "sanctions": list(
            player.sanctions.values("kind", "reason", "created_at", "until", "lifted_at")
        ),
        **{key: value for _receiver, part in parts for key, value in part.items()},
    }


def _matches(player: Player, absolute: Callable[[str], str]) -> list[dict[str, Any]]:
    places = history.seats(player.pk).filter(match__ended_at__isnull=False).order_by("match_id")
    return [_match(place, absolute) for place in places.iterator(chunk_size=500)]


def _match(place: Participant, absolute: Callable[[str], str]) -> dict[str, Any]:
    match, played = place.match, history.played(place)
    performance = getattr(place, "performance", None) or Performance()
    return {
        "id": match.key,
        "record": absolute(reverse("replays:record", args=[match.key])),
        "started_at": match.started_at,
        "ended_at": match.ended_at,
        "ending": match.ending,
        "voided": match.voided,
        "rules": match.options,
        "players": [occupant.name or None for occupant in match.lineup()],
        "seat": place.number,
        "score": match.score,
        "outcome": played.outcome,
        "left_at": place.left_at,
        "grade": played.grade or None,
        "rating_before": performance.before,
        "rating_after": performance.after,
    }
