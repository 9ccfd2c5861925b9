import pytest

from games.matches.services import results
from games.tables.services import hosting, oversight, seating
from ratings import reports, services
from ratings.models import Performance, Rating
from tests.cast import Party, named, wait
from tests.ratings.results import ended, moves, rated, rating

pytestmark = pytest.mark.django_db
SHORT = {"target": 6}


def signs(match):
    return [change and change // abs(change) for change in moves(match)]


def report(party, seat):
    return reports.read(party.match).of(party.ids[seat])


def test_a_person_on_each_side_is_enough():
    assert signs(rated(["Nimal", "Kamala", "club", "expert"])) == [1, -1]


def test_the_report_says_when_a_match_counted_for_less():
    first, second = (reports.read(rated()).seats[0] for _ in range(2))
    assert (first.discounted, second.discounted) == (False, True)


def test_a_level_set_of_boards_is_a_draw():
    match = rated(winner=None, score=[6, 6], rounds=8)
    assert set(Performance.objects.values_list("outcome", flat=True)) == {"drawn"}
    assert moves(match) == [0, 0, 0, 0]


def test_beating_bots_and_practice_are_never_rated():
    rated(["Nimal", "club", "Ruwan", "club"])
    rated(["Nimal", "Kamala"], practice=True)
    assert not Rating.objects.exists()


def test_a_generic_name_gets_no_rating_but_its_opponent_does():
    assert signs(rated(["Guest", "Kamala"])) == [None, -1]


def test_each_game_has_its_own_rating():
    rated(["Nimal", "Kamala"], winner=1)
    assert signs(rated(["Nimal", "Kamala", "Ruwan"])) == [1, -1, -1]
    assert rating("Nimal", 2).points < 1500 < rating("Nimal", 3).points
    assert rating("Nimal", 4) is None


@pytest.mark.parametrize("winner", [0, 1])
def test_one_player_quits_and_the_loss_is_theirs_whatever_the_stand_in_achieves(winner):
    match = rated(winner=winner, left={1: 2})
    assert signs(match) == ([1, -1, 1, -1] if winner == 0 else [-1, -1, -1, 1])


def test_leaving_is_a_loss_also_when_the_match_is_then_abandoned():
    match = rated(winner=None, ending="abandoned", left={1: 3})
    assert signs(match) == [None, -1, None, None]


def test_leaving_in_the_free_rounds_is_no_loss():
    assert signs(rated(left={1: 1})) == [1, None, 1, -1]
    assert rating("Kamala") is None


def test_the_other_three_play_on_and_the_quitter_gets_an_e_and_the_loss():
    party = Party(rules=SHORT).start()
    party.play_rounds(2)
    seating.leave(party.id, party.ids[1])
    match = party.play_out()
    services.catch_up()
    won = [1 if seat % 2 == match.winner else -1 for seat in range(4)]
    assert signs(match) == [won[0], -1, won[2], won[3]]
    assert Performance.objects.get(player=party.ids[1]).grade == "E"
    assert report(party, 1).grade.letter == "E"


def test_a_losing_host_cannot_unrate_a_match_by_seating_a_late_friend():
    party, friend = Party(2, rules=SHORT).start(), named("Sunil")
    party.connect(friend.pk)
    seating.wait_for_seat(party.id, friend.pk)
    party.play_rounds(1)
    hosting.hand_over(party.id, party.host, 2, friend.pk)
    match = party.play_out()
    services.catch_up()
    assert signs(match) == ([1, -1, None] if match.winner == 0 else [-1, 0, None])
    assert reports.read(match).of(friend.pk).note == "late"


@pytest.mark.parametrize(
    ("winner", "unrated", "changes"),
    [(0, "", [1, -1, None]), (1, "", [-1, 0, None]), (0, "late_seat", [None] * 3)],
)
def test_beating_a_side_with_a_latecomer_gains_nothing_and_a_stored_status_stays(
    winner, unrated, changes
):
    match = ended(["Nimal", "Kamala", "club", "club"], winner, unrated=unrated)
    friend = named("Sunil")
    match.participants.filter(number=2).update(player=friend, person=friend.pk)
    services.catch_up()
    assert signs(match) == changes
    assert reports.read(match).seats[1].beat_latecomer == (winner == 1)


def test_an_aborted_match_is_not_rated_even_for_one_who_left():
    party = Party().start()
    party.play_rounds(2)
    seating.leave(party.id, party.ids[1])
    oversight.abort(party.id)
    services.catch_up()
    assert moves(party.match) == [None] * 4
    assert report(party, 0).note == "unrated"


def test_a_match_of_one_round_is_graded_and_not_rated():
    party = Party(rules={"target": 1}).start()
    while party.play_out().rounds > 1:
        for player_id in party.ids:
            seating.want_rematch(party.id, player_id)
    services.catch_up()
    assert moves(party.match) == [None] * 4
    assert report(party, 0).grade.letter in "SABCDE"


def test_the_grade_shows_at_once_while_the_rating_waits_for_an_absent_player(clock):
    party = Party(rules=SHORT).start()
    party.play_until(lambda game: game.state.winner is not None)
    party.disconnect(party.ids[3])
    wait(clock, 20)
    party.play_out()
    services.catch_up()
    early, revision = report(party, 0), party.row.revision
    assert (early.note, early.after) == ("awaiting", None)

    clock.tick(minutes=3)
    results.settle_due()
    assert report(party, 0).note == "pending"
    services.catch_up()
    assert (report(party, 0).grade, report(party, 0).note) == (early.grade, "")
    assert report(party, 3).change < 0
    assert party.row.revision > revision


def test_the_result_screen_shows_a_player_their_own_report_and_a_spectator_none(client):
    party = Party(rules=SHORT).start()
    party.play_out()
    services.catch_up()
    assert "data-grade" not in client.get(f"/t/{party.code}/").text
    for seat in (0, 1):
        client.force_login(party.players[seat])
        page, own = client.get(f"/t/{party.code}/").text, report(party, seat)
        assert f'data-grade="{own.grade.letter}"' in page
        assert f'data-change="{own.change}"' in page
        assert page.count('class="advice"') == sum(
            part.short > 0 or not part.out_of for part in own.grade.parts
        )
