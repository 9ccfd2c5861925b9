"""Each fact that the coach cites, checked against the player's hand and the cards played."""

from itertools import permutations
from random import Random

import pytest

from games.board.contrasts import tell
from games.bots import Level
from games.bots.contrasting import contrast
from games.bots.facts import Fact, Point
from games.bots.knowledge import options
from games.engine import DECK, Action, Play, Rules, Verb, view
from games.engine.cards import STRENGTH, of_suit
from games.engine.tricks import beats, winning
from games.replays.trial import bots_choices, seeded_mistakes
from tests.bots.situations import seen
from tests.engine.playouts import redeal_unseen

NAMES = ("Nimal", "Kamala", "Ruwan", "<b>")


class Table:
    """What a seat can know, worked out afresh. Each claim is named after its `Point`."""

    def __init__(self, state, seat, played, better):
        self.state, self.deal, self.me = state, state.deal, seat
        self.played, self.better, self.trump = played, better, state.deal.trump
        self.hand, self.trick = state.deal.hands[seat], state.deal.trick
        self.partner, self.opponents = (seat + 2) % 4, [(seat + 1) % 4, (seat + 3) % 4]
        self.caller = (state.deal.dealer + 1) % 4
        self.tricks = [trick.plays for trick in state.deal.tricks] + [self.trick]
        self.gone = [card for plays in self.tricks for _, card in plays]
        self.after = [(seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.best = winning(self.trick, self.trump) if self.trick else None

    def out(self, suit):
        return [card for card in of_suit(DECK, suit) if card not in (*self.hand, *self.gone)]

    def mine(self, suit):
        return sorted(of_suit(self.hand, suit), key=STRENGTH.get, reverse=True)

    def above(self, card):
        return [other for other in self.out(card[1]) if STRENGTH[other] > STRENGTH[card]]

    def void(self, seat, suit):
        led = (plays for plays in self.tricks if plays and plays[0].card[1] == suit)
        shown = any(by == seat and card[1] != suit for plays in led for by, card in plays)
        known = shown or not self.out(suit)
        assert not (known and of_suit(self.deal.hands[seat], suit))
        return known

    def may_ruff(self, seat, suit):
        return self.void(seat, suit) and not self.void(seat, self.trump)

    def they_have_no(self, suit):
        return all(self.void(seat, suit) for seat in self.opponents)

    def beats(self, card, other):
        return beats(card, other, self.trump)

    def lurks(self, fact):
        unseen = fact.cited in self.out(fact.cited[1]) and not self.void(fact.seat, fact.cited[1])
        return unseen and fact.seat in self.after and fact.seat in self.opponents

    def asked_for(self):
        return [
            card[1]
            for plays in self.tricks
            for place, (by, card) in enumerate(plays)
            if by == self.partner and card[1] not in (plays[0].card[1], self.trump)
            if winning(plays[:place], self.trump).seat == self.me
        ][-1:]

    def bears_out(self, f):
        card, rival, cited, suit, trump = f.subject, f.rival, f.cited, f.subject[1:], self.trump
        pair, good, bad = (card, rival) == (self.better, self.played), self.better, self.played
        trumps, on_table = len(self.out(trump)), Play(f.seat, cited) == self.best
        match f.point:
            case Point.LONGER_SUIT:
                return pair and len(self.mine(card)) == f.count > f.against == len(self.mine(rival))
            case Point.ACE_WINS_ANYWAY:
                level = len(self.mine(card)) == len(self.mine(rival))
                return pair and level and cited == "A" + rival and cited in self.hand
            case Point.HIGHER_SUIT:
                level = len(self.mine(good)) == len(self.mine(bad))
                heads = (card, rival) == (self.mine(good)[0], self.mine(bad)[0])
                return level and heads and STRENGTH[card] > STRENGTH[rival]
            case Point.SWEEP_CERTAIN:
                theirs = [each for seat in self.opponents for each in self.deal.hands[seat]]
                safe = not any(self.beats(their, my) for their in theirs for my in self.hand)
                return good == "yes" and card in self.hand and safe
            case Point.SWEEP_NEEDLESS:
                pays = (1 if self.caller % 2 == self.me % 2 else 2) + self.state.carried
                return good == "no" and self.state.score[self.me % 2] + pays >= 10
            case Point.LAST_OF_SUIT:
                last = len(of_suit(self.gone, suit)) == 7
                return card == good and last and len(of_suit(self.gone, trump)) == 8
            case Point.SURE_WINNER:
                return card == good and self.they_have_no(trump) and not self.above(card)
            case Point.TOP_TRUMP:
                return card == good and (suit, f.count) == (trump, trumps) and not self.above(card)
            case Point.PARTNER_IS_VOID:
                return card == good and self.may_ruff(self.partner, suit)
            case Point.TOP_CARD:
                follow = not any(self.may_ruff(seat, suit) for seat in self.opponents)
                top = not self.above(card) and f.count == len(self.out(suit)) >= 2
                return card == good and top and follow
            case Point.ASKED_FOR:
                return card == good and self.asked_for() == [suit] != [bad[1]]
            case Point.LONG_TRUMPS:
                long = len(self.mine(trump)) == f.count >= f.against == trumps
                return card == good and suit == trump != bad[1] and long
            case Point.PROTECTS:
                winner = cited in self.hand and cited[1] != trump and not self.above(cited)
                return card == good and suit == trump != bad[1] and winner and f.count == trumps > 0
            case Point.PARTNER_CALLED:
                return card == good and suit == trump != bad[1] and self.caller == self.partner
            case Point.DRIVES_OUT:
                touching = self.above(card) == self.above(rival) == [cited]
                return card == good and rival in self.hand and touching
            case Point.MAKES_VOID:
                return self.mine(suit) == [good] and suit != trump and bool(self.mine(trump))
            case Point.OPPONENT_IS_VOID:
                return card == bad and f.seat in self.opponents and self.may_ruff(f.seat, suit)
            case Point.NO_TRUMPS_TO_DRAW:
                return card == bad and suit == trump != good[1] and self.they_have_no(trump)
            case Point.THEY_CALLED:
                theirs = f.seat == self.caller in self.opponents
                return card == bad and suit == trump != good[1] and theirs and f.count == trumps
            case Point.NEEDED_TO_RUFF:
                return card == bad and suit == trump != good[1] and not self.mine(rival)
            case Point.SUIT_IS_SHORT:
                few = f.count == len(self.out(suit)) < 3
                return card == bad and few and not self.they_have_no(trump)
            case Point.OUTRANKED:
                return (card == bad or good == "no") and cited in self.above(card)
            case Point.SECOND_BEST:
                return card == bad and self.above(card) == [cited]
            case Point.BARES_HONOUR:
                return self.mine(suit) == [rival, bad] and self.above(rival) == [cited]
            case Point.LOSES_EITHER_WAY:
                return pair and cited in self.above(rival) and self.beats(rival, card)
            case Point.TAKES:
                wins = self.beats(card, cited) and not self.beats(rival, cited)
                return pair and on_table and f.seat in self.opponents and wins
            case Point.SHUTS_OUT:
                between = self.beats(cited, rival) and not self.beats(cited, card)
                return card == good and rival in (bad, self.best.card) and self.lurks(f) and between
            case Point.ENOUGH:
                return pair and on_table and self.beats(card, cited) and self.beats(rival, card)
            case Point.PARTNER_HAS_IT:
                left = not self.beats(card, cited) and self.beats(rival, card)
                return pair and on_table and f.seat == self.partner and left
            case Point.TAKES_THE_LEAD:
                over = self.best.seat == self.partner and self.beats(card, self.best.card)
                return pair and over and cited in self.hand and not self.above(cited)
            case Point.MAY_BE_BEATEN:
                return pair and self.lurks(f) and self.beats(cited, rival)
            case Point.PARTNER_TO_COME:
                ducks = cited == self.best.card and not self.beats(card, cited)
                return pair and ducks and self.partner in self.after
            case Point.CANNOT_WIN:
                lost = not (self.beats(card, cited) or self.beats(rival, cited))
                return pair and on_table and lost and self.beats(rival, card)
            case Point.THROWS_WINNER:
                return card == bad and not self.above(card) and bool(self.above(good))
            case Point.SIGNALS:
                top = cited == self.mine(suit)[0] != card and not self.above(cited)
                return card == good and self.best.seat == self.partner and top
            case Point.NEARER_THE_TOP:
                counts = len(self.above(card)), len(self.above(rival))
                return pair and counts == (f.count, f.against) and f.count > f.against


def check(state, played, better):
    """The facts for `better`, which must be true, and must not speak for `played` as well."""
    sight = view(state, played.seat)
    facts = contrast(sight, played, better)
    table = Table(state, played.seat, played.argument, better.argument)
    for fact in facts:
        assert table.bears_out(fact), (fact, sight.hand, table.gone)
    reverse = {fact.point for fact in contrast(sight, better, played)}
    assert not reverse & {fact.point for fact in facts}
    return facts


def test_every_fact_about_any_two_choices_is_true_and_tells_them_apart():
    cited = {}
    for seed in range(30):
        levels = [Level.CLUB, Level.BEGINNER] * 2
        for state, action in bots_choices(Rules(shuffle="automatic"), levels, Random(seed)):
            for played, better in permutations(options(view(state, action.seat)), 2):
                cited |= {fact.point: fact for fact in check(state, played, better)}
        if set(cited) == set(Point):
            break
    assert set(cited) == set(Point)
    assert all("%" not in tell([fact], NAMES) for fact in cited.values())


def test_four_in_five_of_200_seeded_mistakes_get_a_reason_that_needs_no_hidden_card():
    explained = 0
    for state, played, better in seeded_mistakes(200, seed=0):
        facts = check(state, played, better)
        elsewhere = view(redeal_unseen(state, played.seat, Random(0)), played.seat)
        assert contrast(elsewhere, played, better) == facts
        explained += bool(facts)
    assert explained >= 160


@pytest.mark.parametrize(
    ("played", "better", "facts"),
    [
        ("KH", "8H", (Fact(Point.ENOUGH, "8H", "KH", "AS", 0),)),
        ("7D", "8H", (Fact(Point.TAKES, "8H", "7D", "AS", 0),)),
        ("8D", "7D", (Fact(Point.CANNOT_WIN, "7D", "8D", "AS", 0),)),
        ("7D", "7C", ()),
    ],
)
def test_a_reason_is_about_the_difference_or_there_is_none(played, better, facts):
    sight = seen(3, "KH 8H 7D 8D 9D 7C 8C 9C", "H", "AS 7S 8S")
    assert contrast(sight, Action(3, Verb.PLAY, played), Action(3, Verb.PLAY, better)) == facts


def test_a_name_in_a_reason_stays_text():
    assert "<bdi>&lt;b&gt;</bdi>" in tell([Fact(Point.TAKES, "8H", "7D", "AS", 3)], NAMES)
