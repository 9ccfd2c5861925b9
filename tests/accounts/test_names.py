import unicodedata

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import names, services
from accounts.models import Player
from accounts.templatetags.shell import initial

SRI = "ශ්\u200dරී"


@pytest.mark.parametrize("name", ["D'Silva", "<b>", "නිමල්", SRI, "தர்ஷினி", "李", "José", "🙂"])
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert Player.objects.get(pk=services.create_player(name).pk).name == name


def test_stray_spaces_and_controls_are_dropped():
    assert names.checked("  Nimal \t\n Per\0era\u202e\ud800 ") == "Nimal Perera"


@pytest.mark.parametrize(
    ("held", "tried"),
    [
        ("Nimal", "NIMAL"),
        ("Nimal", "Ｎｉｍａｌ"),
        ("Nimal", "Ni\u200bmal"),
        ("Nimal", "Ni\u200dmal\ufe0f"),
        ("Nimal", "Nimal\u3164"),
        ("Nimal Perera", "nimal\u00a0 \u200d perera"),
        ("Straße", "STRASSE"),
        ("José", unicodedata.normalize("NFD", "JOSÉ")),
        ("කෝකිල", unicodedata.normalize("NFD", "කෝකිල")),
        (SRI, SRI.replace("\u200d", "")),
    ],
)
def test_a_name_cannot_be_taken_again_in_another_case_or_form(held, tried):
    services.create_player(held)
    with pytest.raises(services.NameTaken):
        services.create_player(tried)


@pytest.mark.parametrize("name", ["", "   ", "\u200d", "\u3164", "\0", "\u0301", "\u2800"])
def test_a_name_with_nothing_to_see_is_blank(name):
    with pytest.raises(ValidationError, match="Type a name"):
        names.checked(name)


@pytest.mark.parametrize("name", ["n" * 31, "n" * 100_000, "ﷺ" * 20, "x" + "\u0301" * 8])
def test_an_overlong_name_is_refused(name):
    with pytest.raises(ValidationError, match="at most 30"):
        names.checked(name)


@pytest.mark.parametrize("name", ["Player", "Guest 2", "test", "PLAYER_17", "ක්\u200dරීඩකයා"])
def test_a_generic_name_is_shared_and_unranked(name):
    first, second = services.create_player(name), services.create_player(name)
    assert first.pk != second.pk
    assert (first.ranked, second.ranked, second.name) == (False, False, name)


@pytest.mark.parametrize("name", ["Testa", "Player One", "Guest of Honour"])
def test_a_name_that_only_begins_like_a_generic_one_is_ranked(name):
    assert services.create_player(name).ranked


@pytest.mark.parametrize("name", ["Nimal", "n" * 30])
def test_every_suggestion_can_be_taken(name):
    services.create_player(name)
    services.create_player(names.numbered(name, 2))
    with pytest.raises(services.NameTaken) as refusal:
        services.create_player(name)
    made = [services.create_player(each).name for each in refusal.value.suggestions]
    assert len(made) == 3


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(), max_size=12))
def test_a_folded_name_finds_itself_and_can_be_stored(typed):
    key = names.fold(typed)
    assert names.fold(names.tidy(typed)) == key
    assert b"\0" not in key.encode()


@pytest.mark.parametrize(
    ("name", "letter"), [("nimal", "N"), ("නිමල්", "නි"), ("<b>", "B"), ("🙂", "🙂"), ("", "")]
)
def test_an_avatar_shows_the_first_whole_letter(name, letter):
    assert initial(name) == letter
