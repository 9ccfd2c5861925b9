"""Web Push itself: the site's key, the services that it will talk to, and one request."""

import logging
import re
from enum import Enum, auto

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from games.notifications.models import Device

logger = logging.getLogger(__name__)

PATIENCE = 10  # seconds
_BROWSERS_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|[a-z0-9-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/"
)


class Delivery(Enum):
    DONE = auto()  # taken, or refused for a reason that trying again will not mend
    LATER = auto()
    GONE = auto()  # the subscription is dead


def is_push_service(endpoint: str) -> bool:
    """Whether the server may post to this endpoint, which is an address that a user supplies."""
    operators = tuple(f"{origin}/" for origin in settings.OMI_PUSH_SERVICES)
    return bool(_BROWSERS_SERVICES.match(endpoint)) or endpoint.startswith(operators)


def public_key() -> str:
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def _private_key() -> ec.EllipticCurvePrivateKey:
    """The site's push key, derived from the secret key so that every worker has it."""
    seed = salted_hmac("web push", "", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(seed) >> 1, ec.SECP256R1())


def post(device: Device, message: str, seconds_to_live: int) -> Delivery:
    """Send one push, blocking for as long as the push service takes."""
    # Imported here: a worker that never pushes is spared their memory.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if not is_push_service(device.endpoint):
        return Delivery.GONE
    host = re.match(r"https://[\w-]+\.[\w.-]+", settings.OMI_PUBLIC_URL)
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {
                    "endpoint": device.endpoint,
                    "keys": {"p256dh": device.p256dh, "auth": device.auth},
                },
                message,
                vapid_private_key=Vapid(_private_key()),
                vapid_claims={"sub": host[0] if host else "mailto:omi@localhost"},
                ttl=seconds_to_live,
                headers={"Urgency": "high"},
                timeout=PATIENCE,
                requests_session=session,
            )
    except requests.RequestException:
        return Delivery.LATER
    except WebPushException as error:
        if error.status_code in (404, 410):
            return Delivery.GONE
        logger.warning("A push service answered %s.", error.status_code)
        return (
            Delivery.LATER
            if error.status_code == 429 or error.status_code >= 500
            else Delivery.DONE
        )
    return Delivery.DONE
