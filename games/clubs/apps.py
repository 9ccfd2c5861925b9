from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def tidy(self) -> dict[str, int]:
        from games.clubs.services.membership import forget_dead_sockets

        return {"Clubs' dead sockets": forget_dead_sockets()}
