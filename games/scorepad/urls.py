from django.urls import path

from games.scorepad import views

app_name = "scorepad"
urlpatterns = [
    path("pad/", views.new, name="new"),
    path("pad/<slug:code>/", views.watch, name="watch"),
    path("pad/<slug:code>/<slug:key>/", views.edit, name="edit"),
]
