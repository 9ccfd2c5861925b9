from django.urls import path

from accounts.services import block, ignore, unignore
from games.chat import views

app_name = "chat"
urlpatterns = [
    path("people/<int:player_id>/", views.menu, name="menu"),
    path("people/<int:player_id>/mute/", views.mute, {"change": ignore}, name="mute"),
    path("people/<int:player_id>/unmute/", views.mute, {"change": unignore}, name="unmute"),
    path("people/<int:player_id>/block/", views.mute, {"change": block}, name="block"),
    path("people/<int:player_id>/report/", views.report, name="report"),
]
