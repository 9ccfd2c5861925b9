from django import template

from games.moderation.admin.links import address_of, link_to
from games.moderation.admin.sanctions import state_of
from games.moderation.services import may_act_on

register = template.Library()

register.filter("address", address_of)
register.filter("link", link_to)
register.filter("sanction_state", state_of)
register.filter("may_act_on", may_act_on)
