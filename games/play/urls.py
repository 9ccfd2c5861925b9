from django.urls import path

from games.play.views import hosting, table

app_name = "play"
urlpatterns = [
    path("t/<str:code>/", table.page, name="table"),
    path("t/<str:code>/sit/", table.sit, name="sit"),
    path("t/<str:code>/leave/", table.leave, name="leave"),
    path("t/<str:code>/setup/", hosting.setup, name="setup"),
    path("t/<str:code>/qr.svg", table.qr_code, name="qr_code"),
    path("experts/starting/", table.experts_starting, name="experts_starting"),
]
