from django.urls import include, path

from games.replays.views import replay, review, second_try

# A whole match has these pages, and so has each of its deals.
PAGES = [
    path("", replay.replay, name="replay"),
    path("review/", review.review, name="review"),
    path("try/<int:at>/<int:seat>/", second_try.second_try, name="try"),
]
HIGHLIGHT = {"template": "replays/highlight.html"}

app_name = "replays"
urlpatterns = [
    path("m/<slug:key>/", include(PAGES)),
    path("m/<slug:key>/deals/<int:deal>/", include(PAGES)),
    path("m/<slug:key>/record.json", replay.record, name="record"),
    path("m/<slug:key>/highlight/", review.review, HIGHLIGHT, name="highlight"),
]
