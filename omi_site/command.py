"""The `omi` command, which runs every management command."""

import atexit
import gc
import os
import secrets
import sys
from importlib import import_module, metadata

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError, ProgrammingError

OMI = (sys.executable, "-P", "-m", "omi_site")
"""Runs this very installation again: -P keeps the current folder off the import path."""
WITHOUT_A_SITE = ("advise", "arena", "solve", "studies", "verify")


def main() -> None:
    # Looking for garbage among the imports, and again at exit, took a third of a command's start.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    arguments = sys.argv[1:]
    if arguments in (["--version"], ["version"]):
        print(f"Omi {metadata.version('omi')}")
        return
    if arguments and arguments[0] in WITHOUT_A_SITE:
        # These sign nothing, so they need no folder to keep a key in.
        os.environ["OMI_SECRET_KEY"] = secrets.token_hex(32)
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "omi_site.settings"))
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(["omi", *arguments])
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in arguments:
            raise
        name, reason = settings.DATABASES["default"]["NAME"], str(error).partition("\n")[0]
        sys.exit(
            f"Cannot use the database {name}: {reason.rstrip('.')}. Check OMI_DATA_DIR and "
            "DATABASE_URL. A new site needs `omi migrate` or `omi serve` first."
        )
