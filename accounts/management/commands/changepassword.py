import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts import names, services
from accounts.models import Player


class Command(changepassword.Command):
    """The stock command looks a name up letter for letter, but names are stored folded."""

    def handle(self, *args: Any, **options: Any) -> str:
        username = names.fold(options["username"] or getpass.getuser())
        done = super().handle(*args, **options | {"username": username})
        services.announce_change(Player.objects.get(username=username).pk)  # ends open sockets
        return str(done)
