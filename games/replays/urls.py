from django.urls import path

from games.replays import views

app_name = "replays"
urlpatterns = [
    path("m/<slug:key>/", views.replay, name="replay"),
    path("m/<slug:key>/record.json", views.record, name="record"),
    path("m/<slug:key>/review/", views.review, name="review"),
]
