"""How likely the cards played so far were, from an ordinary player and from an expert."""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernels import kernel
from games.bots.kernels.bits import count, highest
from games.bots.kernels.playouts import HABIT, SCORES, SKILL, Floats, best_card, chance_of
from games.bots.kernels.position import TURN, Integers, choices, play

ORDINARY, EXPERT = 0, 1

# People are less predictable than HABIT: its odds are flattened, and anything may happen.
_CONFIDENCE, _WHIM = 0.7, 0.08
# The blend of the two networks' scores that best predicted the expert's own play.
_OF_HABIT, _OF_SKILL, _EXPERTS_WHIM = 0.3, 0.65, 0.01


@kernel("void(f4[:, :, ::1], i8[:, ::1], i8[::1], i8, f4[::1], f4[::1], f8[:, :, ::1])")
def likelihoods(
    networks: Floats,
    openings: Integers,
    cards: Integers,
    seat: int,
    habit: Floats,
    skill: Floats,
    chances: NDArray[np.float64],
) -> None:
    """Multiply in the chance of `cards` by opening position, other seat and kind of player."""
    for world in range(len(openings)):
        position = openings[world]
        for card in cards:
            options, turn = choices(position), position[TURN]
            stand_in = highest(options & (2 << card) - 1) if turn != seat else -1
            # Only a revoke has no stand-in of its own suit, and it says nothing.
            if options & (options - 1) and stand_in >> 3 == card >> 3:
                best_card(networks[HABIT], position, options, habit)
                best_card(networks[SKILL], position, options, skill)
                for place in range(SCORES, SCORES + 32):
                    skill[place] = _OF_SKILL * skill[place] + _OF_HABIT * habit[place]
                usual = _WHIM + chance_of(stand_in, options, _CONFIDENCE, habit)
                expert = _EXPERTS_WHIM + chance_of(stand_in, options, 1.0, skill)
                chances[world, turn, ORDINARY] *= usual / (1 + _WHIM * count(options))
                chances[world, turn, EXPERT] *= expert / (1 + _EXPERTS_WHIM * count(options))
            play(position, card)
