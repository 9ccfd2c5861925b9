"""What a player chose last time. A stored choice that today's form refuses is forgotten."""

from typing import Any

from accounts import services
from accounts.models import Player
from games.board.forms import ComputerForm, TableForm, rules_as_fields, setup_as_fields
from games.bots import Level
from games.engine import Rules
from games.tables.services.seating import Setup


def table(player: Player) -> Setup:
    form = TableForm(player.table_defaults.get("table"))
    return form.setup if form.is_valid() else Setup()


def computer(player: Player) -> tuple[Rules, Level]:
    form = ComputerForm(player.table_defaults.get("computer"))
    return (form.rules, form.cleaned_data["level"]) if form.is_valid() else (Rules(), Level.CLUB)


def keep_table(player: Player, setup: Setup) -> None:
    _keep(player, table=setup_as_fields(setup))


def keep_computer(player: Player, rules: Rules, level: Level) -> None:
    _keep(player, computer=rules_as_fields(rules) | {"level": level})


def _keep(player: Player, **choice: dict[str, Any]) -> None:
    others = {kind: each for kind, each in player.table_defaults.items() if kind != "version"}
    services.remember_table(player.pk, others | choice)
