from django.urls import path

from games.lessons import views

app_name = "lessons"
urlpatterns = [
    path("learn/", views.lesson, name="first"),
    path("learn/lessons/", views.index, name="index"),
    path("learn/match/", views.first_match, name="match"),
    path("learn/<slug:slug>/", views.lesson, name="lesson"),
]
