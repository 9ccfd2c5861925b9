"""The paper on the cloth: a question for the onlooker, or the verdict on a deal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.board.parts import tips
from games.board.scene import Scene, Side
from games.engine import OFFERS, SUITS, Phase, Result, Suit, Verb
from games.engine.state import Revoke
from games.live.regions import Region

_ON_TRICKS = ("call_made", "call_broken", "round_won")


@dataclass(frozen=True, slots=True)
class Call(Region):
    template = "board/call.html"
    element = "ask"
    filled_in = ("barred",)

    barred: str  # the partner who waits under the red cross
    may_throw_in: bool
    blind: tuple[str, ...]  # the places to which a blind call may point
    confirms: bool
    four_colour: bool
    newcomer: bool
    hinted: str
    reason: str
    suits: tuple[Suit, ...] = SUITS


@dataclass(frozen=True, slots=True)
class Question(Region):
    """A yes-or-no question: to a kapothi, or to playing alone."""

    template = "board/question.html"
    element = "ask"

    phase: Phase
    hinted: str
    reason: str


@dataclass(frozen=True, slots=True)
class DealScore(Region):
    template = "board/verdict.html"
    element = "ask"

    result: Result  # less who dealt, called and took what, so that many deals share a drawing
    rows: tuple[tuple[Side, int, int], ...]  # each side, its tricks and its award
    revoke: Revoke | None
    revoker: str
    four_colour: bool
    tip: str  # what a newcomer is told of this score
    goal: int  # 0 on boards, where nothing is carried either
    panel: str  # a fragment's address
    review: tuple[str, int] | None  # the match's key, and the deal

    @property
    def won(self) -> tuple[Side, str, int] | None:
        """Who won on tricks, by what score, and for how much, if one side alone was paid."""
        paid = [row for row in self.rows if row[2] > 0]
        if len(paid) != 1 or self.result.reason not in _ON_TRICKS:
            return None
        side, tricks, award = paid[0]
        return side, f"{tricks}–{sum(self.result.tricks) - tricks}", award


@dataclass(frozen=True, slots=True)
class NextDeal(Region):
    template = "board/next_deal.html"
    element = "next-deal"


@dataclass(frozen=True, slots=True)
class ChallengeButton(Region):
    template = "board/challenge.html"
    element = "challenge"


@dataclass(frozen=True, slots=True)
class Accusations(Region):
    template = "board/accusations.html"
    element = "accusations"

    opponents: tuple[tuple[str, tuple[tuple[int, str], ...]], ...]  # name: (trick, argument)s


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    hinted, reason = scene.hint or ("", "")
    if view.phase in (Phase.SCORED, Phase.FINISHED) and scene.keeps_score:
        yield _verdict(scene)
        if scene.waits:
            yield NextDeal()
    elif scene.my_turn and view.phase is Phase.TRUMP:
        called = any(view.rules.caller(each.dealer) == view.seat for each in view.results)
        yield Call(
            "" if view.barred is None else scene.name(view.barred),
            any(action.verb is Verb.RESHUFFLE for action in view.legal),
            tuple([action.argument for action in view.legal if action.verb is Verb.BLIND]),
            scene.preferences.confirm,
            scene.preferences.four_colour,
            scene.newcomer and not called,
            hinted,
            reason,
        )
    elif scene.my_turn and view.phase in (Phase.KAPOTHI, *OFFERS):
        yield Question(view.phase, hinted, reason)


def _verdict(scene: Scene) -> DealScore:
    view, result = scene.view, scene.view.results[-1]
    revoke = view.challenges[-1].revoke if view.challenges else None
    return DealScore(
        replace(result, dealer=0, trump=None, takers=()),
        tuple((scene.side(n), result.tricks[n], result.award[n]) for n in scene.sides()),
        revoke,
        scene.name(revoke.seat) if revoke else "",
        scene.preferences.four_colour,
        tips.on_the_score(view) if scene.newcomer and not view.rules.boards else "",
        0 if view.rules.boards else view.rules.goal,
        scene.panel and f"{scene.panel}?deal={view.number}",
        (scene.reviewable, view.number) if scene.reviewable and not result.thrown_in else None,
    )


def challenging(scene: Scene) -> Iterator[Region]:
    if not (scene.view.rules.honour and scene.playable):
        return
    tricks: dict[int, list[tuple[int, str]]] = {}
    for action in scene.view.legal:
        if action.verb is Verb.CHALLENGE:
            seat, trick = map(int, action.argument.split())
            tricks.setdefault(seat, []).append((trick + 1, action.argument))
    if tricks:
        yield ChallengeButton()
        yield Accusations(tuple((scene.name(seat), tuple(tricks[seat])) for seat in sorted(tricks)))
