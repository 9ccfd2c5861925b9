"""What a player chose last time. A stored choice that today's form refuses is forgotten."""

from dataclasses import replace

from accounts import services
from accounts.models import Player
from games.board.forms import ComputerForm, TableForm, rules_as_fields, setup_as_fields
from games.bots import Level
from games.engine import Rules
from games.tables.pace import own_pace
from games.tables.services.seating import Setup


def table(player: Player) -> Setup:
    form = TableForm(player.last_choices.get("table"))
    setup = form.setup if form.is_valid() else Setup()
    return replace(setup, pace=own_pace(player) or setup.pace)


def for_friends(player: Player) -> Setup:
    return replace(table(player), listed=False)


def computer(player: Player) -> tuple[Rules, Level]:
    form = ComputerForm(player.last_choices.get("computer"))
    return (form.rules, form.cleaned_data["level"]) if form.is_valid() else (Rules(), Level.CLUB)


def keep_table(player: Player, setup: Setup) -> None:
    _keep(player, table=setup_as_fields(setup), pace=setup.pace)


def keep_computer(player: Player, rules: Rules, level: Level) -> None:
    _keep(player, computer=rules_as_fields(rules) | {"level": level})


def _keep(player: Player, **choice: object) -> None:
    services.remember_table(player.pk, player.last_choices | choice)
