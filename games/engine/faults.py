"""Why an action is not legal."""

from enum import StrEnum

from games.engine.actions import GESTURES, Action, Verb
from games.engine.legal import awaited, legal_actions
from games.engine.state import Phase, State

_SUIT_WORDS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}


class Fault(StrEnum):
    MATCH_OVER = "match_over"
    DEAL_OVER = "deal_over"
    OUT_OF_TURN = "out_of_turn"
    NOT_NOW = "not_now"
    NOT_HELD = "not_held"
    MUST_FOLLOW = "must_follow"
    SHUFFLE_FIRST = "shuffle_first"
    SHUFFLED_ENOUGH = "shuffled_enough"
    NO_CHALLENGE = "no_challenge"
    BAD_ARGUMENT = "bad_argument"
    BAD_DECK = "bad_deck"


class Illegal(Exception):
    """An action is refused. The message is English, for records and logs; pages word `fault`."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


def check(state: State, action: Action) -> None:
    """Raise `Illegal` unless `action` is one of its seat's legal actions."""
    if action.seat is not None and action.seat not in state.rules.seats:
        raise Illegal(Fault.OUT_OF_TURN, f"There is no seat {action.seat}.")
    if action not in legal_actions(state, action.seat):
        raise Illegal(*_diagnose(state, action))


def _diagnose(state: State, action: Action) -> tuple[Fault, str]:
    deal, seat, verb, argument = state.deal, action.seat, action.verb, action.argument
    offered = {legal.verb for legal in legal_actions(state, seat)}
    if state.over:
        return Fault.MATCH_OVER, "The match is already over."
    if verb is Verb.CHALLENGE and verb not in offered:
        return Fault.NO_CHALLENGE, f"Seat {seat} has no challenge to make now."
    if verb not in offered:
        return _untimely(state, action)
    if verb is Verb.PLAY and seat is not None:
        if argument not in deal.hands[seat]:
            return Fault.NOT_HELD, f"Seat {seat} does not hold {argument}."
        suit = _SUIT_WORDS[deal.trick[0].card[1]]
        return Fault.MUST_FOLLOW, f"Seat {seat} holds a {suit} and must follow suit."
    return Fault.BAD_ARGUMENT, f"Seat {seat} cannot {verb} with {argument!r}."


def _untimely(state: State, action: Action) -> tuple[Fault, str]:
    deal, seat, verb = state.deal, action.seat, action.verb
    if deal.phase in (Phase.SCORED, Phase.CHALLENGE):
        return Fault.DEAL_OVER, "The deal is already over."
    if seat not in awaited(state):
        turn = " or ".join(f"seat {each}" for each in awaited(state)) or "the house"
        return Fault.OUT_OF_TURN, f"It is for {turn} to act ({deal.phase}), not seat {seat}."
    if deal.phase is Phase.SHUFFLE and verb is Verb.DEAL:
        return Fault.SHUFFLE_FIRST, "The dealer must shuffle at least once."
    if deal.phase is Phase.SHUFFLE and verb in GESTURES:
        return Fault.SHUFFLED_ENOUGH, "The deck has been shuffled as often as it may be."
    return Fault.NOT_NOW, f"Seat {seat} cannot {verb} now: the table waits for its {deal.phase}."
