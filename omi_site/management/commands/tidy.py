from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, call_command

from accounts import limits, once
from accounts.services import free_unused_names
from games.chat.services import clear_old_chat
from games.studies.services import forget_old_visitors
from games.tables.services.oversight import clear_dead_tables


class Command(BaseCommand):
    help = "Clear old chat, dead tables, unused names, and expired sessions and rate counts."
    requires_system_checks = []

    def handle(self, verbosity: int, **_: Any) -> None:
        cleared = {
            # First, because clearing a table's chat counts as using the table.
            "Dead tables": clear_dead_tables(),
            "Old chat": clear_old_chat(),
            "Unused names": free_unused_names(),
            "Visitors' studies": forget_old_visitors(),
        }
        for app in apps.get_app_configs():  # a feature's `tidy` gives what it cleared, by kind
            cleared |= getattr(app, "tidy", dict)()
        limits.forget_expired()
        once.forget_expired()
        call_command("clearsessions")
        if verbosity:
            for kind, count in cleared.items():
                self.stdout.write(f"{kind}: {count} cleared")
