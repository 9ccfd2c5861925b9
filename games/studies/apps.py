from importlib import import_module

from django.apps import AppConfig


class StudiesConfig(AppConfig):
    name = "games.studies"

    def ready(self) -> None:
        import_module("games.studies.services")  # for its signal receiver
