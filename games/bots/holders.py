"""The places where the unseen cards can be, and which cards each place can hold."""

from collections import Counter
from typing import NamedTuple

from games.bots.knowledge import Knowledge, tricks_so_far
from games.engine import DECK, Card

Allowed = frozenset[Card]
ANY_CARD: Allowed = frozenset(DECK)


class Holder(NamedTuple):
    seat: int | None  # None for the undealt cards
    room: int
    allowed: Allowed


def holders(known: Knowledge, trust_voids: bool = True) -> list[Holder]:
    """The places that hold every unseen card, but for a trump card still on the draw pile."""
    view = known.view
    if view.rules.players == 2:
        places = _drawn_places(known) if trust_voids else [ANY_CARD] * view.counts[1 - known.seat]
        found = [Holder(1 - known.seat, n, allowed) for allowed, n in Counter(places).items()]
        return [*found, Holder(None, view.stock - (not view.tricks), ANY_CARD)]
    found = []
    for seat in known.others:
        voids = known.voids[seat] if trust_voids else ()
        allowed = frozenset(card for card in DECK if card[1] not in voids)
        shown = _shown(known) if seat == view.caller else frozenset()
        found.append(Holder(seat, view.counts[seat] - len(shown), allowed))
        found += [Holder(seat, 1, shown)] if shown else []
    rest = sum(map(len, known.unseen.values())) - sum(holder.room for holder in found)
    return [*found, Holder(view.sitting_out, rest, ANY_CARD)] if rest else found


def _shown(known: Knowledge) -> Allowed:
    """The card of a blind call, while the caller must still hold it."""
    view, card = known.view, known.view.trump_card
    held = card and card in known.unseen[card[1]] and view.caller != view.lone
    return frozenset([card]) if card and held else frozenset()


def _drawn_places(known: Knowledge) -> list[Allowed]:
    """The other hand of two, oldest card first: a void says nothing of cards drawn since."""
    view, other = known.view, 1 - known.seat
    places = [ANY_CARD] * 8
    for number, plays in enumerate(tricks_so_far(view)):
        led = plays[0].card[1]
        for card in (play.card for play in plays if play.seat == other):
            # Taking the card from the narrowest place that allows it rules nothing out.
            places.remove(min(places, key=lambda allowed: (card not in allowed, len(allowed))))
            if card[1] != led:
                places = [frozenset(c for c in allowed if c[1] != led) for allowed in places]
        if len(plays) == 2 and number < 8:
            drew_trump_card = number == 0 and view.tricks[0].winner == other
            places.append(frozenset([str(view.trump_card)]) if drew_trump_card else ANY_CARD)
    return places
