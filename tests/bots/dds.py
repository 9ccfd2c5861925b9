"""DDS, the bridge solver, as an oracle and a yardstick.

`python -m tests.bots.dds [DEALS]` times both solvers on the same random deals.
"""

import sys
import time
from random import Random

from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

from games.bots.solver import solve
from games.engine import DECK, SUITS
from games.engine.cards import in_order, of_suit


def random_position(rng, cards=8, played=0):
    deck = rng.sample(DECK, 32)
    hands = [deck[seat * 8 :][:cards] for seat in range(4)]
    leader, trick = rng.randrange(4), []
    for place in range(played):
        hand = hands[(leader + place) % 4]
        trick.append(rng.choice((trick and of_suit(hand, trick[0][1])) or hand))
        hand.remove(trick[-1])
    return hands, rng.choice(SUITS), leader, trick


def as_deal(hands, trump, leader, trick):
    def written(seat):
        hand = in_order([*hands[seat], *trick[(seat - leader) % 4 :][:1]])
        return ".".join("".join(card[0] for card in of_suit(hand, suit)) for suit in SUITS)

    deal = Deal("N:" + " ".join(map(written, range(4))))
    deal.trump, deal.first = Denom(SUITS.index(trump)), Player(leader)
    for card in trick:
        deal.play(card[::-1])
    return deal


def values(solved):
    return {card.rank.abbr + SUITS[card.suit]: tricks for card, tricks in solved}


def benchmark(deals):
    rng, ours, theirs = Random(2024), 0, 0
    for _ in range(deals):
        position = random_position(rng)
        deal = as_deal(*position)
        began = time.process_time()
        found = solve(*position)
        between = time.process_time()
        expected = solve_board(deal)
        ours, theirs = ours + between - began, theirs + time.process_time() - between
        assert found == values(expected), position
    print(f"All the cards of {deals} full deals, in ms of CPU a deal; every value agreed.")
    print(
        f"omi {1000 * ours / deals:.3f}  DDS {1000 * theirs / deals:.3f}  ratio {ours / theirs:.2f}"
    )


if __name__ == "__main__":
    benchmark(int(sys.argv[1]) if sys.argv[1:] else 2000)
