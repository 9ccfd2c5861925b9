import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts import names, services, signals
from accounts.models import Player


class Command(changepassword.Command):
    """Django's `changepassword`, but finding the name by its folded form, as it is stored."""

    def handle(self, *args: Any, **options: Any) -> str:
        username = names.fold(options["username"] or getpass.getuser())
        done = super().handle(*args, **options | {"username": username})
        player = Player.objects.get(username=username)
        services.announce_change(player.pk)  # ends open sockets
        signals.password_changed.send(Player, player=player, request=None)
        return str(done)
