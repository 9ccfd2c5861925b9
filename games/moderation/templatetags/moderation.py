from django import template

from accounts.models import Player, Sanction
from games.moderation.admin.links import address_of, link_to
from games.moderation.admin.sanctions import LiftSanction, state_of
from games.moderation.services import may_act_on

register = template.Library()

register.filter("address", address_of)
register.filter("link", link_to)
register.filter("sanction_state", state_of)
register.filter("may_act_on", may_act_on)


@register.filter
def may_lift(moderator: Player, sanction: Sanction) -> bool:
    lift = LiftSanction(sanction, moderator)
    return lift.applies and lift.permitted
