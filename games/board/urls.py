from django.urls import path

from games.board import views

app_name = "board"
urlpatterns = [path("rules/", views.rules, name="rules")]
