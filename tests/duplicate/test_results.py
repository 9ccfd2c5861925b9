import re
from datetime import date
from random import Random

import pytest
from django.contrib.auth.models import Group
from django.core.management import call_command
from django.urls import reverse
from django.utils.html import strip_tags

from accounts.services import delete_player
from games import days
from games.duplicate.models import Contest, Scorecard, packed
from games.duplicate.ranking import Ranking, daily_results
from games.duplicate.scoring import MARGINS, percentages, places
from games.duplicate.services import contests
from games.duplicate.traveller import traveller_of
from games.matches.models import BoardSet, Match
from games.moderation.admin.links import address_of
from games.moderation.models import MODERATORS
from games.notifications.models import Notification
from tests.cast import named
from tests.duplicate.playing import TODAY, Solo, run_the_job, visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def scorecard(name, margins, on_time=8):
    """Of today's boards, with no match behind it."""
    contest, scored = contests.daily(days.today()), packed(margins)
    return contest.scorecards.create(
        player=named(name), scored=scored, on_time=scored[:on_time], started_at=contest.created_at
    )


def words(answer):
    return " ".join(strip_tags(answer.text.replace("><", "> <")).split())


def standing(card):
    card.refresh_from_db()
    placing = Ranking(card.contest).placing(card)
    return placing.place, placing.percentage


def test_places_go_by_percentage_and_then_by_total():
    steady = scorecard("Nimal", [1, 1, 1, 1, 1, 0, 0, 0])
    lucky = scorecard("Kamala", [0, 0, 0, 0, 0, 3, 3, 3])
    assert [standing(steady), standing(lucky)] == [(1, 62.5), (2, 37.5)]
    lucky.delete()
    bold = scorecard("Ruwan", [0, 0, 0, 1, 1, 3, 3, 3])
    assert [standing(bold), standing(steady)] == [(1, 50), (2, 50)]


def test_a_ranking_agrees_with_the_plain_scoring_of_its_field():
    rng = Random(1)
    field = [rng.choices(MARGINS[2:5], k=rng.choice([3, 8, 8, 8])) for _ in range(30)]
    field += field[:5]
    cards = [scorecard(f"Player {number}", margins) for number, margins in enumerate(field)]
    merits = zip(percentages(field), map(sum, field), cards, strict=True)
    best_first = sorted((-share, -total, card.pk) for share, total, card in merits if card.finished)
    placings = Ranking(cards[0].contest).between(0, len(field))
    assert [each.scorecard.pk for each in placings] == [each[2] for each in best_first]
    assert [each.place for each in placings] == places([each[:2] for each in best_first])


def test_the_least_lead_in_percentage_outweighs_the_greatest_in_total():
    narrow = scorecard("Nimal", [-2, -2, -2, -2, 0, -3, -3, -3])
    wide = scorecard("Kamala", [-3, -3, -3, -3, 0, 3, 3, 3])
    assert [standing(narrow), standing(wide)] == [(1, 56.25), (2, 43.75)]


def test_a_board_played_in_time_is_compared_with_whether_or_not_its_set_was_finished():
    nimal, gave_up = scorecard("Nimal", [1] * 8), scorecard("Kamala", [-2, -2])
    late = scorecard("Ruwan", [3] * 8, on_time=0)
    assert [standing(each) for each in (nimal, gave_up, late)] == [
        (1, 62.5),
        (None, 0),
        (None, 100),
    ]
    second, third = (traveller_of(nimal.contest, board, nimal) for board in (1, 2))
    assert [(bar.margin, bar.count) for bar in second.bars if bar.count] == [(-2, 1)]
    assert (second.percentage, third.others) == (100, 0)


def test_chosen_players_results_keep_their_places_in_the_whole_field():
    cards = [scorecard(name, [n] * 8) for n, name in enumerate(["Nimal", "Kamala", "Ruwan"])]
    found = daily_results([cards[0].player_id, cards[2].player_id], days.today())
    assert [(each.scorecard, each.place) for each in found] == [(cards[2], 1), (cards[0], 3)]
    assert daily_results([cards[0].player_id], date(2027, 1, 1)) == []


def test_the_results_are_paged_with_ones_own_place_always_shown():
    for number in range(12):
        scorecard(f"Player {number}", [3] * number + [0] * (8 - number) if number < 8 else [3] * 8)
    client = visitor("Player 0")
    assert "Place 12 of 12" in words(client.get("/daily/"))
    assert "11 Player 1 +3" in words(client.get("/daily/?page=2"))


def test_after_a_board_the_panel_gives_par_once_it_is_known_and_the_others(monkeypatch):
    scorecard("Kamala", [-3] * 8)
    nimal = Solo("Nimal")
    margin = nimal.play_rounds(1).state.results[0].award
    address = re.search(r'hx-get="([^"]*panel[^"]*)"', nimal.client.get(nimal.url).text)[1]
    assert "every 2s" in nimal.client.get(address).text
    run_the_job(monkeypatch)
    panel, own = nimal.client.get(address), f"{margin[0] - margin[1]:+}".replace("-", "−")
    assert words(panel).startswith(f"You {own} Par {own} 100% −3 : 1 −2 : 0")
    assert "every 2s" not in panel.text


def test_the_shared_text_gives_no_card_and_no_boards_margin(monkeypatch):
    nimal = Solo("Nimal").finish()
    run_the_job(monkeypatch)
    total = f"{nimal.scorecard.total:+}".replace("-", "−")
    assert re.search(r'data-copies="([^"]*)"', nimal.client.get(f"{TODAY}panel/").text)[1] == (
        f"Omi · Daily boards 2027-04-13 · {total} · 50% {'🟨' * 8} · Days in a row: 1 "
        f"http://testserver{TODAY}"
    )


def test_par_is_played_once_and_never_changes(monkeypatch):
    run_the_job(monkeypatch)
    contest = Contest.objects.get()
    par = contest.par
    contests.store_par(contest, [])
    run_the_job(monkeypatch)
    assert (contest.par.scored, list(Match.objects.all())) == (par.scored, [par.match])
    assert par.total == par.match.score[0] - par.match.score[1]
    assert Ranking(contest).order == []


def test_a_board_is_compared_card_by_card_with_par_or_with_anybody(monkeypatch):
    nimal, kamala = Solo("Nimal").finish(), Solo("Kamala", whim=1).finish()
    run_the_job(monkeypatch)
    board = 1 + (1 - nimal.match.dealer) % 4  # on which partner calls, and so calls alike
    as_par = nimal.client.get(f"{TODAY}{board}/?with=nonsense")
    assert [each.scorecard.is_par for each in as_par.context["plays"]] == [False, True]
    assert "parting" not in as_par.text
    page = nimal.client.get(f"{TODAY}{board}/?with={kamala.scorecard.pk}")
    mine, hers = (play.cards for play in page.context["plays"])
    first = next(n for n, pair in enumerate(zip(mine, hers, strict=False), 1) if len({*pair}) > 1)
    assert re.findall(r'parting" href="([^"]+)"', page.text) == [
        f"/m/{each.match.key}/deals/{board - 1}/?deal={board - 1}&amp;card={first}"
        for each in (nimal, kamala)
    ]
    assert page.context["plays"][0].hands == page.context["plays"][1].hands


def test_a_moderator_strikes_a_result_and_puts_it_back_but_never_her_own():
    cheat, honest = scorecard("Nimal", [3] * 8), scorecard("Malini", [1] * 8)
    honest.player.is_staff = True
    honest.player.save()
    honest.player.groups.add(Group.objects.get(name=MODERATORS))
    client = visitor("Malini")
    client.post(address_of(cheat, "strike"))
    assert [standing(cheat)[0], standing(honest)] == [None, (1, 50)]
    assert "A moderator has struck this result" in visitor("Nimal").get("/daily/").text
    client.post(address_of(honest, "strike"))
    client.post(address_of(cheat, "reinstate"))
    assert [standing(cheat), standing(honest)] == [(1, 100), (2, 0)]


def test_a_challenge_is_a_fresh_set_whose_page_compares_whoever_plays_it(clock):
    maker = visitor("Kamala")
    path = maker.post("/challenges/new/").url
    assert maker.post("/challenges/new/").url != path
    Solo("Kamala", path).finish()
    clock.tick(days=9)
    Solo("Nimal", path, whim=1).finish().client.get(path)
    assert re.search(r"Finished: 2 1 Kamala .* 2 Nimal", words(maker.get(path)))
    assert [(each.player.name, each.path) for each in Notification.objects.all()] == [
        ("Kamala", path)
    ]
    assert Notification.objects.get().read
    assert len(set(BoardSet.objects.values_list("decks"))) == 2


def test_a_friend_with_no_name_goes_from_the_link_to_the_cards_in_one_step():
    path, friend = visitor("Kamala").post("/challenges/new/").url, visitor()
    assert f'class="field" method="post" action="{path}"' in friend.get(path).text
    assert not Scorecard.objects.exists()
    table = friend.post(path, {"name": "Nimal", "arriving": "1"}, follow=True)
    assert 'data-seat="0"' in table.text
    assert Scorecard.objects.get().player.name == "Nimal"


def test_tidying_clears_only_old_challenges_that_nobody_played(clock):
    visitor().get("/daily/")
    played, _unplayed = (visitor("Kamala").post("/challenges/new/").url for _ in range(2))
    Solo("Nimal", played)
    clock.tick(days=31)
    fresh = visitor("Kamala").post("/challenges/new/").url
    call_command("tidy", verbosity=0)
    assert {each.get_absolute_url() for each in Contest.objects.all()} == {TODAY, played, fresh}
    assert BoardSet.objects.count() == 3


def test_a_result_is_exported_and_outlives_its_player_without_a_name():
    card = scorecard("Nimal", [1] * 8)
    exported = visitor("Nimal").get(reverse("profiles:export")).json()["boards"]
    assert [(each["day"], each["margins"]) for each in exported] == [("2027-04-13", [1] * 8)]
    delete_player(card.player)
    assert "1 Anonymous +8" in words(visitor().get("/daily/"))
    assert Scorecard.objects.get().player is None
