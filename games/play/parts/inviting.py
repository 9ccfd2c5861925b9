"""The invitation that the waiting room and the result screen both offer."""

from urllib.parse import urlsplit

from django.urls import reverse

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


class InvitationMixin:
    __slots__ = ()

    code: str
    origin: str

    @property
    def link(self) -> str:
        return self.origin + reverse("play:table", args=[self.code])

    @property
    def link_is_local(self) -> bool:
        """Whether the link names this machine, and so would lead another device to itself."""
        return urlsplit(self.origin).hostname in _THIS_MACHINE
