from dataclasses import replace

import pytest
from django.conf import settings

from accounts.preferences import Preferences
from games.board.scene import Sitter
from games.play.parts.menu import HintButton
from games.tables.models import Motion
from games.tables.services import votes
from tests.board.moments import MOMENTS, moment, scene_of
from tests.browser.stage import regions_of, table_page
from tests.cast import LONG_NAMES, Party, wait

SCREENS = [(320, 568), (360, 560), (360, 640), (740, 360)]
SITTERS = tuple(Sitter(name, number) for number, name in enumerate(LONG_NAMES, 1))


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_phase_fits_a_phone_either_way_up(misfits, clock, language):
    found = []
    for name in MOMENTS:
        state = moment(name)
        scene = scene_of(state, newcomer=True, waits=True, last_deal_at=clock.now)
        scene = replace(scene, sitters=SITTERS[: state.rules.players])
        regions = regions_of(scene, state) + [HintButton(scene.my_turn)] * scene.dealt
        html = table_page(regions, language, Preferences(), pace=0)
        found += misfits(f"{name} {language}", html, SCREENS, dialogs=False)
    assert not found, "\n".join(["", *found])


def test_a_table_fits_from_its_invitation_to_its_replay(fits):
    party = Party(3, rules={"target": 2}, names=LONG_NAMES)
    host, guest, _ = party.players
    path = f"/t/{party.code}/"
    fits(path)
    fits(path, host)
    party.start().play_to_turn_of(0)
    votes.propose(party.id, guest.pk, Motion.END)
    fits(path, host)
    fits("/", host)
    match = party.play_out()
    fits(path, host)
    fits(f"/m/{match.key}/?at=12", host)


def test_the_longest_strips_leave_room_for_the_table(fits, clock):
    party = Party(turn_clock=30, names=LONG_NAMES).start()
    party.play_to_turn_of(1)
    votes.propose(party.id, party.host, Motion.PAUSE)
    for player_id in party.ids[1:]:
        votes.answer(party.id, player_id, party.table.vote.id, agree=True)
    party.disconnect(party.ids[3])
    wait(clock, 8)
    votes.propose(party.id, party.host, Motion.RESUME)
    fits(f"/t/{party.code}/", party.players[1])


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<p style="width: 30px; overflow: hidden">Tharshini</p>', "is cut short"),
        ('<p style="width: 30px; overflow-wrap: anywhere">Tharshini</p>', "is broken"),
        ('<p>Nimal</p><p style="margin-top: -34px">Kamala</p>', "overlaps"),
        ('<button>Hint</button><i style="position: fixed; inset: 0; background: red">', "covers"),
        ('<p style="width: 500px">Nimal</p>', "scrolls sideways"),
    ],
)
def test_each_kind_of_misfit_is_found(misfits, html, fault):
    assert fault in " ".join(misfits("", f"<!doctype html>{html}"))
