from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class SiteConfig(AppConfig):
    name = "omi_site"

    def ready(self) -> None:
        autodiscover_modules("receivers")  # in the order of INSTALLED_APPS, in which they then run
