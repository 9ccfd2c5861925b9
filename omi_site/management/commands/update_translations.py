from typing import Any

from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from omi_site.catalogues import LOCALE
from omi_site.marked import marked_strings


class Command(BaseCommand):
    help = "Add newly marked strings to each language's catalogue, and drop those that are gone."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.IN_CHECKOUT:
            raise CommandError("Run this in a checkout of the source.")
        marked = marked_strings()
        for path in sorted(LOCALE.glob("*/LC_MESSAGES/django.po")):
            with path.open("rb") as text:
                catalogue = read_po(text)
            catalogue.update(marked, no_fuzzy_matching=True, update_creation_date=False)
            with path.open("wb") as text:
                write_po(text, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
            wanting = sum(not (each.string and all(each.string)) for each in catalogue if each.id)
            self.stdout.write(f"{path.relative_to(settings.ROOT)}: {wanting} to translate")
