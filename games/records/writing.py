"""From a match's actions to its record."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from games.engine import Action, Phase, State, apply
from games.records.notation import write_action
from games.records.reading import FORMAT, VERSION

_UNDEALT = (Phase.SHUFFLE, Phase.CUT)


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    at: datetime | None = None
    by_bot: bool = False  # for a person who was away, gone or out of time


@dataclass(frozen=True, slots=True)
class EarlyEnd:
    """How a match stopped before the rules ended it."""

    reason: str
    winner: int | None = None


def write_record(
    opening: State,
    names: Sequence[str],
    moves: Iterable[Move],
    ending: EarlyEnd | None = None,
) -> dict[str, Any]:
    """The record of `moves`, which begin at `opening`. A deal that was never dealt is left out."""
    state = opening
    deals: list[dict[str, Any]] = []
    dealt_at = None
    for move in moves:
        before, state = state, apply(state, move.action)
        if before.deal.phase in _UNDEALT and state.deal.phase not in _UNDEALT:
            deals.append(_deal(state, dealt_at := move.at))
        elif before.deal.phase not in _UNDEALT and move.action.seat is not None:
            _add(deals[-1], move, dealt_at)
    if state.deal.phase is Phase.CHALLENGE:
        deals[-1]["unscored"] = True
    record = {
        "format": FORMAT,
        "version": VERSION,
        "rules": opening.rules.spelled_out(),
        "players": list(names),
    }
    if ending:
        record["ending"] = {"reason": ending.reason, "winner": ending.winner}
    return record | {"deals": deals}


def as_text(record: dict[str, Any]) -> str:
    """JSON with a line for each deal, which reads and compares well."""
    head = json.dumps({key: record[key] for key in record if key != "deals"}, ensure_ascii=False)
    deals = ",".join(f"\n {json.dumps(deal, separators=(',', ':'))}" for deal in record["deals"])
    return f'{head[:-1]}, "deals": [{deals}\n]}}\n'


def _deal(state: State, at: datetime | None) -> dict[str, Any]:
    deal = {
        "dealer": state.deal.dealer,
        "shuffling": [write_action(action) for action in state.deal.shuffling],
        "deck": list(state.deal.deck),
        "actions": [],
    }
    return deal | {"dealt_at": at.isoformat(timespec="seconds"), "seconds": []} if at else deal


def _add(deal: dict[str, Any], move: Move, dealt_at: datetime | None) -> None:
    if move.by_bot:
        deal.setdefault("by_bot", []).append(len(deal["actions"]))
    if move.at and dealt_at:
        deal["seconds"].append(round((move.at - dealt_at).total_seconds(), 1))
    deal["actions"].append(write_action(move.action))
