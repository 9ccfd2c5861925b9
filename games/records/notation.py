"""Cards, decks and actions as a record writes them, and as people retype them."""

from collections import Counter
from typing import Any

from games.engine import DECK, NO, SUITS, YES, Action, Card, Cards, Rules, Suit, Verb
from games.engine.actions import BLIND_PLACES, accusation, gift
from games.records.faults import BadRecord, quoted
from games.records.reading import folded

_SHAPES = {
    Verb.TRUMP: ("suit",),
    Verb.BLIND: ("5 to 8",),
    Verb.RESHUFFLE: (),
    Verb.PLAY: ("card",),
    Verb.KAPOTHI: ("yes or no",),
    Verb.HALF: ("yes or no",),
    Verb.CLOSE: ("yes or no",),
    Verb.GIVE: ("card", "card"),
    Verb.CHALLENGE: ("seat", "trick"),
}
# Phones put a variation selector after a suit, to draw it as an emoji.
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f \t\u00a0")


def read_card(written: object) -> Card:
    card = _plain(written).replace("10", "T")
    if card not in DECK:
        raise BadRecord(f'{quoted(written)} is not a card: write rank then suit, as in "AS".')
    return card


def read_deck(written: list[object], rules: Rules) -> Cards:
    deck = tuple(map(read_card, written))
    faults = [f"repeats {card}" for card, times in Counter(deck).items() if times > 1]
    faults += [
        f"should not hold {card}" for card in DECK if card in deck and card not in rules.deck
    ]
    if missing := [card for card in rules.deck if card not in deck]:
        faults.append(f"is missing {' '.join(missing)}")
    if faults:
        raise BadRecord(
            f"The deck {' and '.join(faults)}. It must hold its {len(rules.deck)} cards once each."
        )
    return deck


def read_seat(written: object, rules: Rules, role: str = "seat") -> int:
    if type(written) is not int or written not in rules.seats:
        raise BadRecord(f"The {role} must be from 0 to {rules.players - 1}, not {quoted(written)}.")
    return written


def read_action(written: object, rules: Rules) -> Action:
    if not isinstance(written, list) or len(written) < 2:
        raise BadRecord(f'An action is a list such as [0, "play", "AS"], not {quoted(written)}.')
    seat, arguments = read_seat(written[0], rules), written[2:]
    verb = next((verb for verb in _SHAPES if verb == folded(written[1])), None)
    if verb is None:
        raise BadRecord(f"Unknown verb {quoted(written[1])}. The verbs are {', '.join(_SHAPES)}.")
    if len(arguments) != len(_SHAPES[verb]):
        shape = ", ".join(("seat", f'"{verb}"', *_SHAPES[verb]))
        raise BadRecord(f"This action is written [{shape}], but has {len(written)} parts.")
    return Action(seat, verb, _argument(verb, arguments, rules))


def write_action(action: Action) -> list[Any]:
    parts = (int(part) if part.isdigit() else part for part in action.argument.split())
    return [action.seat, action.verb.value, *parts]


def _argument(verb: Verb, written: list[object], rules: Rules) -> str:
    match verb:
        case Verb.PLAY:
            return read_card(written[0])
        case Verb.TRUMP:
            return _suit(written[0])
        case Verb.BLIND:
            if type(written[0]) is not int or str(written[0]) not in BLIND_PLACES:
                raise BadRecord(f"A blind call is a number from 5 to 8, not {quoted(written[0])}.")
            return str(written[0])
        case Verb.KAPOTHI | Verb.HALF | Verb.CLOSE:
            if folded(written[0]) not in (YES, NO):
                raise BadRecord(f'The answer is "yes" or "no", not {quoted(written[0])}.')
            return str(folded(written[0]))
        case Verb.GIVE:
            return gift(map(read_card, written))
        case Verb.CHALLENGE:
            seat, trick = read_seat(written[0], rules), written[1]
            if type(trick) is not int:
                raise BadRecord(f"A trick is a number, from 0, not {quoted(trick)}.")
            return accusation(seat, trick)
    return ""


def _suit(written: object) -> Suit:
    if _plain(written) not in SUITS:
        raise BadRecord(f"{quoted(written)} is not a suit. The suits are {', '.join(SUITS)}.")
    return _plain(written)


def _plain(written: object) -> str:
    return written.translate(_PLAIN).upper() if isinstance(written, str) else ""
