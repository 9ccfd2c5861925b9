"""How somebody without a seat can get one between matches."""

from enum import StrEnum

from games.play.page import TablePage


class Vacancy(StrEnum):
    SEATED = "seated"
    NAMELESS = "nameless"
    FREE = "free"
    BOT = "bot"  # a person who waits is given a bot's seat at once
    FULL = "full"
    QUEUED = "queued"

    @property
    def verb(self) -> str:
        return "sit" if self is Vacancy.FREE else "wait"


def vacancy(page: TablePage) -> Vacancy:
    table = page.table
    if page.seat is not None:
        return Vacancy.SEATED
    if page.viewer.id is None:
        return Vacancy.NAMELESS
    if None in table.seats:
        return Vacancy.FREE
    if any(sitter and sitter.occupant.level for sitter in table.seats):
        return Vacancy.BOT
    return Vacancy.QUEUED if table.is_waiting(page.viewer.id) else Vacancy.FULL
