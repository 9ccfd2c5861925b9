"""The club player's cards. A card's merit is, roughly, the tricks that playing it now gains."""

from games.bots.knowledge import Knowledge
from games.bots.odds import Odds
from games.engine import HALF_COURT, Card
from games.engine.cards import STRENGTH
from games.engine.tricks import beats, following, winning

# The tricks that a kept card will take, by how many unseen cards of its suit are higher.
_TRUMP_WORTH = (0.95, 0.7, 0.55, 0.48, 0.45, 0.43, 0.42, 0.41)
_SIDE_WORTH = (0.5, 0.22, 0.1, 0.05, 0.03, 0.02, 0.01, 0.0)


def merits(known: Knowledge) -> dict[Card, float]:
    odds, view = Odds(known), known.view
    judge = _reply if view.trick else _lead
    # Of cards that do the same work, the lowest.
    return {
        card: judge(known, odds, card) - STRENGTH[card] / 1000
        for card in following(view.hand, view.trick)
    }


def _all_on_this_trick(known: Knowledge) -> bool:
    """Whether this trick is either side's fifth, or could break a promised sweep."""
    view = known.view
    if view.lone is not None or view.announced_by is not None:
        return 0 in view.taken
    return view.rules.players == 4 and max(view.taken) == 4


def _lead(known: Knowledge, odds: Odds, card: Card) -> float:
    if known.view.undertaking == HALF_COURT and known.seat == known.view.lone:
        # Half the deck is undealt, so any card may be good: trumps first, and from the top.
        return (card[1] == known.trump) + (STRENGTH[card] - known.higher(card)) / 20
    if known.view.rules.players == 2 and known.view.stock:
        return _lead_before_drawing(known, card)
    if card[1] == known.trump:
        return _trump_lead(known, odds, card)
    suit, partner = card[1], known.partner
    held, stands = known.held(suit), odds.stands(card, suit)
    unruffed = 1.0
    for seat in known.opponents:
        unruffed *= 1 - odds.ruffs(seat, suit)
    asked_for = 0.25 * unruffed * (suit == known.signal)
    if not known.higher(card):
        return 0.9 * stands + asked_for + STRENGTH[card] / 500
    merit = 0.25 * unruffed + asked_for - 0.5 * _SIDE_WORTH[known.higher(card)]
    if partner is not None:
        merit += 0.6 * odds.ruffs(partner, suit)
    if len(held) == 1 and known.held(known.trump):
        merit += 0.1
    if known.higher(held[0]) == 1 and len(held) > 1:
        # Touching honours drive out the master; a lone one is safer waiting behind it.
        touching = known.higher(held[1]) == 1
        merit += 0.2 * (known.higher(card) == 1) if touching else -0.08
    return merit


def _lead_before_drawing(known: Knowledge, card: Card) -> float:
    """Rate a lead while the draw pile lasts: keep trumps, and force theirs with a long suit."""
    if card[1] == known.trump:
        return -1
    return 0.4 * (not known.higher(card)) + 0.1 * len(known.held(card[1]))


def _trump_lead(known: Knowledge, odds: Odds, card: Card) -> float:
    view = known.view
    held, out = len(known.held(card[1])), len(known.unseen[card[1]])
    master = not known.higher(card)
    if known.wastes_trumps(card):
        return -1
    if master and (known.seat in (view.lone, view.announced_by)):
        return 2
    if not known.opponents_may_trump:
        return 0.05
    if master and _all_on_this_trick(known):
        return 0.8
    ours = view.rules.side(view.caller) == known.side
    if master:
        return 0.95 if held >= 3 or held >= out else 0.45 if ours else 0.15
    if held >= 4 or held > out:
        return 0.4 - 0.1 * _TRUMP_WORTH[known.higher(card)]
    return (0.25 if known.partner == view.caller else 0.1) - 0.2 * _TRUMP_WORTH[known.higher(card)]


def _reply(known: Knowledge, odds: Odds, card: Card) -> float:
    trick, partner = known.view.trick, known.partner
    led, best = trick[0].card[1], winning(trick, known.trump).card
    takes = beats(card, best, known.trump)
    best = card if takes else best
    chance = odds.stands(best, led) if takes or known.partner_is_winning else 0
    if partner is not None and partner in known.yet_to_play:
        chance += (1 - chance) * 0.6 * odds.beats(partner, best, led)
    thrift = 0.4 if _all_on_this_trick(known) else 1
    return chance - thrift * _worth(known, card, led)


def _worth(known: Knowledge, card: Card, led: str) -> float:
    """What is given up by playing the card."""
    suit, held = card[1], known.held(card[1])
    if suit == known.trump:
        return _TRUMP_WORTH[known.higher(card)] * (0.85 if suit == led else 0.8)
    worth = _SIDE_WORTH[known.higher(card)]
    if suit == led:
        return worth * 0.7
    top = known.higher(held[0])
    if card != held[0] and top == len(held) - 1:
        worth += 0.12 / top  # the last guard of an honour
    if len(held) == 1 and known.held(known.trump):
        worth -= 0.06  # a void to ruff in
    if known.partner_is_winning and card != held[0] and not top:
        worth -= 0.1  # the signal
    return worth
