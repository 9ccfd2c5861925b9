from importlib import import_module

from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        import_module("games.tables.services.oversight")  # for its signal receivers
