from django.urls import include, path

from games.tournaments.views import entries, following, games, pairs, setting_up

app_name = "tournaments"
of_one = [
    path("", following.page, name="page"),
    path("event.json", following.as_json, name="json"),
    path("<slug:part>.csv", following.as_csv, name="csv"),
    path("settings/", setting_up.settings, name="settings"),
    path("entries/", entries.listing, name="entries"),
    path("entries/<int:pair_id>/", entries.entry, name="entry"),
    path("slips/", entries.slips, name="slips"),
    path("start/", games.start, name="start"),
    path("results/", games.rule, name="results"),
    path("games/<int:game_id>/", games.game, name="game"),
    path("enter/", pairs.enter, name="enter"),
    path("p/<slug:secret>/", pairs.own_page, name="pair"),
]
urlpatterns = [
    path("events/", following.index, name="index"),
    path("events/new/", setting_up.new, name="new"),
    path("e/<slug:code>/", include(of_one)),
]
