"""A table's chat, whose lines know their speakers' seats."""

from functools import partial

from games.board.scene import places, team
from games.chat.regions import ChatLog, Speaker, log, standing
from games.live.regions import Region
from games.play.page import TablePage


def regions(page: TablePage) -> list[Region]:
    chat, viewer = page.snapshot.chat, page.viewer
    return [
        log(chat, viewer, partial(_speaker, page), page.table.notices)
        if page.may_watch
        else ChatLog(),
        standing(chat, viewer, seated=page.seat is not None),
    ]


def _speaker(page: TablePage, player_id: int) -> Speaker:
    rules, bottom = page.table.rules, page.seat or 0
    seat, mine = page.table.seat_of(player_id), player_id == page.viewer.id
    if seat is None:
        return Speaker(mine)
    return Speaker(mine, seat, places(rules.players, bottom)[seat], team(rules.sides, bottom, seat))
