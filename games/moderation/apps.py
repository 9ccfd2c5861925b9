from django.apps import AppConfig
from django.contrib.admin import apps


class ModerationConfig(AppConfig):
    name = "games.moderation"


class AdminConfig(apps.AdminConfig):
    """The admin app, installed in place of `django.contrib.admin`."""

    default = False
    default_site = "games.moderation.site.ModerationSite"
