"""Static files, named by their content and compressed, in the data folder."""

import hashlib
import logging
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

from omi_site.locks import exclusive

logger = logging.getLogger(__name__)


class HashedStorage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def hashed_name(self, name: str, *args: Any, **kwargs: Any) -> str:
        # A missing picture should cost one 404, not every page that mentions it.
        try:
            return str(super().hashed_name(name, *args, **kwargs))
        except ValueError:
            logger.info("The static file %s is missing.", name)
            return name


def collect() -> None:
    """Collect the static files, unless those collected last time are still right."""
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    sources = _digest_of_sources()
    with exclusive(stamp.with_name(".lock")):
        if not stamp.exists() or stamp.read_text() != sources:
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(sources)


def _digest_of_sources() -> str:
    paths = {
        name: Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(["*~", ".*"])
    }
    digest = hashlib.sha256()
    for name, path in sorted(paths.items()):
        digest.update(name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
