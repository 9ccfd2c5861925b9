from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from games.live.page_socket import PERSONAL_REGIONS
        from games.notifications import banner

        PERSONAL_REGIONS.append(banner.regions)

    def tidy(self) -> dict[str, int]:
        from games.notifications.services import clear_old

        return {"Old notifications": clear_old()}
