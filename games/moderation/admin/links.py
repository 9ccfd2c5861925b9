"""Links from one admin page to another."""

from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html


def address_of(subject: Model, page: str = "change") -> str:
    kind = subject._meta
    return reverse(f"admin:{kind.app_label}_{kind.model_name}_{page}", args=[subject.pk])


def link_to(subject: Model | None, missing: str = "–") -> str:
    if subject is None:
        return missing
    return format_html('<a href="{}"><bdi>{}</bdi></a>', address_of(subject), subject)


def link_column(field: str, heading: str, missing: str = "–") -> Any:
    """A `ModelAdmin`'s method that shows a related object as a link to its page."""
    return admin.display(description=heading)(lambda _, row: link_to(getattr(row, field), missing))
