import pytest

from games import engine
from games.engine import Phase, Verb
from games.matches.services import moves
from games.tables.services import hosting
from tests.cast import Party

pytestmark = pytest.mark.usefixtures("db", "clock")


def seconds_left(game, clock):
    return game.due_at and round((game.due_at - clock.now).total_seconds(), 3)


@pytest.mark.parametrize(
    ("setting", "shuffle", "card"), [(15, 30, 15), (60, 120, 60), (0, None, None)]
)
def test_the_clock_is_doubled_for_shuffling(clock, setting, shuffle, card):
    party = Party(turn_clock=setting).start()
    assert seconds_left(party.game, clock) == shuffle
    assert seconds_left(party.play_to_turn_of(0), clock) == card


def test_the_pace_scales_pauses_and_leaves_clocks_alone(clock, settings):
    settings.OMI_PACE = 0
    party = Party(2, rules={"honour": True, "partner_close": True}).start()
    offer = party.play_until(
        lambda g: g.state.deal.phase is Phase.CLOSE and engine.awaited(g.state) == (0, 1)
    )
    assert seconds_left(offer, clock) == 10
    assert seconds_left(party.play_to_turn_of(2), clock) == 0
    assert seconds_left(party.play_to_turn_of(0), clock) == 30
    window = party.play_until(lambda game: game.state.deal.phase is Phase.CHALLENGE)
    assert seconds_left(window, clock) == 5
    assert seconds_left(party.step(), clock) == 0


def test_a_bots_forced_card_takes_as_long_as_a_free_choice(clock):
    party, pauses = Party(1).start(), {}
    game = party.game
    while game.state.rounds < 2:
        deal = game.state.deal
        if deal.trick and deal.turn != 0:
            forced = len(engine.legal_actions(game.state, deal.turn)) == 1
            pauses.setdefault(forced, set()).add(seconds_left(game, clock))
        game = party.step(game)
    assert pauses == {True: {0.9}, False: {0.9}}


def test_a_bot_leaves_a_finished_trick_in_sight(clock):
    game = (
        Party(1)
        .start()
        .play_until(lambda g: g.state.deal.tricks and not g.state.deal.trick and g.state.deal.turn)
    )
    assert seconds_left(game, clock) >= 1.5


def test_when_the_clock_runs_out_a_bot_makes_that_one_move():
    party = Party().start()
    party.play_to_turn_of(0)
    game = party.fall_due()
    assert (game.last.seat, game.last.by, game.controls[0].stand_in) == (0, "timeout", False)


def test_only_two_timeouts_running_bring_a_stand_in():
    party = Party().start()
    for move in (party.fall_due, party.step, party.fall_due):
        party.play_to_turn_of(0)
        assert not move().controls[0].stand_in
    party.play_to_turn_of(0)
    assert party.fall_due().controls[0].stand_in


@pytest.mark.parametrize(
    ("option", "phase", "asked"), [("partner_close", Phase.CLOSE, 4), ("half_court", Phase.HALF, 2)]
)
def test_letting_an_offer_to_play_alone_pass_is_a_no_and_no_timeout(option, phase, asked):
    party = Party(rules={option: True}).start()
    party.play_until(lambda game: game.state.deal.phase is phase)
    for _ in range(asked):
        game = party.fall_due()
    assert game.state.deal.phase is not phase
    assert (game.state.deal.lone, {each.timeouts for each in game.controls}) == (None, {0})


@pytest.mark.parametrize(
    ("rated", "riffles", "verb"),
    [(True, 1, Verb.INSIST), (True, 7, Verb.CUT), (False, 1, Verb.CUT)],
)
def test_in_a_rated_match_a_bot_or_a_timeout_insists_unless_the_meter_is_full(rated, riffles, verb):
    party = Party(2)
    if not rated:
        hosting.swap(party.id, party.host, 1, 2)
    game = party.start().play_to_turn_of(0, Phase.SHUFFLE)
    for gesture in [Verb.RIFFLE] * riffles + [Verb.DEAL]:
        game = moves.play(game, 0, gesture, "", game.prompt)
    assert party.fall_due(game).last.verb is verb


def test_a_bot_challenges_a_revoke_once_it_has_seen_the_proof():
    party = Party(1, rules={"honour": True}).start()
    while True:
        game = party.play_to_turn_of(0)
        hand, trick = game.state.deal.hands[0], game.state.deal.trick
        off_suit = [card for card in hand if trick and card[1] != trick[0].card[1]]
        if 0 < len(off_suit) < len(hand):
            break
        party.step()
    moves.play(game, 0, Verb.PLAY, off_suit[0], game.prompt)
    result = party.play_rounds(game.state.rounds + 1).state.results[-1]
    assert (result.reason, result.award[1] - result.bonus) == ("revoke", 5)
