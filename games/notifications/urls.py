from django.urls import path
from django.views.generic import TemplateView

from games.notifications import views

# Not a static file, whose address changes with its content: a browser keeps this one for ever.
worker = TemplateView.as_view(
    template_name="notifications/worker.js", content_type="text/javascript"
)

app_name = "notifications"
urlpatterns = [
    path("notifications/", views.inbox, name="inbox"),
    path("notifications/<int:pk>/", views.open_one, name="open"),
    path("notifications/kinds/", views.choose, name="choose"),
    path("notifications/subscribe/", views.subscribe, name="subscribe"),
    path("notifications/unsubscribe/", views.unsubscribe, name="unsubscribe"),
    path("notifications/worker.js", worker, name="worker"),
]
