"""Proposals: to end early, to pause and resume, and to have a bot stand in."""

from django.utils.translation import gettext_lazy as _

from games import engine
from games.matches.refusal import NOT_NOW, Late, Refused
from games.tables import motions, rows, waits
from games.tables.models import Motion, Vote
from games.tables.services import counting
from games.tables.services.locking import sitting_at
from games.tables.services.sitting import Sitting


def propose(table_id: int, player_id: int, motion: Motion, about: int | None = None) -> None:
    with sitting_at(table_id) as sitting:
        table, game, seat = sitting.table, sitting.game, sitting.seat_of(player_id).number
        if Vote.objects.filter(table=table).exists():
            raise Refused(_("Another vote is open."))
        if motion not in motions.open_motions(game, table.refused):
            if motions.refusal_mark(game, motion) in table.refused:
                raise Refused(_("That was refused in this deal. Ask again in the next."))
            raise Refused(NOT_NOW)
        if motion is Motion.STAND_IN:
            _require_absent(sitting, about)
        vote = Vote(table=table, motion=motion, proposer=seat, about=about, agreed=[seat])
        if seat not in counting.voters(sitting, vote):
            raise Refused(NOT_NOW)
        if not counting.quorate(sitting, vote):
            raise Refused(_("Wait until most of the players are back, or two days have passed."))
        vote.expires_at = sitting.now + waits.VOTE
        vote.save()


def _require_absent(sitting: Sitting, about: int | None) -> None:
    game = sitting.game
    if about not in sitting.seats or game.controls[about].bot:
        raise Refused(NOT_NOW)
    stalling = (
        about in engine.awaited(game.state) and sitting.now >= game.since + waits.STAND_IN_AFTER
    )
    if not (stalling or sitting.seats[about].away):
        raise Refused(_("Give them a minute first."))


def answer(table_id: int, player_id: int, vote_id: int, *, agree: bool) -> None:
    with sitting_at(table_id) as sitting:
        seat = sitting.seat_of(player_id).number
        vote = rows.vote(sitting.table.pk)
        if vote is None or vote.pk != vote_id:
            raise Late
        if seat not in counting.voters(sitting, vote):
            raise Refused(NOT_NOW)
        if agree:
            vote.agreed = sorted({*vote.agreed, seat})
            vote.save()
        else:
            counting.reject(sitting, vote)
