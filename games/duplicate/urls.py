from django.urls import path, re_path

from games.duplicate import views

_DAY = r"daily/(?P<key>[0-9]{4}-[0-9]{2}-[0-9]{2})"
_CHALLENGE = r"challenges/(?P<key>[a-zA-Z0-9]{10})"

app_name = "duplicate"
urlpatterns = [
    path("daily/", views.contest_page, name="today"),
    path("challenges/new/", views.new_challenge, name="new_challenge"),
]
for name, start in {"day": _DAY, "challenge": _CHALLENGE}.items():
    urlpatterns += [
        re_path(rf"^{start}/\Z", views.contest_page, name=name),
        re_path(rf"^{start}/(?P<number>[1-8])/\Z", views.board_page),
        re_path(rf"^{start}/panel/\Z", views.panel),
    ]
