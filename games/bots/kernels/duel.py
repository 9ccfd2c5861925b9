"""The two-player game once the draw pile is gone, when each player knows the other's hand."""

from games.bots.kernels import kernel
from games.bots.kernels.bits import count, distinct, highest, playable, strength


@kernel("b1(i8, i8, i8, i8, i8)")
def leader_takes(leader: int, other: int, need: int, leads: int, replies: int) -> bool:
    """Whether the leader can take `need` tricks. `leads` and `replies` limit the first trick."""
    tricks = count(leader)
    if need <= 0 or need > tricks:
        return need <= 0
    live = leader | other
    untried = distinct(leader & leads, live)
    while untried:
        led = highest(untried)
        untried ^= 1 << led
        answers = distinct(playable(other, led) & replies, live)
        made = True
        while answers and made:
            reply = highest(answers)
            answers ^= 1 << reply
            ours, theirs = leader ^ 1 << led, other ^ 1 << reply
            if strength(reply, led) > strength(led, led):
                made = not leader_takes(theirs, ours, tricks - need, theirs, ours)
            else:
                made = leader_takes(ours, theirs, need - 1, ours, theirs)
        if made:
            return True
    return False
