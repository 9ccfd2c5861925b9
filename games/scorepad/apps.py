from django.apps import AppConfig


class ScorePadConfig(AppConfig):
    name = "games.scorepad"

    def tidy(self) -> dict[str, int]:
        from games.scorepad.services import clear_old_pads

        return {"Old score pads": clear_old_pads()}
