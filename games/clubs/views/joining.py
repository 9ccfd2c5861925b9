"""The ways into a club: founding one, and its invitation."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import limits
from accounts.models import Player
from accounts.viewer import viewer_of
from games.chat import services as chat
from games.clubs.forms import NewClubForm
from games.clubs.models import Club
from games.clubs.services import founding, membership
from games.live.guards import for_a_player
from games.matches.refusal import Refused


@require_http_methods(["GET", "HEAD", "POST"])
@for_a_player
def new(request: HttpRequest, player: Player) -> HttpResponse:
    form = NewClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(founding.found(player, form.cleaned_data["name"]))
        except Refused as refusal:
            form.add_error("name", str(refusal))
    return render(request, "clubs/new.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Show a club's invitation, and join on a POST. A member goes straight to the club."""
    club, viewer = _invited_to(request, token), viewer_of(request)
    if club is None:
        return render(request, "clubs/private.html", {"stale": True}, status=404)
    if Club.objects.of(viewer.id).filter(pk=club.pk).exists():
        return redirect(club)
    if request.method == "POST":
        return _join(request, token=club.invitation)
    return render(request, "clubs/invitation.html", {"club": club})


@for_a_player
def _join(request: HttpRequest, player: Player, token: str) -> HttpResponse:
    return redirect(membership.join(token, player.pk))


@require_http_methods(["POST"])
@for_a_player
def report(request: HttpRequest, player: Player, token: str) -> HttpResponse:
    """Report a club's name, against whoever chose it. Anybody who can read it may do so."""
    club = _invited_to(request, token)
    if club is None:
        raise Refused(membership.STALE_INVITATION)
    accused = club.named_by or club.members.order_by("-owner", "pk")[0].player
    address = limits.address_of(request)
    chat.report(player, accused, "club", club.name, address=address, conversation=club.conversation)
    messages.success(request, _("Thank you. A moderator will look at your report."))
    return redirect(club.invitation_url)


def _invited_to(request: HttpRequest, token: str) -> Club | None:
    """Find the club. A chat app may capitalise a link, or add the sentence's last mark to it."""
    club = Club.objects.filter(invitation=token.lower().strip(" .,!?)")).first()
    return None if club is None or club.barred.filter(pk=request.user.pk).exists() else club
