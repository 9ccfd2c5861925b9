"""Ended matches stored directly, for tests that need many results and no play."""

from django.utils import timezone

from games.bots import Level
from games.engine import Rules
from games.matches.lineup import Occupant
from games.matches.models import Match
from games.matches.services import log
from ratings import services
from ratings.models import Performance, Rating
from tests.cast import NAMES, named


def occupant(name):
    if name in list(Level):
        return Occupant("", level=Level(name))
    player = named(name)
    return Occupant(player.name, player.pk, ranked=player.ranked)


def ended(names=NAMES, winner=0, *, left=None, listed=True, practice=False, **columns):
    """A bot's name is its level. `left` maps a seat to the rounds played when its player went."""
    rules, now = Rules.parse({"players": len(names)}), timezone.now()
    lineup = [occupant(name) for name in names]
    match = log.begin(rules, rules.deck, lineup, listed=listed, practice=practice)
    score = [rules.goal if side == winner else 1 for side in range(rules.sides)]
    result = {"ended_at": now, "ending": "played", "score": score, "winner": winner, "rounds": 5}
    Match.objects.filter(pk=match.pk).update(**result | columns)
    for seat, rounds in (left or {}).items():
        match.participants.filter(number=seat).update(left_at=now, absent_from=rounds)
    return Match.objects.get(pk=match.pk)


def rated(*arguments, **options):
    match = ended(*arguments, **options)
    services.catch_up()
    return match


def moves(match):
    """The change for each person, in seat order."""
    rows = Performance.objects.filter(participant__match=match).order_by("participant__number")
    return [row.change for row in rows]


def rating(name, players=4):
    return Rating.objects.filter(player=named(name), players=players).first()


def everything():
    ratings = Rating.objects.order_by("player_id", "players").values()
    return list(Performance.objects.order_by("pk").values()), [{**r, "id": 0} for r in ratings]
