from django.urls import path

from games.lobby.views import home, opening

app_name = "lobby"
urlpatterns = [
    path("", home.home, name="home"),
    path("play/seats/", home.held, name="held"),
    path("play/now/", opening.play_now, name="play_now"),
    path("play/friends/", opening.for_friends, name="for_friends"),
    path("play/computer/", opening.against_computer, name="against_computer"),
    path("new/", opening.new_table, name="new_table"),
    path("computer/", opening.computer, name="computer"),
]
