"""Extends the built-in `{% csrf_token %}`, so that no form can go without its ticket."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from accounts.once import FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    token = CsrfTokenNode().render(context)
    ticket = secrets.token_urlsafe(16)
    return token and format_html(
        '{}<input type="hidden" name="{}" value="{}">', token, FIELD, ticket
    )
