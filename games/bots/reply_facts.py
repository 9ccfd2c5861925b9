"""What sets one answer to a lead apart from another, the weightiest first."""

from collections.abc import Iterator

from games.bots.facts import Fact, Point
from games.bots.knowledge import Knowledge
from games.engine import Card
from games.engine.cards import STRENGTH
from games.engine.tricks import beats, winning


def facts(known: Knowledge, played: Card, better: Card) -> Iterator[Fact]:
    trump, best = known.trump, winning(known.view.trick, known.trump)
    takes, took = (beats(card, best.card, trump) for card in (better, played))
    if takes and not took and not known.partner_is_winning:
        yield Fact(Point.TAKES, better, played, best.card, best.seat)
    elif takes and (not took or beats(better, played, trump)):
        weaker = played if took else best.card
        for seat, card in _dangers(known, weaker):
            if not beats(card, better, trump):
                yield Fact(Point.SHUTS_OUT, better, weaker, card, seat)
        winners = [card for card in known.hand if card != better and not known.higher(card)]
        if not took and winners:
            yield Fact(Point.TAKES_THE_LEAD, better, played, winners[0], best.seat)
    elif takes:
        yield Fact(Point.ENOUGH, better, played, best.card, best.seat)
    elif took and known.partner_is_winning:
        yield Fact(Point.PARTNER_HAS_IT, better, played, best.card, best.seat)
    elif took:
        for seat, card in _dangers(known, played):
            yield Fact(Point.MAY_BE_BEATEN, better, played, card, seat)
        if known.partner in known.yet_to_play:
            yield Fact(Point.PARTNER_TO_COME, better, played, best.card, known.partner)
    elif played[1] == better[1] or played[1] == trump:
        if beats(played, better, trump):
            point = Point.PARTNER_HAS_IT if known.partner_is_winning else Point.CANNOT_WIN
            yield Fact(point, better, played, best.card, best.seat)
    elif better[1] != trump:
        yield from _discards(known, played, better)


def _dangers(known: Knowledge, card: Card) -> Iterator[tuple[int, Card]]:
    """The opponents still to play, each with the cards that they might beat `card` with."""
    led, trump = known.view.trick[0].card[1], str(known.trump)
    for seat in known.yet_to_play:
        if seat == known.partner:
            continue
        short = led in known.voids[seat] or len(known.unseen[led]) < len(known.yet_to_play)
        suits = [led, trump] if short or card[1] == trump else [led]
        for suit in dict.fromkeys(suits):
            if known.may_hold(seat, suit):
                yield from ((seat, out) for out in known.unseen[suit] if beats(out, card, trump))


def _discards(known: Knowledge, played: Card, better: Card) -> Iterator[Fact]:
    if not known.higher(played) and known.higher(better):
        yield Fact(Point.THROWS_WINNER, played)
    if (guarded := known.guarded_by(played)) and not known.guarded_by(better):
        yield Fact(Point.BARES_HONOUR, played, guarded, known.unseen[played[1]][0])
    if known.ruffs_after(better) and not known.ruffs_after(played):
        yield Fact(Point.MAKES_VOID, better)
    if known.partner_is_winning and _asks_for(known, better) and not _asks_for(known, played):
        yield Fact(Point.SIGNALS, better, cited=known.held(better[1])[0], seat=known.partner)
    over_better, over_played = known.higher(better), known.higher(played)
    if over_better > over_played:
        yield Fact(Point.NEARER_THE_TOP, better, played, count=over_better, against=over_played)


def _asks_for(known: Knowledge, card: Card) -> bool:
    top = known.held(card[1])[0]
    return STRENGTH[top] > STRENGTH[card] and not known.higher(top)
