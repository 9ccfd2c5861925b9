from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import SiteSettings
from accounts.viewer import viewer_of


def shell(request: HttpRequest) -> dict[str, object]:
    """What the frame of every page shows. A fragment that shows neither costs no query."""
    return {
        "viewer": SimpleLazyObject(lambda: viewer_of(request)),
        "site_settings": SimpleLazyObject(SiteSettings.current),
    }
