from typing import Any

from django.core.management import BaseCommand

from ratings import services
from ratings.models import Performance, Rating


class Command(BaseCommand):
    help = "Work every grade and rating out again from the matches. The site may be running."

    def handle(self, **_: Any) -> None:
        services.catch_up()
        before = _fingerprints()
        services.rebuild()
        after = _fingerprints()
        changed = sum(before.get(key) != fingerprint for key, fingerprint in after.items())
        self.stdout.write(
            f"Rebuilt {len(after):,} results and {Rating.objects.count():,} ratings. "
            f"{changed:,} results changed."
        )


def _fingerprints() -> dict[int, int]:
    rows = Performance.objects.values_list("pk", "outcome", "grade", "before", "after", "mu")
    return {row[0]: hash(row) for row in rows.iterator()}
