"""The cards at the bottom of the screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from accounts.preferences import HandOrder
from games.board.scene import Scene
from games.engine import DECK, Card, Cards, Phase, Suit, Verb
from games.engine.cards import STRENGTH
from games.engine.tricks import following
from games.live.regions import Region

# Black and red take turns, so that no suit lies beside its look-alike.
_SUIT_ORDER = "SHCD"


@dataclass(frozen=True, slots=True)
class HandCard(Region):
    template = "board/held.html"
    element = "card-{0.card}"

    card: Card
    trump: bool
    four_colour: bool
    use: str = "idle"  # or "legal", "illegal", "revoke" (allowed, on one's honour), "give"
    hinted: bool = False
    label: str = ""


@dataclass(frozen=True, slots=True)
class Hand(Region):
    template = "board/hand.html"
    element = "hand"
    fleeting = True
    filled_in = ("cards",)

    cards: tuple[HandCard, ...]
    owner: str = ""  # when it is not the onlooker
    leads: bool = False
    confirms: bool = False
    forced: bool = False  # the one legal card is to play itself


@dataclass(frozen=True, slots=True)
class HiddenHand(Region):
    """The viewer's hand face down: under the red cross, or for a spectator."""

    template = "board/hidden_hand.html"
    element = "hand"

    count: int
    barred: bool

    @property
    def cards(self) -> range:
        return range(self.count)


_card = lru_cache(maxsize=4096)(HandCard)


def regions(scene: Scene) -> Iterator[Region]:
    view, seat = scene.view, scene.bottom
    if not scene.dealt:
        return
    if not scene.open_hands and (view.seat != seat or view.barred == seat):
        yield HiddenHand(view.counts[seat], view.barred == seat)
        return
    cards = scene.open_hands[seat] if scene.open_hands else view.hand
    if view.seat != seat or not scene.my_turn:
        owner = "" if view.seat == seat else scene.name(seat)
        if scene.hint or scene.labels:
            yield Hand(held(scene, cards), owner)
        else:
            preferences = scene.preferences
            yield _idle(cards, view.trump, preferences.hand_order, preferences.four_colour, owner)
        return
    uses = _uses(scene)
    free = sum(use != "illegal" for use in uses.values())
    yield Hand(
        held(scene, cards, uses),
        leads=view.phase is Phase.PLAY and not view.trick,
        confirms=scene.preferences.confirm,
        forced=scene.preferences.auto_forced and free == 1,
    )


def held(scene: Scene, cards: Cards, uses: dict[Card, str] | None = None) -> tuple[HandCard, ...]:
    trump, preferences = scene.view.trump, scene.preferences
    hinted = scene.hint.argument.split() if scene.hint else ()
    return tuple(
        [
            _card(
                card,
                card[1] == trump,
                preferences.four_colour,
                uses[card] if uses else "idle",
                card in hinted,
                scene.labels.get(card, ""),
            )
            for card in sorted(cards, key=_ranking(preferences.hand_order, trump).__getitem__)
        ]
    )


@lru_cache(maxsize=2048)
def _idle(cards: Cards, trump: Suit | None, order: str, four_colour: bool, owner: str) -> Hand:
    """The same object for as long as its holder waits, which costs nothing to compare."""
    ordered = sorted(cards, key=_ranking(order, trump).__getitem__)
    return Hand(tuple([_card(card, card[1] == trump, four_colour) for card in ordered]), owner)


def _uses(scene: Scene) -> dict[Card, str]:
    view = scene.view
    if view.phase is Phase.EXCHANGE:
        return dict.fromkeys(view.hand, "give")
    if view.phase is not Phase.PLAY:
        return {}
    allowed = [action.argument for action in view.legal if action.verb is Verb.PLAY]
    return (
        dict.fromkeys(view.hand, "illegal")
        | dict.fromkeys(allowed, "revoke")
        | dict.fromkeys(following(view.hand, view.trick), "legal")
    )


@cache
def _ranking(order: str, trump: Suit | None) -> dict[Card, tuple[int, int]]:
    first = _SUIT_ORDER.index(trump) if trump and order == HandOrder.TRUMPS_FIRST else 0
    direction = 1 if order == HandOrder.LOW_FIRST else -1
    return {
        card: ((_SUIT_ORDER.index(card[1]) - first) % 4, direction * STRENGTH[card])
        for card in DECK
    }
