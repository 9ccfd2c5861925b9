from dataclasses import replace
from random import Random

import pytest

from games.engine import Phase, Verb
from games.matches import history
from games.matches.models import Entry
from games.matches.refusal import Late, Refused
from games.matches.services import moves
from games.matches.steps import Ending, Step
from games.tables.models import Status
from games.tables.services.locking import tend
from tests.cast import Party, sensible_action
from tests.engine.playouts import random_rules

pytestmark = pytest.mark.usefixtures("db", "clock")


def play(game, action, prompt=None):
    return moves.play(game, action.seat, action.verb, action.argument, prompt or game.prompt)


@pytest.mark.parametrize("seed", range(6))
def test_the_log_replays_to_the_same_game_after_every_entry(seed):
    rules = random_rules(Random(seed), target=2)
    party = Party(2, rules=rules.spelled_out()).start()
    seen = [party.game]
    while not seen[-1].ending:
        seen.append(party.step(seen[-1]))
    match = party.match
    assert list(history.replayed(match)) == seen
    assert (match.score, match.winner) == (list(seen[-1].state.score), seen[-1].state.winner)


def test_a_step_crosses_the_channel_layer_whole():
    step = Party().start().step().last
    assert step.deck
    assert Step.unpacked(step.packed()) == step


def test_a_move_is_one_query(django_assert_max_num_queries):
    game = Party().start().play_to_turn_of(0)
    with django_assert_max_num_queries(3) as asked:
        play(game, sensible_action(game, 0))
    assert [each["sql"].split()[0] for each in asked if "SAVEPOINT" not in each["sql"]] == [
        "INSERT"
    ]


@pytest.mark.parametrize(
    ("seat", "card_of", "reason"), [(1, 1, "not your turn"), (0, 1, "do not hold")]
)
def test_a_wrong_move_is_refused_and_nothing_is_stored(seat, card_of, reason):
    party = Party().start()
    game = party.play_to_turn_of(0)
    with pytest.raises(Refused, match=reason):
        moves.play(game, seat, Verb.PLAY, game.state.deal.hands[card_of][0], game.prompt)
    assert party.game == game


def test_a_double_tap_plays_one_card_even_when_it_wins_the_trick():
    party = Party().start()
    while True:
        before = party.play_until(lambda game: len(game.state.deal.trick) == 3)
        seat, after = before.state.deal.turn, party.step()
        if after.state.deal.turn == seat and after.state.deal.phase is Phase.PLAY:
            break
    for known in (before, after):  # on another worker, or on this one
        with pytest.raises(Late):
            play(known, sensible_action(after, seat), before.prompt)
    assert party.game == after


def test_a_prompt_from_the_last_match_plays_nothing_in_this_one():
    one, other = Party().start().game, Party().start().game
    prompt = other.prompt.replace(str(other.id), str(one.id), 1)
    with pytest.raises(Late):
        play(other, sensible_action(other, other.state.deal.turn), prompt)


def test_gestures_in_a_burst_all_count_and_do_not_extend_the_clock(clock):
    party = Party().start()
    game = party.game
    for verb in (Verb.CHOP, Verb.RIFFLE, Verb.RIFFLE):
        clock.tick(1)
        moves.play(game, game.state.deal.dealer, verb, "", game.prompt)
    assert (len(party.game.state.deal.shuffling), party.game.due_at) == (3, game.due_at)


def test_four_answers_at_once_all_count():
    party = Party(rules={"partner_close": True}).start()
    game = party.play_until(lambda game: game.state.deal.phase is Phase.CLOSE)
    for seat in range(4):
        moves.play(game, seat, Verb.CLOSE, "no", game.prompt)
    assert party.game.state.deal.phase is Phase.PLAY


def test_a_challenge_counts_though_play_has_moved_on_but_not_in_the_next_deal():
    party = Party(rules={"honour": True}).start()
    earlier = party.play_until(lambda game: game.state.deal.tricks)
    party.step()
    assert moves.play(earlier, 0, Verb.CHALLENGE, "1 0", earlier.prompt).state.deal.challenges
    later = party.play_until(lambda g: g.state.rounds == 1 and len(g.state.deal.tricks) == 1)
    with pytest.raises(Late):
        moves.play(later, 1, Verb.CHALLENGE, "0 0", earlier.prompt)


def test_a_move_and_its_own_timeout_store_one_card():
    party = Party().start()
    game = party.play_to_turn_of(0)
    played = party.step(game)
    assert party.fall_due(game) == played
    game = party.play_to_turn_of(0)
    party.fall_due(game)
    with pytest.raises(Late):
        party.step(game)


@pytest.mark.parametrize(
    "damage", [{"verb": "juggle"}, {"seat": 9}, {"deck": "AS"}, {"number": 99}]
)
def test_a_log_that_cannot_be_replayed_stops_only_its_own_match(damage):
    broken, sound = Party().start(), Party(rules={"target": 1}).start()
    broken.play_to_turn_of(0)
    Entry.objects.filter(match=broken.match, number=0).update(**damage)
    match = broken.match
    tend(broken.id)
    match.refresh_from_db()
    assert (match.ended_at, broken.table.held) == (None, True)
    assert sound.play_out().ending == Ending.PLAYED


def test_a_result_that_cannot_be_replayed_frees_its_table_and_still_stands():
    party = Party(rules={"target": 1}).start()
    match = party.play_out()
    Entry.objects.filter(match=match, number=0).update(verb="juggle")
    tend(party.id)
    match.refresh_from_db()
    assert (match.ending, party.table.status) == (Ending.PLAYED, Status.WAITING)


def test_ended_matches_do_not_pile_up_in_memory_or_push_out_a_live_one():
    live = Party().start().game
    ended = [
        replace(live, key=f"ended{number}", ending=Ending.AGREED)
        for number in range(history.MOST_LIVE + 1)
    ]
    for game in (live, *ended):
        history.remember(game)
    kept = [game for game in (live, *ended) if history.remembered(game.key, game.version)]
    assert kept == [live, *ended[-history.MOST_ENDED :]]
