from django import template
from django.http import HttpRequest

from games.notifications import webpush
from games.notifications.models import DEVICE, Device, Notification

register = template.Library()
register.simple_tag(webpush.public_key, name="push_key")


@register.simple_tag
def unread_notifications(player_id: int) -> int:
    return Notification.objects.filter(player_id=player_id).unread().count()


@register.simple_tag
def is_subscribed(request: HttpRequest) -> bool:
    device_id = request.session.get(DEVICE)
    return device_id is not None and Device.objects.filter(pk=device_id).exists()
