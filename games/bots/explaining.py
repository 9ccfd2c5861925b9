"""Why an action makes sense, as a key that pages word in the player's language."""

from dataclasses import dataclass
from enum import StrEnum, auto

from games.bots import club
from games.bots.knowledge import Knowledge, options
from games.bots.odds import Odds
from games.bots.stakes import payoffs
from games.engine import SUITS, YES, Action, Card, Verb, View
from games.engine.cards import of_suit
from games.engine.tricks import beats, following, winning


class Why(StrEnum):
    ONLY_CARD = auto()
    CASH_WINNER = auto()
    DRAW_TRUMPS = auto()
    ANSWER_SIGNAL = auto()
    PARTNER_MAY_RUFF = auto()
    DRIVE_OUT = auto()
    MAKE_VOID = auto()
    GIVE_UP_LEAD = auto()
    WIN_TRICK = auto()
    PLAY_HIGH = auto()
    RUFF = auto()
    LEAVE_TO_PARTNER = auto()
    OVERTAKE = auto()
    SIGNAL = auto()
    CANNOT_WIN = auto()
    HOLD_BACK = auto()
    LONGEST_SUIT = auto()
    ACE_WINS_ANYWAY = auto()
    BEST_SUIT = auto()
    THROW_IN = auto()
    SWEEP_LIKELY = auto()
    SWEEP_RISKY = auto()
    SWEEP_NEEDLESS = auto()
    GIVE_BEST = auto()
    GIVE_WORST = auto()
    CALL_BLIND = auto()
    SHUT_OUT_HALF = auto()
    HALF_LIKELY = auto()
    HALF_RISKY = auto()


@dataclass(frozen=True, slots=True)
class Explanation:
    why: Why
    percent: int | None = None  # the chance of taking every trick, where that is the question


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    reason: Explanation


def explain(view: View, action: Action, sweep_chance: float | None = None) -> Explanation:
    """What one of the seat's `options` does. `sweep_chance` replaces the club player's guess."""
    match action.verb:
        case Verb.PLAY if len(options(view)) == 1:
            return Explanation(Why.ONLY_CARD)
        case Verb.PLAY:
            judge = _reply if view.trick else _lead
            return Explanation(judge(Knowledge(view), action.argument))
        case Verb.TRUMP:
            return Explanation(_call(view, action.argument))
        case Verb.BLIND:
            scattered = len({card[1] for card in view.hand}) == len(view.hand)
            shuts_out = view.rules.half_court and not scattered
            return Explanation(Why.SHUT_OUT_HALF if shuts_out else Why.CALL_BLIND)
        case Verb.RESHUFFLE:
            return Explanation(Why.THROW_IN)
        case Verb.GIVE:
            return Explanation(Why.GIVE_WORST if view.seat == view.lone else Why.GIVE_BEST)
    if action.argument != YES and payoffs(view, lone=view.seat)[-1] <= payoffs(view)[-2]:
        return Explanation(Why.SWEEP_NEEDLESS)
    chance = club.sweep_chance(view) if sweep_chance is None else sweep_chance
    why = Why.SWEEP_LIKELY if action.argument == YES else Why.SWEEP_RISKY
    if action.verb is Verb.HALF:
        why = Why.HALF_LIKELY if action.argument == YES else Why.HALF_RISKY
    return Explanation(why, round(100 * chance))


def _call(view: View, suit: str) -> Why:
    length = len(of_suit(view.hand, suit))
    rivals = [s for s in SUITS if s != suit and len(of_suit(view.hand, s)) >= length]
    if not rivals:
        return Why.LONGEST_SUIT
    aces = {card[1] for card in view.hand if card[0] == "A"}
    equal = all(len(of_suit(view.hand, rival)) == length for rival in rivals)
    if equal and suit not in aces and aces.issuperset(rivals):
        return Why.ACE_WINS_ANYWAY
    return Why.BEST_SUIT


def _lead(known: Knowledge, card: Card) -> Why:
    suit, held, partner = card[1], known.held(card[1]), known.partner
    if suit == known.trump and known.opponents_may_trump:
        return Why.DRAW_TRUMPS
    odds = Odds(known)
    if not known.higher(card) and odds.stands(card, suit) > 0.4:
        return Why.CASH_WINNER
    if suit == known.signal:
        return Why.ANSWER_SIGNAL
    if partner is not None and odds.ruffs(partner, suit) > 0.4:
        return Why.PARTNER_MAY_RUFF
    if len(held) == 1 and suit != known.trump and known.held(known.trump):
        return Why.MAKE_VOID
    if not known.higher(card) or (len(held) > 1 and known.higher(card) == known.higher(held[0])):
        return Why.DRIVE_OUT
    return Why.GIVE_UP_LEAD


def _reply(known: Knowledge, card: Card) -> Why:
    trick, trump = known.view.trick, known.trump
    led, best = trick[0].card[1], winning(trick, trump).card
    if beats(card, best, trump):
        if known.partner_is_winning:
            return Why.OVERTAKE
        if card[1] != led:
            return Why.RUFF
        return Why.WIN_TRICK if Odds(known).stands(card, led) > 0.6 else Why.PLAY_HIGH
    if known.partner_is_winning:
        top = known.held(card[1])[0]
        wanted = card[1] not in (led, trump) and card != top and not known.higher(top)
        return Why.SIGNAL if wanted else Why.LEAVE_TO_PARTNER
    could = any(beats(other, best, trump) for other in following(known.hand, trick))
    return Why.HOLD_BACK if could else Why.CANNOT_WIN
