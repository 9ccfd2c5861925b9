"""List filters with fixed choices, so that no text from the address reaches a query."""

from collections.abc import Callable, Mapping
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import slugify


def one_of(
    name: str, conditions: Mapping[str, Q | Callable[[], Q]]
) -> type[admin.SimpleListFilter]:
    """Make a filter from conditions by label. One that depends on the time is a function."""
    by_slug = {slugify(label): condition for label, condition in conditions.items()}

    class OneOf(admin.SimpleListFilter):
        title = name
        parameter_name = slugify(name)

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return list(zip(by_slug, conditions, strict=True))

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            condition = by_slug.get(self.value() or "", Q())
            return queryset.filter(condition() if callable(condition) else condition)

    return OneOf
