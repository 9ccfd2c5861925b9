from django.urls import URLPattern, URLResolver, include, path

from games.clubs.services import founding, membership, nights, real_cards, tallying
from games.clubs.views import arranging, home, joining, tally
from games.clubs.views.arranging import button

of_a_member = [
    path("", arranging.one_member, name="member"),
    path("remove/", button(membership.remove, "clubs:members"), name="remove"),
    path("promote/", button(membership.set_owner, "clubs:members", is_owner=True), name="promote"),
    path("demote/", button(membership.set_owner, "clubs:members", is_owner=False), name="demote"),
]
of_a_club: list[URLPattern | URLResolver] = [
    path("", home.home, name="club"),
    path("play/", home.play, name="play"),
    path("seat/", home.seat, name="seat"),
    path("night.ics", home.calendar, name="calendar"),
    path("tally/", tally.page, name="tally"),
    path("tally.csv", tally.download, name="csv"),
    path("pad/<pad_code>/", tally.from_pad, name="pad"),
    path(
        "results/<int:result_id>/confirm/",
        button(real_cards.confirm, "clubs:tally"),
        name="confirm",
    ),
    path(
        "results/<int:result_id>/reject/", button(real_cards.reject, "clubs:tally"), name="reject"
    ),
    path("members/", arranging.members, name="members"),
    path("members/<int:player_id>/", include(of_a_member)),
    path("settings/", arranging.settings, name="settings"),
    path("unschedule/", button(nights.schedule, "clubs:club", when=None), name="unschedule"),
    path("season/", button(tallying.start_season, "clubs:tally"), name="season"),
    path("renew/", button(founding.renew_invitation, "clubs:club"), name="renew"),
    path("leave/", button(membership.leave, "lobby:home"), name="leave"),
    path("close/", button(founding.close_own, "lobby:home"), name="close"),
]

app_name = "clubs"
urlpatterns = [
    path("clubs/new/", joining.new, name="new"),
    path("clubs/join/<token>/", joining.invitation, name="invitation"),
    path("clubs/join/<token>/report/", joining.report, name="report"),
    path("c/<code>/", include(of_a_club)),
]
