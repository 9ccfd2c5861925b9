"""The match in play: the board as this viewer sees it, and what they may do about the match."""

from functools import cache

from django.utils import translation
from django.utils.translation import gettext

from games.board import drawing, reasons
from games.board.marker import Marker, turn
from games.board.scene import HintNote, Scene, Sitter
from games.engine.copying import replace
from games.live.regions import Region
from games.play.page import MatchView, TablePage
from games.play.parts import interruptions, menu
from games.tables.models import Status


def scene_and_regions(page: TablePage) -> tuple[Scene | None, list[Region]]:
    sight = page.sight()
    if sight is None or sight.ending:
        version = page.snapshot.version(sight.version if sight else 0)
        if sight:
            marker = Marker("finished", version, page.seat, match=sight.key, total=_total(sight))
        else:
            phase = "waiting" if page.table.status is Status.WAITING else "locked"
            marker = Marker(phase, version, page.seat)
        return None, [*drawing.bare(marker), *interruptions.NONE, *menu.between_matches(page)]
    scene, motions = _scene(page, sight), frozenset(page.open_motions())
    return scene, [
        *drawing.regions(scene, _marker(scene, page)),
        *interruptions.regions(page, sight, scene, motions),
        *menu.regions(page, scene, motions),
    ]


def within_a_phase(scene: Scene, page: TablePage) -> list[Region]:
    """Bring `scene` up to date with a card or a gesture, and return the regions it can move."""
    scene.view, scene.hint = page.snapshot.view(scene.view.seat), None
    regions = drawing.within_a_phase(scene, _marker(scene, page))
    return [*regions, menu.hint(page.table.terms, scene)] if page.table.terms.hints else regions


def _total(sight: MatchView) -> int | None:
    view = sight.view
    if not view.rules.boards or view.seat is None:
        return None
    own = view.rules.side(view.seat)
    return view.score[own] - view.score[1 - own]


def _marker(scene: Scene, page: TablePage) -> Marker:
    return replace(page.snapshot.marker, seat=page.seat, turn=turn(scene))


def _scene(page: TablePage, sight: MatchView) -> Scene:
    table, viewer, seat = page.table, page.viewer, sight.view.seat
    sitters = [
        Sitter(
            occupant.name or _anonymous(viewer.language),
            occupant.player_id,
            control.level or "",
            bool(seated and seated.away),
            control.stand_in,
            control.left,
        )
        for occupant, seated, control in zip(table.lineup, table.seats, sight.controls, strict=True)
    ]
    return Scene(
        sight.view,
        tuple(sitters),
        bottom=seat or 0,
        preferences=viewer.preferences,
        playable=seat is not None and not sight.paused and not sight.controls[seat].stand_in,
        hint=_hint(page),
        newcomer=seat is not None and (table.terms.teaches or not viewer.has_played),
        waits=table.terms.waits_between_deals and seat is not None and not sight.view.over,
        panel=table.terms.panel,
        reviewable=sight.key if table.terms.solo and seat is not None and len(sitters) == 4 else "",
        last_deal_at=sight.last_deal_at,
    )


def _hint(page: TablePage) -> HintNote | None:
    if page.hint is None:
        return None
    with translation.override(page.viewer.language):
        return HintNote(page.hint.action.argument, reasons.describe(page.hint.reason))


@cache
def _anonymous(language: str) -> str:
    with translation.override(language):
        return gettext("Anonymous")
