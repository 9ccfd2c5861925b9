"""Reading the open-hand position of an `omi solve` line."""

from typing import Any

from games.bots.lines import BadLine, check_once_each, read_cards
from games.engine import PRESETS, Cards, Suit
from games.engine.cards import of_suit
from games.records.notation import read_action, read_seat
from games.records.reading import required

_RULES = PRESETS["simple"]


def read_position(fields: dict[str, Any]) -> tuple[list[Cards], Suit, int, Cards]:
    hands = [read_cards(hand, "A hand") for hand in required(fields, "hands", list)]
    if len(hands) != 4:
        raise BadLine(f'"hands" must list four hands, not {len(hands)}.')
    leader = read_seat(required(fields, "leader", int), _RULES, "leader")
    if "trump" not in fields:
        raise BadLine('"trump" is missing.')
    trump = read_action([leader, "trump", fields["trump"]], _RULES).argument
    trick = read_cards(fields.get("trick", []), '"trick"')
    if len(trick) > 3:
        raise BadLine('"trick" holds at most three cards: a finished trick is left out.')
    check_once_each([*trick, *(card for hand in hands for card in hand)])
    size = len(hands[(leader + len(trick)) % 4])
    if not size:
        raise BadLine("The seat to play has no cards.")
    for place in range(4):
        seat, expected = (leader + place) % 4, size - (place < len(trick))
        if len(hands[seat]) != expected:
            raise BadLine(f"Seat {seat} holds {len(hands[seat])} cards, not {expected}.")
    for place, card in enumerate(trick):
        seat = (leader + place) % 4
        if card[1] != trick[0][1] and (could := of_suit(hands[seat], trick[0][1])):
            raise BadLine(f"Seat {seat} played {card}, but holds {could[0]} and must follow suit.")
    return hands, trump, leader, trick
