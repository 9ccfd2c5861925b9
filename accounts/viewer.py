"""All that a page or a socket needs to know about who is looking, as one frozen value."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from importlib import import_module

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.crypto import constant_time_compare

from accounts.models import Ignore, Player, Sanction
from accounts.preferences import Preferences
from games.prepared import prepared

BRAND_NEW_FOR = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class ActiveSanction:
    """A mute or a ban, as the player is told of it. `until` is None when it is for good."""

    reason: str
    until: datetime | None

    @property
    def in_force(self) -> bool:
        return self.until is None or self.until > timezone.now()


@dataclass(frozen=True, slots=True)
class Viewer:
    id: int | None = None
    name: str = ""
    ranked: bool = False
    language: str = "en"
    preferences: Preferences = field(default_factory=Preferences)
    ignored: frozenset[int] = frozenset()
    mute: ActiveSanction | None = None
    ban: ActiveSanction | None = None
    brand_new: bool = False
    has_played: bool = False
    staff: bool = False
    has_password: bool = False
    renamed_from: str = ""  # by a moderator, and not yet acknowledged
    due_offer: bool = False  # to keep the name
    changed_at: datetime | None = field(default=None, compare=False)

    # A socket keeps its viewer for hours, so these two look at the clock again.
    @property
    def muted(self) -> bool:
        return self.mute is not None and self.mute.in_force

    @property
    def banned(self) -> bool:
        return self.ban is not None and self.ban.in_force


def viewer_of(request: HttpRequest) -> Viewer:
    """Read once a request, however often it is asked for."""
    language = translation.get_language() or settings.LANGUAGE_CODE
    player = getattr(request, "user", None)
    if not isinstance(player, Player):
        return Viewer(language=language)
    known: Viewer | None = request.__dict__.get("_viewer")
    if known is None or known.id != player.pk:
        known = request.__dict__["_viewer"] = viewer_of_player(player, language)
    return known


def viewer_of_session(session_key: str | None, language: str) -> Viewer:
    """Read a socket's viewer. Unlike `auth.get_user`, this never writes to the session."""
    session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    player_id = session.get(SESSION_KEY)
    player = next(iter(_players(int(player_id))), None) if player_id else None
    if player and constant_time_compare(
        session.get(HASH_SESSION_KEY, ""), player.get_session_auth_hash()
    ):
        return viewer_of_player(player, language)
    return Viewer(language=language)


def viewer_of_player(player: Player, language: str = "en") -> Viewer:
    shortest_first = _sanctions(player.pk, timezone.now())
    longest = {each.kind: ActiveSanction(each.reason, each.until) for each in shortest_first}
    return Viewer(
        id=player.pk,
        name=player.name,
        ranked=player.ranked,
        language=player.language or language,
        preferences=Preferences.from_json(player.preferences),
        ignored=frozenset(_ignored(player.pk)),
        mute=longest.get(Sanction.Kind.MUTE),
        ban=longest.get(Sanction.Kind.BAN),
        brand_new=not player.is_staff and timezone.now() - player.created_at < BRAND_NEW_FOR,
        has_played=player.has_played,
        staff=player.is_staff,
        has_password=player.has_usable_password(),
        renamed_from=player.renamed_from,
        due_offer=player.has_played
        and player.ranked
        and not (player.offered_keeping or player.has_usable_password()),
        changed_at=player.changed_at,
    )


@prepared
def _players(player_id: int) -> QuerySet[Player]:
    return Player.objects.filter(pk=player_id)


@prepared
def _sanctions(player_id: int, now: datetime) -> QuerySet[Sanction]:
    in_force = Sanction.objects.filter(player_id=player_id).in_force(now)
    return in_force.order_by(F("until").asc(nulls_last=True))


@prepared
def _ignored(player_id: int) -> QuerySet[Ignore, int]:
    return Ignore.objects.filter(player_id=player_id).values_list("ignored_id", flat=True)
