from functools import cache

from django.http import HttpRequest

from ratings.models import Rating


def own_rating(request: HttpRequest) -> dict[str, object]:
    """The top bar's rating, of the biggest game that the player has played. Read only if shown."""

    @cache
    def my_rating() -> int | None:
        if request.user.pk is None:
            return None
        ratings = Rating.objects.filter(player=request.user.pk).order_by("-players")
        return ratings.values_list("points", flat=True).first()

    return {"my_rating": my_rating}
