from django.apps import AppConfig


class DuplicateConfig(AppConfig):
    name = "games.duplicate"

    def tidy(self) -> dict[str, int]:
        from games.duplicate.services.contests import clear_unplayed_challenges

        return {"Unplayed challenges": clear_unplayed_challenges()}
