from django.urls import path

from games.chat import views

app_name = "chat"
urlpatterns = [
    path("people/<int:player_id>/", views.menu, name="menu"),
    path("people/<int:player_id>/mute/", views.mute, {"muted": True}, name="mute"),
    path("people/<int:player_id>/unmute/", views.mute, {"muted": False}, name="unmute"),
    path("people/<int:player_id>/report/", views.report, name="report"),
]
