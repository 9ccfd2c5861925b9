"""The line that `omi advise` reads, which is all that a seat knows, to and from a `View`.

The engine replays the line's actions on a made-up deck, into which each card is moved as it
appears. The view that comes out shows none of the made-up cards.
"""

from dataclasses import replace
from random import Random
from typing import Any

from games import engine
from games.bots.choosing import choose
from games.bots.honour import challenge
from games.bots.knowledge import tricks_so_far
from games.bots.levels import Level
from games.bots.lines import BadLine, check_once_each, read_cards
from games.engine import YES, Action, Card, Cards, Illegal, Phase, Rules, State, Verb, View
from games.engine.actions import BLIND_PLACES, gift
from games.engine.cards import of_suit, without
from games.engine.playing import stop_if_decided
from games.engine.scoring import leader
from games.records.faults import BadRecord, quoted
from games.records.notation import read_action, read_card, read_seat, write_action
from games.records.reading import required, rules_of
from games.records.verifying import declined

_MOST_TOKENS = 1000


def advise(fields: dict[str, Any], level: Level, seed: int) -> list[Any]:
    view = read_view(fields)
    # With the seed alone, a beginner would have the same whim at every turn.
    rng = Random(f"{seed} {view.hand} {[write_action(action) for action in view.actions]}")
    action = challenge(view) or choose(view, level, rng)
    if action is None and not view.awaited:
        raise BadLine("The deal is over.")
    if action is None:
        raise BadLine(f"It is for seat {view.awaited[0]} to act, not seat {view.seat}.")
    return write_action(action)


def write_view(view: View) -> dict[str, Any]:
    fields = {
        "rules": view.rules.spelled_out(),
        "seat": view.seat,
        "dealer": view.dealer,
        "score": list(view.score),
        "carried": view.carried,
        "hand": list(view.hand),
        "actions": [write_action(action) for action in view.actions],
    }
    return fields | ({"trump_card": view.trump_card} if view.trump_card else {})


def read_view(fields: dict[str, Any]) -> View:
    rules = rules_of(fields)
    seat = read_seat(required(fields, "seat", int), rules)
    hand = read_cards(required(fields, "hand", list), '"hand"')
    state = _dealt(fields, rules)
    written = required(fields, "actions", list) if "actions" in fields else []
    for number, entry in enumerate(written):
        try:
            action = _read(entry, rules)
            if action.verb is Verb.BLIND and rules.blind_trump and not number:
                state = _turning_up(state, _trump_card(fields), action)
            state = _replayed(state, action, rules, seat)
        except (BadLine, BadRecord, Illegal) as fault:
            raise BadLine(f"Action {number}: {fault}") from None
    state = replace(_past_silent_seats(state, seat, len(hand)), rules=rules)
    if state.deal.phase is Phase.PLAY:
        state = stop_if_decided(state)
    if state.deal.phase in (Phase.SCORED, Phase.CHALLENGE) and not rules.honour:
        raise BadLine("The deal is over.")
    view = engine.view(state, seat)
    if view.barred == seat:
        return view
    if len(hand) != view.counts[seat]:
        raise BadLine(f"Seat {seat} should hold {view.counts[seat]} cards now, not {len(hand)}.")
    _check_cards(view, hand)
    return engine.view(_holding(state, seat, hand), seat)


def _dealt(fields: dict[str, Any], rules: Rules) -> State:
    dealer = read_seat(required(fields, "dealer", int), rules, "dealer")
    score, carried = fields.get("score", [0] * rules.sides), fields.get("carried", 0)
    if not isinstance(score, list) or len(score) != rules.sides or not all(map(_is_count, score)):
        raise BadLine(f'"score" must list {rules.sides} whole numbers, not {quoted(score)}.')
    if not _is_count(carried):
        raise BadLine(f'"carried" must be from 0 to {_MOST_TOKENS}, not {quoted(carried)}.')
    if not rules.boards and max(score) >= rules.goal and leader(tuple(score)) is not None:
        raise BadLine("At that score the match is over.")
    deck = rules.deck
    if rules.players == 2:
        shown = _trump_card(fields)
        deck = (*without(deck, shown)[:16], shown, *without(deck, shown)[16:])
    # The made-up hands must not force a card or a redeal.
    lenient = replace(rules, honour=True, short_trump_redeal=False)
    state = engine.deal_from(engine.start(lenient, deck, dealer), deck)
    return replace(state, score=tuple(score), carried=carried if rules.players == 4 else 0)


def _trump_card(fields: dict[str, Any]) -> Card:
    if "trump_card" not in fields:
        raise BadLine('"trump_card" is missing: a blind call and the two-player game need it.')
    return read_card(fields["trump_card"])


def _turning_up(state: State, shown: Card, call: Action) -> State:
    """Deal the same deck again, with `shown` at the place to which a blind call points."""
    deck = list(without(state.deal.deck, shown))
    deck.insert(len(state.deal.stock) + BLIND_PLACES.index(call.argument), shown)
    fresh = engine.start(state.rules, deck, state.deal.dealer)
    return replace(state, deal=engine.deal_from(fresh, deck).deal)


def _is_count(number: object) -> bool:
    return type(number) is int and 0 <= number <= _MOST_TOKENS


def _read(entry: object, rules: Rules) -> Action:
    if isinstance(entry, list) and entry[1:] == [Verb.GIVE]:  # as the other side sees it
        return Action(read_seat(entry[0], rules), Verb.GIVE)
    return read_action(entry, rules)


def _replayed(state: State, action: Action, rules: Rules, viewer: int) -> State:
    seat = action.seat
    assert seat is not None
    if action.verb is Verb.RESHUFFLE:
        raise BadLine("A reshuffle ends the deal.")
    if action.verb is Verb.CHALLENGE and not rules.honour:
        raise BadLine("There are no challenges without the `honour` option.")
    state = declined(state, action.verb)
    if action.verb is Verb.GIVE and not action.argument:
        if rules.side(seat) == rules.side(viewer):
            raise BadLine(f"Seat {viewer} saw the two cards given: name them.")
        action = replace(action, argument=gift(state.deal.hands[seat][:2]))
    if action.verb in (Verb.PLAY, Verb.GIVE) and seat == state.deal.turn:
        state = _holding(state, seat, tuple(action.argument.split()))
    # The deal went on, so any challenge failed, whatever the made-up hands suggest.
    return engine.apply(replace(state, deal=replace(state.deal, revokes=())), action)


def _past_silent_seats(state: State, seat: int, cards: int) -> State:
    """Apply the noes that this seat did not hear. At half court, a second batch shows them."""
    if state.deal.phase is Phase.HALF:
        wished = any(action.argument == YES for action in state.deal.actions)
        if cards > len(state.deal.hands[seat]) or (wished and seat not in engine.awaited(state)):
            state = declined(state, Verb.CLOSE)
    if state.deal.phase is Phase.CLOSE and seat not in engine.awaited(state):
        return declined(state)
    return state


def _holding(state: State, seat: int, cards: Cards) -> State:
    """Swap `cards` into a hand, from wherever they were put."""
    deal = state.deal
    check_once_each(cards)
    wanted = without(cards, *deal.hands[seat])
    for card in wanted:
        if card not in state.rules.deck:
            raise BadLine(f"{card} is not in this game's deck.")
        if not any(card in place for place in (*deal.hands, deal.stock)):
            raise BadLine(f"{card} has been played already.")
    swaps = dict(zip(wanted, without(deal.hands[seat], *cards), strict=False))
    swaps |= {spare: card for card, spare in swaps.items()}

    def swapped(place: Cards) -> Cards:
        return tuple(swaps.get(card, card) for card in place)

    hands = tuple(map(swapped, deal.hands))
    return replace(state, deal=replace(deal, hands=hands, stock=swapped(deal.stock)))


def _check_cards(view: View, hand: Cards) -> None:
    """Refuse impossible cards that the lenient replay lets through."""
    tricks = list(tricks_so_far(view))
    holders: dict[Card, int | None] = {card: seat for plays in tricks for seat, card in plays}
    holders |= dict.fromkeys(hand, view.seat)
    gifts = [action.argument.split() for action in view.actions if action.verb is Verb.GIVE]
    given_back = gifts[1] if len(gifts) == 2 and view.seat == view.lone else []
    if kept := [card for card in given_back if card in holders]:
        raise BadLine(f"{kept[0]} was given away.")
    if view.trump_card and view.rules.players == 4:
        _check_shown(view, holders)
    elif view.trump_card in holders:
        drawn_by = view.tricks[0].winner if view.tricks else None
        first_trick = [play.card for play in tricks[0]] if tricks else []
        if holders[view.trump_card] != drawn_by or view.trump_card in first_trick:
            raise BadLine(f"{view.trump_card} goes to the winner of the first trick.")
    for number, plays in enumerate(tricks):
        if view.rules.honour or (view.rules.players == 2 and number < 8):
            continue
        led = plays[0].card[1]
        gone = {play.card for earlier in tricks[: number + 1] for play in earlier}
        for seat in (play.seat for play in plays if play.card[1] != led):
            later = (card for card, holder in holders.items() if holder == seat)
            if held := without(of_suit(later, led), *gone):
                raise BadLine(f"Seat {seat} held {held[0]} and had to follow in trick {number}.")


def _check_shown(view: View, holders: dict[Card, int | None]) -> None:
    """Refuse a blind call's card held by any but the caller, unless partners have exchanged."""
    if view.caller in (view.lone, view.sitting_out):
        return
    may_be_hidden = view.seat != view.caller and view.counts[view.caller] > 0
    if holders.get(str(view.trump_card), view.caller if may_be_hidden else None) != view.caller:
        raise BadLine(f"{view.trump_card} was dealt to the caller, seat {view.caller}.")
