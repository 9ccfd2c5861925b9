"""The core's admin pages. They sit above the other apps, because one action may reach several."""

from django.contrib import admin
from django.contrib.auth import admin as stock_pages  # noqa: F401 - registers groups
from django.contrib.auth.models import Group

from games.moderation.admin import (  # noqa: F401 - each registers its pages
    log,
    matches,
    messages,
    players,
    reports,
    sanctions,
    site_settings,
    tables,
)

# Rights are granted at the command line only.
admin.site.unregister(Group)
