from django import template

from games.chat.models import MAX_LENGTH
from games.chat.phrases import Phrase

register = template.Library()


@register.simple_tag
def stock_phrases() -> list[Phrase]:
    return list(Phrase)


@register.simple_tag
def longest_message() -> int:
    return MAX_LENGTH
