"""Each change is stored once, and can be made again."""

from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from random import Random
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connection

from accounts.services import delete_player, rename
from games.matches.models import Entry, Match
from ratings import services
from ratings.models import Ledger, Performance, Rating
from ratings.services import entering, ledger
from ratings.services import rating as rating_service
from tests.cast import NAMES, Party, named
from tests.ratings.results import ended, everything, moves, rated, rating

pytestmark = pytest.mark.django_db
PEOPLE = [*NAMES, "Sunil", "Meena", "Fathima", "Dilani", "Guest", "club"]


def season(clock, matches, each=ended):
    rng, played = Random(1), []
    for _ in range(matches):
        clock.tick(hours=rng.choice([1, 9]))
        names = rng.sample(PEOPLE, rng.choice([2, 3, 4, 4, 4]))
        left = {1: rng.randrange(4)} if rng.random() < 0.2 and names[1] != "club" else None
        played.append(each(names, rng.randrange(2), left=left))
    return played


def test_a_change_is_stored_with_its_before_and_after_and_only_once():
    first, second = rated(), rated(winner=1)
    stored = everything()
    services.catch_up()
    assert everything() == stored
    nimal = Performance.objects.filter(player=named("Nimal")).order_by("order")
    assert [(row.before, row.after) for row in nimal] == [(1500, 1527), (1527, 1506)]
    assert (rating("Nimal").points, rating("Nimal").matches) == (1506, 2)
    assert list(Match.objects.order_by("rating_order")) == [first, second]


def test_a_writer_that_was_overtaken_stores_nothing():
    ended()
    stale = ledger.read()
    entering.enter_next(ledger.read())
    ended()
    with pytest.raises(ledger.Overtaken):
        entering.enter_next(stale)
    slow = rating_service.Reckoning(ledger.read())
    services.catch_up()
    stored = everything()
    with pytest.raises(ledger.Overtaken):
        slow.rate_next()
    assert everything() == stored


@pytest.mark.django_db(transaction=True)
def test_workers_that_rate_at_the_same_moment_rate_each_match_once():
    for number in range(25):
        ended(winner=number % 2)
    together = Barrier(4)

    def work(_):
        together.wait()
        try:
            services.catch_up()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert [each.matches for each in Rating.objects.all()] == [25] * 4
    stored = everything()
    services.rebuild()
    assert everything() == stored


def test_a_broken_log_loses_its_grades_and_stops_nothing(caplog):
    broken = Party(rules={"target": 4}).start().play_out()
    Entry.objects.filter(match=broken, number=9).update(verb="nonsense")
    unreadable, later = ended(options={"from": "a newer release"}), rated()
    assert all(moves(broken))
    assert all(moves(unreadable))
    assert all(moves(later))
    assert {row.grade for row in Performance.objects.filter(participant__match=broken)} == {""}
    assert broken.key in caplog.text


def test_waiting_matches_are_found_by_their_index(clock):
    season(clock, 20, rated)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")
    plan = entering.waiting().explain()
    assert "match_to_rate" in plan or "rating_order" in plan.split("Filter")[0]


def test_a_rebuild_from_nothing_is_identical_after_renames_and_deletions(clock):
    Party(rules={"target": 4}).start().play_out()
    season(clock, 50, rated)
    rename(named("Sunil"), "Player")
    rename(named("Guest"), "Asoka")
    delete_player(named("Kamala"))
    delete_player(named("Ruwan"))
    stored = everything()
    assert any(row["grade"] for row in stored[0])
    assert any(not row["provisional"] for row in stored[1])
    for model in (Performance, Rating, Ledger):
        model.objects.all().delete()
    services.rebuild()
    assert everything() == stored


def test_the_rebuild_command_mends_damage_and_says_how_much(clock):
    match = season(clock, 5, rated)[0]
    stored, said = everything(), StringIO()
    Performance.objects.filter(participant__match=match, participant__number=0).update(grade="S")
    Rating.objects.update(points=9999)
    call_command("rebuild_ratings", stdout=said)
    assert everything() == stored
    assert "1 results changed" in said.getvalue()


def test_after_a_void_later_ratings_are_as_if_the_match_had_never_been(clock, monkeypatch):
    monkeypatch.setattr(rating_service, "BATCH", 4)
    played = season(clock, 20, rated)
    victim = next(match for match in played[2:] if match.players == 4 and any(moves(match)))
    before = everything()
    assert services.void(victim.pk)
    assert not services.void(victim.pk)
    services.catch_up()
    assert not any(moves(victim))
    recomputed = [moves(match) for match in played if match != victim], everything()[1]
    assert recomputed[1] != before[1]
    played.remove(victim)
    victim.delete()
    services.rebuild()
    assert ([moves(match) for match in played], everything()[1]) == recomputed


def test_a_recomputation_goes_in_short_steps_and_never_shows_an_old_rating(monkeypatch):
    monkeypatch.setattr(rating_service, "BATCH", 2)
    first, *_ = [rated() for _ in range(7)]
    services.void(first.pk)
    assert [rating("Nimal").matches for _ in services.batches()] == [7, 7, 7, 6]


def test_voiding_a_players_only_match_takes_them_off_the_board():
    services.void(rated().pk)
    services.catch_up()
    assert not Rating.objects.exists()


def test_a_match_voided_before_it_is_rated_never_counts_and_a_live_one_cannot_be():
    match = ended()
    assert services.void(match.pk)
    services.catch_up()
    assert moves(match) == [None] * 4
    assert not services.void(Party().start().match.pk)


def test_discarding_the_last_match_in_the_order_skips_no_other():
    rated(["Nimal", "club"], practice=True).delete()
    assert all(moves(rated()))
