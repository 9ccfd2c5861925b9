"""From a gathered deck to the first lead: the shuffle, the cut, the batches and the call."""

from collections.abc import Sequence

from games.engine.actions import BLIND_PLACES, GESTURES, MIXING, Action, Verb
from games.engine.cards import Card, Cards, Suit, of_suit
from games.engine.copying import replace
from games.engine.deck import gathered
from games.engine.faults import Fault, Illegal
from games.engine.rules import PRESETS, Rules
from games.engine.scoring import paid, scored
from games.engine.state import Deal, Phase, Reason, State
from games.engine.tricks import Play

DECK_VERBS = MIXING | {Verb.DEAL, Verb.DECLINE}

_FIRST_BATCH = {4: 4, 3: 10, 2: 8}
_SECOND_BATCH = 4
_FEWEST_TRUMPS = 2


def start(rules: Rules, deck: Sequence[Card], dealer: int) -> State:
    """A new match, waiting for its first shuffle."""
    return State(rules, _new_deal(rules, 0, dealer, _whole(rules, deck)), (0,) * rules.sides)


def start_position(
    hands: Sequence[Sequence[Card]], trump: Suit, leader: int, trick: Sequence[Card] = ()
) -> State:
    """A four-player ending, for studies. `trick` is on the table already, the leader's first."""
    held = tuple(tuple(hand) for hand in hands)
    deal = Deal(
        number=0,
        dealer=(leader - 1) % 4,
        phase=Phase.PLAY,
        turn=(leader + len(trick)) % 4,
        deck=(*trick, *(card for hand in held for card in hand)),
        hands=held,
        taken=(0, 0),
        trump=trump,
        trick=tuple(Play((leader + place) % 4, card) for place, card in enumerate(trick)),
    )
    return State(PRESETS["simple"], deal, (0, 0))


def deal_from(state: State, deck: Sequence[Card]) -> State:
    """Skip the shuffle and the cut, and deal `deck` as it lies: for records and simulations."""
    return _deal_out(replace(state, deal=replace(state.deal, deck=_whole(state.rules, deck))))


def handle_deck(state: State, action: Action) -> State:
    """Apply any step of the shuffle or the cut."""
    rules, deal = state.rules, state.deal
    deck = _whole(rules, action.deck) if action.verb in MIXING else deal.deck
    deal = replace(
        deal,
        deck=deck,
        shuffling=(*deal.shuffling, Action(action.seat, action.verb, action.argument)),
    )
    if action.verb in GESTURES:
        return replace(state, deal=deal)
    if deal.phase is Phase.SHUFFLE and rules.shuffle == "by_hand":
        return replace(state, deal=replace(deal, phase=Phase.CUT, turn=rules.cutter(deal.dealer)))
    return _deal_out(replace(state, deal=deal))


def call_trump(state: State, action: Action) -> State:
    rules, deal = state.rules, replace(state.deal, trump=action.argument, phase=Phase.PLAY)
    if rules.players < 4 or deal.lone is not None:
        return replace(state, deal=deal)
    if rules.half_court:
        return replace(state, deal=replace(deal, phase=Phase.HALF, turn=None))
    return second_batch(replace(state, deal=deal))


def call_blind(state: State, action: Action) -> State:
    shown = state.deal.stock[BLIND_PLACES.index(action.argument)]  # the caller is served first
    deal = replace(state.deal, trump=shown[1], trump_card=shown, phase=Phase.PLAY)
    return second_batch(replace(state, deal=deal))


def second_batch(state: State) -> State:
    """Deal four more cards each, and then make any redeal or offer of partner close."""
    rules = state.rules
    deal = _batch(rules, state.deal, _SECOND_BATCH)
    trumps = len(of_suit(deal.hands[0] + deal.hands[2], deal.trump))
    if rules.short_trump_redeal and min(trumps, 8 - trumps) < _FEWEST_TRUMPS:
        return scored(replace(state, deal=deal), *paid(Reason.SHORT_TRUMPS, None))
    if rules.partner_close:
        deal = replace(deal, phase=Phase.CLOSE, turn=None)
    return replace(state, deal=deal)


def throw_in(state: State, action: Action) -> State:
    return scored(state, *paid(Reason.NUMBER_CARDS, None))


def next_deal(state: State, action: Action) -> State:
    rules, deal = state.rules, state.deal
    if state.over:
        return replace(state, deal=replace(deal, phase=Phase.FINISHED))
    dealer = deal.dealer if state.results[-1].thrown_in else rules.caller(deal.dealer)
    return replace(state, deal=_new_deal(rules, deal.number + 1, dealer, gathered(deal)))


def _new_deal(rules: Rules, number: int, dealer: int, deck: Cards) -> Deal:
    turn = dealer if rules.shuffle == "by_hand" else None
    return Deal(
        number, dealer, Phase.SHUFFLE, turn, deck, ((),) * rules.players, (0,) * rules.sides
    )


def _whole(rules: Rules, deck: Sequence[Card]) -> Cards:
    if len(deck) != len(rules.deck) or set(deck) != set(rules.deck):
        raise Illegal(Fault.BAD_DECK, f"The deck must hold its {len(rules.deck)} cards once each.")
    return tuple(deck)


def _deal_out(state: State) -> State:
    rules = state.rules
    caller = rules.caller(state.deal.dealer)
    deal = replace(state.deal, stock=state.deal.deck, phase=Phase.TRUMP, turn=caller)
    deal = _batch(rules, deal, _FIRST_BATCH[rules.players])
    if rules.players == 2:
        shown = deal.stock[0]
        deal = replace(deal, phase=Phase.PLAY, trump=shown[1], trump_card=shown)
    return replace(state, deal=deal)


def _batch(rules: Rules, deal: Deal, size: int) -> Deal:
    """Deal `size` cards each from the top, starting with the caller."""
    hands, stock = list(deal.hands), deal.stock
    for place in rules.seats:
        hands[(deal.dealer + 1 + place) % rules.players] += stock[:size]
        stock = stock[size:]
    return replace(deal, hands=tuple(hands), stock=stock)
