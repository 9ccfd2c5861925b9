from django.contrib import admin
from django.urls import include, path

from omi_site import views

handler400 = "omi_site.errors.bad_request"
handler500 = "omi_site.errors.server_error"

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("metrics", views.metrics, name="metrics"),
    path("", include("games.lobby.urls")),
    path("", include("games.play.urls")),
    path("", include("accounts.urls")),
    path("", include("ratings.urls")),
    path("", include("games.board.urls")),
    path("", include("games.chat.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.notifications.urls")),
    path("", include("games.duplicate.urls")),
    path("", include("games.profiles.urls")),
    path("", include("games.replays.urls")),
    path("", include("games.scorepad.urls")),
    path("", include("games.studies.urls")),
    path("", include("games.lessons.urls")),
    path("", include("games.tournaments.urls")),
    path("admin/", admin.site.urls),
]
