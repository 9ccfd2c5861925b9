from django import template
from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from omi_site.assets import JOINED_LIBRARIES, LIBRARIES, HashedStorage

register = template.Library()


@register.simple_tag
def libraries() -> SafeString:
    """The scripts of htmx and its extensions: one, where they have been joined."""
    joined = isinstance(staticfiles_storage, HashedStorage) and not settings.DEBUG
    names = [JOINED_LIBRARIES] if joined else LIBRARIES
    return format_html_join("", '<script src="{}" defer></script>', ([static(n)] for n in names))
