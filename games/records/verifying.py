"""Replays a record through the engine. Each part is read in turn, so the first fault is found."""

from pathlib import Path
from typing import Any

from games.engine import (
    NO,
    OFFERS,
    Action,
    Phase,
    Rules,
    State,
    Verb,
    apply,
    awaited,
    deal_from,
    start,
)
from games.records.faults import BadRecord, located, quoted
from games.records.notation import read_action, read_deck, read_seat
from games.records.reading import MOST_BYTES, load, required, rules_of


def verify_file(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        return _refusal(BadRecord(f"Cannot read {path}: {error.strerror}."))
    return verify(content)


def verify(content: bytes) -> dict[str, Any]:
    """The line that `omi verify` prints for a file."""
    try:
        state = replay(content)
    except BadRecord as fault:
        return _refusal(fault)
    deals = [{"tricks": list(each.tricks), "award": list(each.award)} for each in state.results]
    if state.deal.phase not in (Phase.SHUFFLE, Phase.SCORED):
        deals.append({"tricks": list(state.deal.taken), "award": [0] * state.rules.sides})
    return {"ok": True, "score": list(state.score), "winner": state.winner, "deals": deals}


def replay(content: bytes) -> State:
    """The state at which the record stops. Raises `BadRecord`."""
    with located():
        record = load(content)
        rules = rules_of(record)
        deals = required(record, "deals", list)
    state = start(rules, rules.deck, dealer=0)
    for number, deal in enumerate(deals):
        with located(number):
            state = _dealt(rules, state if number else None, deal)
            actions = required(deal, "actions", list) if "actions" in deal else []
        for index, written in enumerate(actions):
            with located(number, index):
                action = read_action(written, rules)
                state = apply(declined(state, action.verb), action)
        if state.deal.phase is Phase.CHALLENGE and deal.get("unscored") is not True:
            state = apply(state, Action(None, Verb.SETTLE))
        if number + 1 < len(deals):  # silence at half court may have led to a throw-in
            state = declined(state)
    return state


def _dealt(rules: Rules, before: State | None, deal: object) -> State:
    if before and before.over:
        raise BadRecord("The match is already over, but another deal follows.")
    if before and before.deal.phase is not Phase.SCORED:
        raise BadRecord(f"Deal {before.deal.number} is unfinished, but another deal follows.")
    if not isinstance(deal, dict):
        raise BadRecord(f"A deal is an object, not {quoted(deal)}.")
    dealer = read_seat(required(deal, "dealer", int), rules, "dealer")
    state = apply(before, Action(None, Verb.NEXT)) if before else start(rules, rules.deck, dealer)
    if dealer != state.deal.dealer:
        why = "deals again after a throw-in" if state.results[-1].thrown_in else "is next to deal"
        raise BadRecord(f"The dealer is wrong: seat {state.deal.dealer} {why}, not seat {dealer}.")
    return deal_from(state, read_deck(required(deal, "deck", list), rules))


def declined(state: State, following: Verb | None = None) -> State:
    """Decline any offer that the `following` verb does not answer: a missing answer is no."""
    while (offer := OFFERS.get(state.deal.phase)) and offer.verb is not following:
        state = apply(state, Action(awaited(state)[0], offer.verb, NO))
    return state


def _refusal(fault: BadRecord) -> dict[str, Any]:
    return {"ok": False, "error": str(fault), "deal": fault.deal, "action": fault.action}
