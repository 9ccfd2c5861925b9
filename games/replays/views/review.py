from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.htmx import HtmxRequest, wants_part
from accounts.viewer import viewer_of
from games.matches.refusal import Refused
from games.replays import services
from games.replays.archive import ended_match
from games.replays.views.replay import page_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def review(
    request: HtmxRequest,
    key: str,
    deal: int | None = None,
    template: str = "replays/review_update.html",
) -> HttpResponse:
    """Show how the review stands. A POST asks for it first."""
    match, refusal = ended_match(request, key, deal), ""
    if match.players != 4:
        raise Http404
    if request.method == "POST":
        try:
            services.request_review(match, viewer_of(request), deal)
        except Refused as refused:
            refusal = str(refused)
    showing = page_of(request, match, deal)
    if not wants_part(request):
        return redirect(f"{showing.address()}?review=1")
    return render(request, template, {"showing": showing, "refusal": refusal})
