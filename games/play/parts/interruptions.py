"""The strips above the table: a vote, a pause, a stand-in, and people who came late."""

from dataclasses import dataclass
from datetime import datetime

from games.board.scene import Scene
from games.live.regions import Blank, Region
from games.matches.game import BETWEEN_DEALS
from games.matches.steps import Pause
from games.play.page import MatchView, TablePage
from games.tables.models import Motion, Notice


@dataclass(frozen=True, slots=True)
class VoteStrip(Region):
    template = "play/match/vote.html"
    element = "vote"
    fleeting = True

    number: int
    motion: Motion
    proposer: str
    about: str
    agreed: int
    voters: int
    asked: bool  # whether the viewer has yet to answer
    expires_at: datetime
    unrates: bool = False


@dataclass(frozen=True, slots=True)
class VoteRefused(Region):
    template = "play/match/vote_refused.html"
    element = "vote"

    paused: bool = False


@dataclass(frozen=True, slots=True)
class Paused(Region):
    template = "play/match/paused.html"
    element = "pause"

    may_resume: bool
    awaited: str = ""  # the names of those who are away
    unrates: bool = False


@dataclass(frozen=True, slots=True)
class StoodIn(Region):
    template = "play/match/stood_in.html"
    element = "standing"

    left: bool = False  # for so long that, unless they play on, they have left the match


@dataclass(frozen=True, slots=True)
class TimedOut(Region):
    template = "play/match/timed_out.html"
    element = "standing"


@dataclass(frozen=True, slots=True)
class Absent(Region):
    """The offer of a stand-in. With the clock off, a bot stands in only when the others ask."""

    template = "play/match/absent.html"
    element = "standing"

    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Latecomer(Region):
    template = "play/match/latecomer.html"
    element = "latecomer"

    player: int
    name: str
    bots: tuple[tuple[int, str], ...]


NONE = tuple(map(Blank, ("vote", "pause", "standing", "latecomer")))
_NO_VOTE, _NO_PAUSE, _NO_STANDING, _NO_LATECOMER = NONE


def regions(
    page: TablePage, sight: MatchView, scene: Scene, motions: frozenset[Motion]
) -> list[Region]:
    return [
        _vote(page, sight, scene, motions) or _NO_VOTE,
        _pause(page, sight, scene, motions) or _NO_PAUSE,
        _standing(sight, scene, motions) or _NO_STANDING,
        _latecomer(page, scene) or _NO_LATECOMER,
    ]


def _vote(
    page: TablePage, sight: MatchView, scene: Scene, motions: frozenset[Motion]
) -> Region | None:
    table, vote = page.table, page.table.vote
    if vote:
        voters = page.voters()
        return VoteStrip(
            vote.id,
            vote.motion,
            scene.name(vote.proposer),
            "" if vote.about is None else scene.name(vote.about),
            len(vote.agreed & voters),
            len(voters),
            page.seat in voters - vote.agreed,
            vote.expires_at,
            page.unrates(vote.motion),
        )
    latest = table.notices[-1] if table.notices else None
    if not latest or latest.key != Notice.Key.VOTE_REFUSED or page.seat is None or scene.view.over:
        return None
    if sight.paused:
        return VoteRefused(paused=True) if latest.at >= sight.since else None
    # A refused motion stays closed for the rest of its deal, and is news for no longer.
    return VoteRefused() if table.refused and latest.motion not in motions else None


def _pause(
    page: TablePage, sight: MatchView, scene: Scene, motions: frozenset[Motion]
) -> Region | None:
    if sight.paused is not Pause.AGREED and not (sight.paused and sight.view.seat is None):
        return None
    awaited = [each.name for each in scene.sitters if each.away and not each.left]
    return Paused(Motion.RESUME in motions, ", ".join(awaited), page.unrates(Motion.RESUME))


def _standing(sight: MatchView, scene: Scene, motions: frozenset[Motion]) -> Region | None:
    seat = sight.view.seat
    if seat is not None and sight.controls[seat].stand_in:
        return StoodIn(sight.controls[seat].left)
    if seat is not None and sight.controls[seat].timeouts and not sight.paused:
        return TimedOut()
    if Motion.STAND_IN in motions:
        for number, sitter in enumerate(scene.sitters):
            if sitter.away and not sitter.stand_in and number != seat:
                return Absent(number, sitter.name)
    return None


def _latecomer(page: TablePage, scene: Scene) -> Region | None:
    table, view = page.table, scene.view
    if not (table.waiting and page.is_host) or table.terms.public:
        return None
    bots = tuple((seat, each.name) for seat, each in enumerate(scene.sitters) if each.bot)
    if not bots or view.phase not in BETWEEN_DEALS or view.over:
        return None
    played = {sitter.player for sitter in scene.sitters}
    for each in table.waiting:
        if each.player_id is not None and each.player_id not in played:
            return Latecomer(each.player_id, each.name, bots)
    return None
