from django.urls import path, re_path

from games.studies import views

app_name = "studies"
urlpatterns = [
    path("studies/", views.index, name="index"),
    re_path(r"^studies/(?P<number>[0-9]{1,2})/\Z", views.study, name="study"),
    path("studies/daily/", views.todays, name="daily"),
    re_path(r"^studies/daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/\Z", views.of_day, name="day"),
]
