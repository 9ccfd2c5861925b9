from django.urls import path

from games.live.views import hosting, lobby, opening, table

app_name = "live"
urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("play/now/", opening.play_now, name="play_now"),
    path("play/friends/", opening.for_friends, name="for_friends"),
    path("play/computer/", opening.against_computer, name="against_computer"),
    path("new/", opening.new_table, name="new_table"),
    path("computer/", opening.computer, name="computer"),
    path("t/<str:code>/", table.page, name="table"),
    path("t/<str:code>/sit/", table.sit, name="sit"),
    path("t/<str:code>/leave/", table.leave, name="leave"),
    path("t/<str:code>/setup/", hosting.setup, name="setup"),
    path("t/<str:code>/qr.svg", table.qr_code, name="qr_code"),
]
