"""The `omi` command, which runs every management command."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

OMI = (sys.executable, "-P", "-m", "omi_site")
"""Runs this very installation again: -P keeps the current folder off the import path."""


def main() -> None:
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "omi_site.settings"))
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(["omi", *sys.argv[1:]])
