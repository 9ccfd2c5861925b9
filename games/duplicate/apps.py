from importlib import import_module

from django.apps import AppConfig


class DuplicateConfig(AppConfig):
    name = "games.duplicate"

    def ready(self) -> None:
        for module in ("export", "sight", "services.attempts"):  # for their signal receivers
            import_module(f"{self.name}.{module}")

    def tidy(self) -> dict[str, int]:
        from games.duplicate.services.contests import clear_unplayed_challenges

        return {"Unplayed challenges": clear_unplayed_challenges()}
