"""A line of advice over the hand: the hint that was asked for, or a newcomer's explanation.

The browser shows each topic once, so a topic here is only what the moment calls for.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from games.board.scene import Scene
from games.engine import Cards, Phase, Reason, View
from games.live.regions import Region

_SCORE_TOPICS = {
    Reason.TIE: "tie",
    Reason.SHORT_TRUMPS: "redeal",
    Reason.NUMBER_CARDS: "redeal",
    Reason.KAPOTHI: "kapothi",
    Reason.KAPOTHI_BROKEN: "kapothi",
}


@dataclass(frozen=True, slots=True)
class Tip(Region):
    template = "board/tip.html"
    element = "tip"
    filled_in = ("name",)

    hint: str = ""
    cards: Cards = ()
    topic: str = ""  # without a hint
    name: str = ""  # of whoever ruffed
    suit: str = ""  # that was ruffed


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    if scene.hint and scene.hint.reason:
        if view.phase in (Phase.PLAY, Phase.EXCHANGE):
            # A study's hint names its card itself; a bot's gives only the reason.
            cards = () if scene.open_hands else tuple(scene.hint.argument.split())
            yield Tip(scene.hint.reason, cards)
    elif scene.newcomer and (tip := next(_explanations(scene), None)):
        yield tip


def on_the_score(view: View) -> str:
    """The topic for a newcomer under a deal's score, if it is the match's first of its kind."""
    *earlier, topic = (_SCORE_TOPICS.get(each.reason, "score") for each in view.results)
    if topic in earlier or view.rules.players != 4 or view.rules.boards:
        return ""
    return "sweep" if topic == "kapothi" and view.announced_by is None else topic


def _explanations(scene: Scene) -> Iterator[Tip]:
    """A newcomer's tips. Each stays until their own next card, to leave time to read it."""
    view = scene.view
    if view.phase is Phase.TRUMP and view.barred is not None and not scene.my_turn:
        yield Tip(topic="cross")
    if view.phase is not Phase.PLAY:
        return
    if view.announced_by is not None:
        yield Tip(topic="kapothi")
    yield from _first_ruff(scene)
    if scene.my_turn and not view.trick and not _has_led(view):
        yield Tip(topic="lead")
    to_play = not view.tricks and all(play.seat != view.seat for play in view.trick)
    if to_play and view.rules.players == 4 and view.seat != view.caller:
        yield Tip(topic="cross")


def _first_ruff(scene: Scene) -> Iterator[Tip]:
    """Explain the deal's first ruff by another player, unless it is in the last trick."""
    view, trump = scene.view, scene.view.trump
    tricks = [*[trick.plays for trick in view.tricks], view.trick]
    for number, plays in enumerate(tricks[: view.rules.tricks - 1]):
        for seat, card in plays:
            if card[1] == trump != plays[0].card[1] and seat != view.seat:
                later = {play.seat for each in tricks[number + 1 :] for play in each}
                if view.seat not in later:
                    yield Tip(topic="ruff", name=scene.name(seat), suit=plays[0].card[1])
                return


def _has_led(view: View) -> bool:
    # A caller always leads, so whoever has called has led.
    return any(trick.plays[0].seat == view.seat for trick in view.tricks) or any(
        view.rules.caller(result.dealer) == view.seat and not result.thrown_in
        for result in view.results
    )
