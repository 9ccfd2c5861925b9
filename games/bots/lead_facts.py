"""What speaks for one lead and against another."""

from collections.abc import Iterable, Iterator

from games.bots.facts import Fact, Point
from games.bots.knowledge import Knowledge
from games.engine import SUITS, Card
from games.engine.cards import STRENGTH

_WINNERS = {Point.LAST_OF_SUIT, Point.SURE_WINNER, Point.TOP_TRUMP, Point.TOP_CARD}


def facts(known: Knowledge, played: Card, better: Card) -> tuple[Fact, ...]:
    """A merit that only `better` has, and a flaw that only `played` has."""
    threat = known.threat(played)
    if threat and played[1] == better[1] and STRENGTH[played] > STRENGTH[better]:
        return (Fact(Point.LOSES_EITHER_WAY, better, played, threat),)
    merits = _only(_merits(known, better), _merits(known, played))
    flaws = _only(_flaws(known, played), _flaws(known, better))
    if not known.higher(played):
        # That one card wins does not set it apart from another that wins as surely.
        risky = any(each.point in (Point.OPPONENT_IS_VOID, Point.SUIT_IS_SHORT) for each in flaws)
        merits = [f for f in merits if risky or f.point not in _WINNERS - {Point.TOP_TRUMP}]
    return (*merits[:1], *flaws[:1])


def _only(these: Iterable[Fact], those: Iterable[Fact]) -> list[Fact]:
    shared = {fact.point for fact in those}
    return [fact for fact in these if fact.point not in shared]


def _merits(known: Knowledge, card: Card) -> Iterator[Fact]:
    suit, trump, partner = card[1], str(known.trump), known.partner
    held, out, top = known.held(suit), known.unseen[suit], not known.higher(card)
    if suit == trump:
        if not known.opponents_may_trump:
            return
        if top:
            yield Fact(Point.TOP_TRUMP, card, count=len(out))
        if len(held) >= len(out):
            yield Fact(Point.LONG_TRUMPS, card, count=len(held), against=len(out))
        if winners := [each for each in known.hand if each[1] != suit and not known.higher(each)]:
            yield Fact(Point.PROTECTS, card, cited=winners[0], count=len(out))
        if partner == known.view.caller and partner is not None and known.may_hold(partner, suit):
            yield Fact(Point.PARTNER_CALLED, card, seat=partner)
    elif top and not known.opponents_may_trump:
        gone = not known.unseen[trump] and not known.held(trump)
        last = gone and not out and len(held) == 1
        yield Fact(Point.LAST_OF_SUIT if last else Point.SURE_WINNER, card)
    elif top and not _ruffers(known, card) and len(out) >= len(known.opponents):
        yield Fact(Point.TOP_CARD, card, count=len(out))
    if partner is not None and known.may_ruff(partner, suit):
        yield Fact(Point.PARTNER_IS_VOID, card, seat=partner)
    if suit == known.signal:
        yield Fact(Point.ASKED_FOR, card, seat=partner)
    equals = [each for each in held if each != card and known.higher(each) == 1]
    if known.higher(card) == 1 and equals:
        yield Fact(Point.DRIVES_OUT, card, equals[0], cited=out[0])
    if known.ruffs_after(card):
        yield Fact(Point.MAKES_VOID, card)


def _flaws(known: Knowledge, card: Card) -> Iterator[Fact]:
    view, suit = known.view, card[1]
    out = known.unseen[suit]
    if suit == known.trump:
        voids = [each for each in SUITS if not known.held(each) and known.unseen[each]]
        if not known.opponents_may_trump:
            yield Fact(Point.NO_TRUMPS_TO_DRAW, card)
        elif view.caller in known.opponents and view.lone is None and len(out) > 1:
            yield Fact(Point.THEY_CALLED, card, seat=view.caller, count=len(out))
        elif voids:
            yield Fact(Point.NEEDED_TO_RUFF, card, voids[0])
    elif ruffers := _ruffers(known, card):
        yield Fact(Point.OPPONENT_IS_VOID, card, seat=ruffers[0])
    elif known.opponents_may_trump and len(out) < len(known.others):
        yield Fact(Point.SUIT_IS_SHORT, card, count=len(out))
    if threat := known.threat(card):
        yield Fact(Point.OUTRANKED, card, cited=threat)
        if [each for each in known.held(suit) if known.higher(each) <= 1] == [card]:
            yield Fact(Point.SECOND_BEST, card, cited=threat)
    if guarded := known.guarded_by(card):
        yield Fact(Point.BARES_HONOUR, card, guarded, cited=out[0])


def _ruffers(known: Knowledge, card: Card) -> list[int]:
    return [seat for seat in known.opponents if known.may_ruff(seat, card[1])]
