"""What a page with a socket needs in order to load whole."""

from django.contrib.staticfiles.storage import staticfiles_storage


def build() -> str:
    """A digest of the scripts and styles, by which a page from before an upgrade reloads."""
    return str(getattr(staticfiles_storage, "manifest_hash", "") or "unhashed")


def socket_url(path: str) -> str:
    return f"{path}?build={build()}"
