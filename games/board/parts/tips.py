"""A line of advice over the hand: the hint that was asked for, or a newcomer's first lead."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.board.scene import Scene
from games.engine import Cards, Phase
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class Tip(Region):
    template = "board/tip.html"
    element = "tip"

    hint: str = ""
    cards: Cards = ()


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    if view.phase not in (Phase.PLAY, Phase.EXCHANGE):
        return
    if scene.hint and scene.hint.reason:
        # A study's hint names its card itself; a bot's gives only the reason.
        cards = () if scene.open_hands else tuple(scene.hint.argument.split())
        yield Tip(scene.hint.reason, cards)
    elif scene.newcomer and scene.my_turn and view.phase is Phase.PLAY and not view.trick:
        led_now = any(trick.plays[0].seat == view.seat for trick in view.tricks)
        # A caller always leads, so whoever has called has had the tip.
        led_before = any(
            view.rules.caller(result.dealer) == view.seat and not result.thrown_in
            for result in view.results
        )
        if not (led_now or led_before):
            yield Tip()
