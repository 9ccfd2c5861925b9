from importlib import import_module

from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "games.chat"

    def ready(self) -> None:
        import_module("games.chat.services.oversight")  # for its signal receivers
