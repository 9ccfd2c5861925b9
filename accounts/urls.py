from django.urls import path

from accounts.views import entering, installing, naming, notices, settings

app_name = "accounts"
urlpatterns = [
    path("account/", settings.overview, name="settings"),
    path("account/name/", naming.name, name="name"),
    path("account/preferences/", settings.preferences, name="preferences"),
    path("account/language/", settings.language, name="language"),
    path("account/unmute/", settings.unignore, name="unignore"),
    path("account/login/", entering.login, name="login"),
    path("account/logout/", entering.logout, name="logout"),
    path("account/link/", entering.new_link, name="new-link"),
    path("account/link/<slug:token>/", entering.link, name="link"),
    path("account/ban/", notices.ban, name="ban"),
    path("account/seen/rename/", notices.rename_seen, name="rename-seen"),
    path("account/seen/offer/", notices.offer_seen, name="offer-seen"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("favicon.ico", installing.favicon),
    path("robots.txt", installing.robots),
]
