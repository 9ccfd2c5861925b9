from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"

    def tidy(self) -> dict[str, int]:
        from games.tournaments.services import organising

        return {"Tournaments never started": organising.clear_abandoned()}
