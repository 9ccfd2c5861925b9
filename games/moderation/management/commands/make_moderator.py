import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from accounts import names
from accounts.forms import PasswordForm
from accounts.models import Player
from games.moderation import services
from games.moderation.models import MODERATORS


class Command(BaseCommand):
    help = "Make a moderator of a player or of a new name. Asks for their admin password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--revoke", action="store_true", help="take the rights away again")

    def handle(self, *args: Any, name: str, revoke: bool, **options: Any) -> None:
        try:
            self.stdout.write(_revoke(name) if revoke else _appoint(name))
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None


def _appoint(name: str) -> str:
    named = Player(username=names.fold(names.checked(name)))
    form = PasswordForm(named, {"password": _ask_password()}, ask_current=False)
    if not form.is_valid():
        raise ValidationError(form.errors["password"].as_data())
    player = services.appoint(name, form.cleaned_data["password"])
    return f"{player.name} is a moderator, and can log in at /admin/."


def _revoke(name: str) -> str:
    player = Player.objects.filter(username=names.fold(name), groups__name=MODERATORS).first()
    if player is None:
        raise CommandError("No moderator has that name.")
    services.dismiss(player)
    return f"{player.name} is no longer a moderator."


def _ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Password again: ") != password:
        raise CommandError("The two passwords differ.")
    return password
