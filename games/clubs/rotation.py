"""Who partners whom in a night's next round, and who is left over. No Django, and no chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

Pair = tuple[int | None, ...]
"""Two players' ids. None is a bot."""


@dataclass(frozen=True)
class Lineups:
    """One round of a night."""

    tables: tuple[Pair, ...]  # each by seat, so that 0 and 2 are partners
    sitting_out: tuple[int, ...] = ()

    @property
    def pairs(self) -> list[Pair]:
        return [table[side::2] for table in self.tables for side in (0, 1)]

    @property
    def odd_ones(self) -> set[int | None]:
        """Those who sat out, or had a bot for a partner."""
        return {*self.sitting_out, *(each for pair in self.pairs if None in pair for each in pair)}


def next_round(players: Sequence[int], earlier: Sequence[Lineups], *, bots: bool) -> Lineups:
    """Draw a round: first fair turns at being left over, then new partners, then new opponents.

    It takes two players. Fewer than four always get bots.
    """
    bots = bots or len(players) < 4
    spare = -len(players) % 4 if bots else len(players) % 4
    partnered = Counter(frozenset(pair) for each in earlier for pair in each.pairs)
    turn = _turns_to_be_odd(players, earlier)

    def split(order: list[int]) -> tuple[list[int], list[Pair]]:
        odd = sorted(order, key=turn.__getitem__)[:spare]
        rest = [player for player in order if player not in odd]
        return odd, list(zip(rest[::2], rest[1::2], strict=True))

    odd, pairs = min(
        map(split, _circle(sorted(players))), key=lambda way: _repeats(way[1], partnered)
    )
    _untangle(pairs, partnered)
    if bots:
        pairs = [*((player, None) for player in odd), *pairs]
    return Lineups(tuple(_opposed(pairs, earlier)), () if bots else tuple(odd))


def _turns_to_be_odd(
    players: Sequence[int], earlier: Sequence[Lineups]
) -> dict[int, tuple[int, int]]:
    """Sort keys for being left over: whoever has played longest without a turn is first."""
    run, times = Counter[int | None](), Counter[int | None]()
    for each in earlier:
        run.update(player for table in each.tables for player in table)
        for player in each.odd_ones:
            run[player], times[player] = 0, times[player] + 1
    return {player: (-run[player], times[player]) for player in players}


def _circle(players: list[int]) -> Iterator[list[int]]:
    """The rounds of the circle method, in which every two players are partners once.

    Each is the players two by two, after the one who has no partner if their number is odd.
    Choosing each round on its own merits instead can leave no way to finish.
    """
    fixed, ring = (players[:1], players[1:]) if len(players) % 2 == 0 else ([], players)
    for at, first in enumerate(ring):
        steps = (way * step for step in range(1, len(ring) // 2 + 1) for way in (1, -1))
        yield [*fixed, first, *(ring[(at + step) % len(ring)] for step in steps)]


def _repeats(pairs: Sequence[Pair], partnered: Counter[frozenset[int | None]]) -> int:
    return sum(partnered[frozenset(pair)] ** 2 for pair in pairs)


def _untangle(pairs: list[Pair], partnered: Counter[frozenset[int | None]]) -> None:
    """Exchange partners until no exchange parts a pair that has played together before."""
    improving = True
    while improving:
        improving = False
        for one, other in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[one], pairs[other]
            ways = [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]
            pairs[one], pairs[other] = best = min(ways, key=lambda way: _repeats(way, partnered))
            improving |= best != ways[0]


def _opposed(pairs: list[Pair], earlier: Sequence[Lineups]) -> Iterator[Pair]:
    """Match the pairs: one with a bot against another, and any against those least met."""
    met = Counter(
        frozenset(two)
        for each in earlier
        for table in each.tables
        for two in product(table[::2], table[1::2])
    )
    while pairs:
        one = pairs.pop(0)
        *_, other = min(
            (
                (None in one) != (None in pair),
                _repeats(list(product(one, pair)), met),
                at,
            )
            for at, pair in enumerate(pairs)
        )
        facing = pairs.pop(other)
        yield one[0], facing[0], one[1], facing[1]
