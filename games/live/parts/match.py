"""The match in play: the board as this viewer sees it, and what they may do about the match."""

from functools import cache

from django.utils import translation
from django.utils.translation import gettext

from games.board import drawing, reasons
from games.board.marker import Marker, turn
from games.board.regions import Region
from games.board.scene import Hint, Scene, Sitter
from games.live.outlook import Outlook, Sight
from games.live.parts import interruptions, menu
from games.tables.models import Status

# The log starts again with each match, but the version on the page must only rise.
_ENTRIES_A_REVISION = 100_000


def regions(outlook: Outlook) -> list[Region]:
    sight = outlook.sight()
    if sight is None or sight.ending:
        version = _version(outlook, sight)
        if sight:
            marker = Marker("finished", version, outlook.seat, match=sight.key)
        else:
            phase = "waiting" if outlook.table.status is Status.WAITING else "locked"
            marker = Marker(phase, version, outlook.seat)
        return [*drawing.bare(marker), *interruptions.NONE, *menu.between_matches(outlook)]
    scene, motions = _scene(outlook, sight), frozenset(outlook.open_motions())
    return [
        *drawing.regions(scene, _marker(outlook, sight, scene)),
        *interruptions.regions(outlook, sight, scene, motions),
        *menu.regions(outlook, scene, motions),
    ]


def after_a_card(outlook: Outlook) -> list[Region]:
    sight = outlook.sight()
    if sight is None:
        return regions(outlook)
    scene = _scene(outlook, sight)
    return [*drawing.after_a_card(scene, _marker(outlook, sight, scene)), menu.hint(outlook, scene)]


def _version(outlook: Outlook, sight: Sight | None) -> int:
    return outlook.table.revision * _ENTRIES_A_REVISION + (sight.version if sight else 0)


def _marker(outlook: Outlook, sight: Sight, scene: Scene) -> Marker:
    return Marker(
        sight.view.phase,
        _version(outlook, sight),
        outlook.seat,
        sight.prompt,
        deal=sight.view.number,
        turn=turn(scene),
        due=round(sight.deadline.timestamp() * 1000) if sight.deadline else None,
        allowed=sight.allowance,
    )


def _scene(outlook: Outlook, sight: Sight) -> Scene:
    table, viewer, seat = outlook.table, outlook.viewer, sight.view.seat
    sitters = [
        Sitter(
            occupant.name or _anonymous(viewer.language),
            occupant.player_id,
            control.level or "",
            bool(seated and seated.away),
            control.stand_in,
            control.gone,
        )
        for occupant, seated, control in zip(table.lineup, table.seats, sight.controls, strict=True)
    ]
    return Scene(
        sight.view,
        tuple(sitters),
        bottom=seat or 0,
        preferences=viewer.preferences,
        playable=seat is not None and not sight.paused and not sight.controls[seat].stand_in,
        hint=_hint(outlook),
        newcomer=seat is not None and not viewer.has_played,
        waits=table.practice and seat is not None and sight.view.winner is None,
    )


def _hint(outlook: Outlook) -> Hint | None:
    if outlook.hint is None:
        return None
    with translation.override(outlook.viewer.language):
        return Hint(outlook.hint.action.argument, reasons.describe(outlook.hint.reason))


@cache
def _anonymous(language: str) -> str:
    with translation.override(language):
        return gettext("Anonymous")
