from django.urls import path

from games.profiles import views

app_name = "profiles"
urlpatterns = [
    path("p/<int:pk>/", views.player, name="player"),
    path("m/<str:key>/grade/", views.grade, name="grade"),
    path("account/data.json", views.download, name="export"),
    path("account/delete/", views.delete, name="delete"),
]
