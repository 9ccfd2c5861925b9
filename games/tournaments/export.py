"""A tournament as JSON and as CSV, and a player's part in tournaments."""

from collections.abc import Iterator
from typing import Any

from accounts.models import Player
from games.tournaments.models import Fixture, Ruling
from games.tournaments.outcomes import DecidedBy
from games.tournaments.pairing.standings import ORDER
from games.tournaments.programme import Programme

FORMAT, VERSION = "omi-event", 1


def as_json(programme: Programme) -> dict[str, Any]:
    tournament = programme.tournament
    placings = programme.standings if programme.round else []
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": tournament.name,
        "starts_at": tournament.starts_at,
        "pairing": tournament.format,
        "cards": tournament.cards,
        "rules": tournament.rules.spelled_out(),
        "finished": programme.finished,
        "entries": [
            {"id": pair.pk, "players": pair.names, "withdrawn": pair.withdrawn}
            for pair in programme.pairs.values()
        ],
        "rounds": [[_game(fixture) for fixture in games] for games in programme.rounds],
        "standings": [
            {"entry": each.pair, "place": each.place, "played": each.played, "wins": each.wins}
            | {name: value for name, value in each.figures.items() if name != "reached"}
            for each in placings
        ],
        "log": [_ruling(each) for each in tournament.rulings.select_related("by").order_by("pk")],
    }


def standings_rows(programme: Programme) -> Iterator[list[object]]:
    figures = [
        name for name in ORDER[programme.tournament.format] if name not in ("reached", "wins")
    ]
    yield ["place", "player_1", "player_2", "played", "wins", *figures]
    for each in programme.standings:
        counts = [each.played, each.wins, *(each.figures[name] for name in figures)]
        yield [each.place, *programme.pairs[each.pair].names, *counts]


def games_rows(programme: Programme) -> Iterator[list[object]]:
    yield ["round", "table", "first", "second", "first_tokens", "second_tokens", "result", "winner"]
    for game in programme.fixtures:
        result = game.result
        winner = "" if result.side is None else str(game.pairs[result.side])
        pairs, score = [str(game.first), str(game.second or "")], result.score or ("", "")
        yield [game.round, game.number, *pairs, *score, result.how, winner]


def of_player(player: Player) -> dict[str, Any]:
    places = player.tournament_places.order_by("pk")
    return {
        "organised": list(player.tournaments.order_by("pk").values("code", "name")),
        "helped": list(player.helped_tournaments.order_by("pk").values("code", "name")),
        "entered": [
            {"code": each.tournament.code, "name": each.tournament.name, "pair": each.pair.names}
            for each in places.select_related("tournament", "pair")
        ],
    }


def _game(fixture: Fixture) -> dict[str, Any]:
    result = fixture.result
    no_tokens = (0, 0) if result.how in (DecidedBy.WALKOVER, DecidedBy.FORFEIT) else None
    return {
        "id": fixture.pk,
        "first": fixture.first_id,
        "second": fixture.second_id,
        "score": result.score or no_tokens,
        "result": result.how or None,
        "winner": fixture.meeting.winner,
        "number": fixture.number,
        "cards": "real" if fixture.real else "online",
        "table": fixture.table.code if fixture.table else None,
    }


def _ruling(ruling: Ruling) -> dict[str, Any]:
    return {
        "at": ruling.at,
        "by": ruling.by.name if ruling.by else None,
        "what": ruling.measure,
        "round": ruling.round,
        "entries": [pair for pair in (ruling.first_id, ruling.second_id) if pair],
        "before": ruling.before or None,
        "after": ruling.after or None,
    }
