"""What a player may do about the pace of a match: change it, or tap past a deal's score."""

from django.utils.translation import gettext_lazy as _

from games.engine import Phase
from games.matches.refusal import Refused
from games.matches.steps import Pace
from games.tables.pace import keep_pace
from games.tables.services.locking import sitting_at


def set_pace(table_id: int, player_id: int, pace: Pace) -> None:
    """Set the pace of the only person at the table. Later strangers find it as it was."""
    with sitting_at(table_id) as sitting:
        player = sitting.seat_of(player_id).player
        if player is None or len(sitting.people) > 1 or (sitting.playing and not sitting.game.lone):
            raise Refused(_("With other people at the table, the host sets the pace beforehand."))
        keep_pace(player, pace)
        if not sitting.table.terms.public:
            sitting.table.pace = pace


def tap_score(table_id: int, player_id: int, prompt: str) -> None:
    """Record a tap past a deal's score. A second tap, or a late one, does nothing."""
    with sitting_at(table_id) as sitting:
        seat = sitting.seat_of(player_id)
        game = sitting.game if sitting.playing else None
        if game and game.prompt == prompt and game.state.deal.phase is Phase.SCORED:
            sitting.change(seat, tapped=prompt)
