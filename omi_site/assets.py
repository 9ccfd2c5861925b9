"""Static files, joined, named by their content and compressed, in the data folder."""

import hashlib
import logging
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from django.core.files.storage import InMemoryStorage
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

from omi_site.joining import join_script, join_sheet
from omi_site.locks import exclusive

logger = logging.getLogger(__name__)

# These are not modules, so no script can import them. They are joined end to end.
LIBRARIES = (
    "django_htmx/htmx-2.min.js",
    "django_htmx/ext/hx-ws-2.min.js",
    "vendor/idiomorph-ext.min.js",
)
JOINED_LIBRARIES = "vendor/libraries.js"


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Only a file's hashed copy is joined. The plain one, which DEBUG serves, is its source."""

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        def read(name: str) -> str:
            storage, path = paths[name]
            return Path(storage.path(path)).read_text(encoding="utf-8")

        joined = {JOINED_LIBRARIES: ";\n".join(read(name) for name in LIBRARIES)}
        for name in paths:
            if name.startswith("css/") and name.endswith(".css"):
                joined[name] = join_sheet(name, read)
            elif name.startswith("js/") and name.endswith(".js"):
                joined[name] = join_script(name, read)
        memory = InMemoryStorage()
        for name, text in joined.items():
            memory.save(name, ContentFile(text.encode()))
        self.delete(JOINED_LIBRARIES)
        self.save(JOINED_LIBRARIES, memory.open(JOINED_LIBRARIES))
        return super().post_process(paths | {name: (memory, name) for name in joined}, **options)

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
