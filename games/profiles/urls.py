from django.urls import path

from games.profiles import views

app_name = "profiles"
urlpatterns = [
    path("p/<int:pk>/", views.player, name="player"),
    path("account/data.json", views.download, name="export"),
    path("account/delete/", views.delete, name="delete"),
]
