"""A table's chat, whose lines know their speakers' seats."""

from functools import partial

from games.board.scene import places, team
from games.chat.regions import ChatLine, ChatLog, line_of, log, standing
from games.chat.state import MessageState
from games.live.regions import Region
from games.play.page import TablePage


def regions(page: TablePage) -> list[Region]:
    chat, viewer = page.snapshot.chat, page.viewer
    return [
        log(chat, viewer, partial(_line, page), page.table.notices)
        if page.may_watch
        else ChatLog(),
        standing(chat, viewer, seated=page.seat is not None),
    ]


def _line(page: TablePage, said: MessageState) -> ChatLine:
    rules, bottom = page.table.rules, page.seat or 0
    seat, mine = page.table.seat_of(said.player_id), said.player_id == page.viewer.id
    if seat is None:
        return line_of(said, mine)
    place = places(rules.players, bottom)[seat]
    return line_of(said, mine, seat, place, team(rules.sides, bottom, seat))
