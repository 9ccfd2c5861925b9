"""Open-hand search for four players: can the leader's side take so many tricks?

A verdict is the answer in its lowest bit and, above it, the cards whose ranks mattered.
"""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernels import kernel
from games.bots.kernels.bits import (
    above,
    best_strength,
    count,
    distinct,
    lowest,
    playable,
    strength,
    suit_of,
)
from games.bots.kernels.bounds import UNPROVEN, cashed_tricks, trump_tricks
from games.bots.kernels.memory import (
    MISS,
    Table,
    and_higher,
    recall,
    relative,
    remember,
    suit_lengths,
)
from games.bots.kernels.ordering import LISTED, leads, replies


@kernel("i8(i8, i8)")
def _alike(card: int, mattered: int) -> int:
    """The cards of its suit that would fare as `card` did, if its rank did not matter."""
    small = suit_of(card) & ~and_higher(mattered)
    return small if small >> card & 1 else 0


@kernel("i8(i8, i8, i8)")
def _whole_runs(mattered: int, cards: int, live: int) -> int:
    """Extend `mattered` to the bottom of each run, since one card stood for the whole run."""
    bottoms = distinct(cards, live)
    inner = cards & ~bottoms & and_higher(mattered)
    while inner:
        card = lowest(inner)
        inner &= ~suit_of(card)
        while not bottoms >> card & 1:
            card -= 1
        mattered |= 1 << card
    return mattered


@kernel("i8(i8[::1], i8, i8, i8, i8, i8, i8)")
def search(table: Table, h0: int, h1: int, h2: int, h3: int, need: int, fixed: int) -> int:
    """Whether the side of `h0`, on lead, takes `need` tricks. `fixed` lists the first cards.

    The four plies of a trick are nested loops, since a call for each card doubles the time.
    """
    tricks = count(h0)
    if need <= 0:
        return 1
    if need > tricks:
        return 0
    live = h0 | h1 | h2 | h3
    shape = owners = 0
    if not fixed and tricks > 1:
        proof = trump_tricks(h1, h3, h0, h2, tricks - need + 1)
        if proof != UNPROVEN:
            return proof << 1
        proof = trump_tricks(h0, h2, h1, h3, need)
        if proof == UNPROVEN:
            proof = cashed_tricks(h0, h1, h2, h3, need)
        if proof != UNPROVEN:
            return proof << 1 | 1
        shape = suit_lengths(h0, h1) | suit_lengths(h2, h3) << 4
        owners = relative(h1 | h3, live) | relative(h2 | h3, live) << 32
        verdict = recall(table, shape, owners, live, need)
        if verdict != MISS:
            return verdict

    # At each ply: the cards left to try, the ranks that mattered in those that failed, and the
    # cards that need no trying. A ply ends early with the verdict that its player wants.
    list0 = fixed & 255 or leads(h0, h1, h2, h3)
    failed0 = skip0 = verdict = 0
    while list0:
        c0, list0 = list0 & 31, list0 >> 8
        if skip0 >> c0 & 1:
            continue
        s0, best2, best3 = strength(c0, c0), best_strength(h2, c0), best_strength(h3, c0)
        list1 = fixed >> 8 & 255 or replies(h1, live, c0, best3, max(s0, best2), s0)
        failed1 = skip1 = 0
        while list1:
            c1, list1 = list1 & 31, list1 >> 8
            if skip1 >> c1 & 1:
                continue
            s1 = strength(c1, c0)
            list2 = fixed >> 16 & 255 or replies(h2, live, c0, s0, max(s1, best3), max(s0, s1))
            failed2 = skip2 = 0
            while list2:
                c2, list2 = list2 & 31, list2 >> 8
                if skip2 >> c2 & 1:
                    continue
                s2 = strength(c2, c0)
                list3 = fixed >> 24 or replies(h3, live, c0, s1, max(s0, s2), max(s0, s1, s2))
                failed3 = skip3 = 0
                while list3:
                    c3, list3 = list3 & 31, list3 >> 8
                    if skip3 >> c3 & 1:
                        continue
                    played = 1 << c0 | 1 << c1 | 1 << c2 | 1 << c3
                    a, b, c, d = h0 & ~played, h1 & ~played, h2 & ~played, h3 & ~played
                    top = max(s0, s1, s2, strength(c3, c0))
                    if top == s0:
                        winner, further, theirs = c0, need - 1, 0
                    elif top == s2:
                        winner, further, theirs = c2, need - 1, 0
                        a, b, c, d = c, d, a, b
                    elif top == s1:
                        winner, further, theirs = c1, tricks - need, 1
                        a, b, c, d = b, c, d, a
                    else:
                        winner, further, theirs = c3, tricks - need, 1
                        a, b, c, d = d, a, b, c
                    verdict = search(table, a, b, c, d, further, fixed >> 32) ^ theirs
                    if count(played & suit_of(winner)) > 1:
                        verdict |= 2 << winner
                    if not verdict & 1:
                        break
                    failed3 |= verdict >> 1
                    skip3 |= _alike(c3, verdict >> 1)
                else:
                    verdict = _whole_runs(failed3, playable(h3, c0), live) << 1 | 1
                if verdict & 1:
                    break
                failed2 |= verdict >> 1
                skip2 |= _alike(c2, verdict >> 1)
            else:
                verdict = _whole_runs(failed2, playable(h2, c0), live) << 1
            if not verdict & 1:
                break
            failed1 |= verdict >> 1
            skip1 |= _alike(c1, verdict >> 1)
        else:
            verdict = _whole_runs(failed1, playable(h1, c0), live) << 1 | 1
        if verdict & 1:
            break
        failed0 |= verdict >> 1
        skip0 |= _alike(c0, verdict >> 1)
    else:
        verdict = _whole_runs(failed0, h0, live) << 1
    if shape:
        remember(table, shape, owners, live, need, verdict)
    return verdict


@kernel("void(i8[::1], i8, i8, i8, i8, i8, i8, i8, i8[::1])")
def card_tricks(
    table: Table,
    h0: int,
    h1: int,
    h2: int,
    h3: int,
    trick: int,
    cards: int,
    steps: int,
    tricks: NDArray[np.int64],
) -> None:
    """Set `tricks[card]`, for each of `cards`, to the further tricks that its player's side takes.

    Only the counts whose bits are set in `steps` are told apart: others round down to one.
    """
    place = 0
    while trick >> 8 * place:
        place += 1
    total = count(h0)
    live = h0 | h1 | h2 | h3
    guess = (total + 1) // 2
    while cards:
        card = lowest(cards)
        fixed = trick | (card | LISTED) << 8 * place
        low = 0
        untried = steps & (2 << total) - 2
        while untried:
            higher = untried & (-1 << guess)
            need = lowest(higher) if higher else guess - 1
            while not untried >> need & 1:
                need -= 1
            theirs = place & 1
            asked = total - need + 1 if theirs else need
            if search(table, h0, h1, h2, h3, asked, fixed) & 1 != theirs:
                low = guess = need
                untried &= -2 << need
            else:
                guess = need
                untried &= (1 << need) - 1
        guess = low
        while True:
            tricks[card] = low
            cards ^= 1 << card
            following = live & above(card)
            if not following & -following & cards:
                break
            card = lowest(following)
