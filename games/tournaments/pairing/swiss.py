"""Swiss pairing, as the cheapest perfect matching.

The cost puts these in strict order: no rematch, no second bye, the bye to the lowest pair, level
scores, and the top half of a score against its bottom half.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, groupby

from games.tournaments.pairing.lookahead import Link, lasting
from games.tournaments.pairing.meetings import Draw, Meeting

_NEARBY = 5
"""How many strangers below it a pair is offered, in a field too large to offer it everybody."""
_SMALL_FIELD = 40


def usual_rounds(size: int) -> int:
    """The number of rounds that leaves one pair unbeaten, and at least three."""
    return max(3, (size - 1).bit_length())


def draw(scores: Mapping[int, int], played: Sequence[Meeting], rounds_after: int) -> Draw:
    """Draw a round. `scores` has the pairs that are still in, in the order of the standings."""
    rank = {pair: at for at, pair in enumerate(scores)}
    order: list[int | None] = [*_interleaved(scores), *[None] * (len(scores) % 2)]
    size, met = len(order), {frozenset((each.first, each.second)) for each in played}
    spread = max(scores.values()) - min(scores.values())
    per_gap = size**3
    per_rank = per_gap * size * (spread + 1) ** 2
    second_bye = per_rank * size

    def repeats(link: Link) -> bool:
        return frozenset(order[at] for at in link) in met

    def cost(link: Link) -> int:
        high, low = (order[at] for at in link)
        assert high is not None
        if low is None:
            return second_bye * repeats(link) + per_rank * (len(rank) - 1 - rank[high])
        gap = (scores[high] - scores[low]) ** 2
        return 2 * second_bye * repeats(link) + per_gap * gap + (link[1] - link[0]) ** 2

    links = list(combinations(range(size), 2))
    fresh = [link for link in links if not repeats(link)]
    likely = fresh if size <= _SMALL_FIELD else _nearby(fresh, len(scores))
    chosen = _cheapest({link: cost(link) for link in likely})
    if 2 * len(chosen) < size:
        chosen = _cheapest({link: cost(link) for link in links})
    elif size <= _SMALL_FIELD:
        chosen = lasting(chosen, fresh, rounds_after, cost)
    games = [
        sorted((pair for at in link if (pair := order[at]) is not None), key=rank.__getitem__)
        for link in chosen
    ]
    games.sort(key=lambda game: (-len(game), rank[game[0]]))
    return {at: (game[0], game[1] if game[1:] else None) for at, game in enumerate(games)}


def _interleaved(scores: Mapping[int, int]) -> list[int]:
    """An order in which neighbours are the ideal opponents."""
    order: list[int] = []
    for _score, equals in groupby(scores, scores.__getitem__):
        level = list(equals)
        if len(order) % 2:
            order.append(level.pop(0))
        half = len(level) // 2
        for high, low in zip(level[:half], level[half:], strict=False):
            order += [high, low]
        order += level[2 * half :]
    return order


def _nearby(links: Sequence[Link], bye: int) -> list[Link]:
    """Keep only each pair's nearest opponents, or matching would take the cube of the field."""
    near: list[Link] = []
    for _high, own in groupby(links, lambda link: link[0]):
        near += [link for at, link in enumerate(own) if at < _NEARBY or link[1] == bye]
    return near


def _cheapest(costs: Mapping[Link, int]) -> list[Link]:
    import networkx  # 20 MB, which a worker that never pairs need not hold

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*link, ceiling - cost) for link, cost in costs.items())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(link), max(link)) for link in matching)
