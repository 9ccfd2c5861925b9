from django import template

from games.board import cards

register = template.Library()

register.simple_tag(cards.draw_card, name="card")
register.simple_tag(cards.draw_suit, name="suit")
register.simple_tag(cards.draw_code, name="code")
register.filter(cards.card_name)
register.filter(cards.suit_name)
register.filter(cards.suit_title)
register.filter(cards.faces_url)


@register.filter
def is_of(card: str, suit: str | None) -> bool:
    return card[1] == suit
