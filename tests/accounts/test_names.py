import unicodedata
from importlib import import_module

import pytest
from django.apps import apps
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


@pytest.mark.parametrize("whole", [SRI, "🇱🇰", "👍🏽", "👩\u200d🍳", "ප්\u200dර", "கௌ"])
def test_an_avatar_cuts_no_conjunct_or_flag(whole):
    assert initial(whole + whole) == whole


@pytest.mark.parametrize(
    ("held", "tried"),
    [
        ("Nimal", "NimaI"),
        ("Nimal", "Nima1"),
        ("Nimal", "Nirnal"),
        ("Nimal", "Nim\u0430l"),
        ("Nimal", "NIM\u0410L"),
        ("MOHAN", "\u041c0HAN"),
        ("Isuru", "lsuru"),
        ("ආශා", "අාශා"),
        ("ජයා", "෪යා"),
        ("கமலா", "௧மலா"),
        ("ஔவை", "ஒளவை"),
        ("ஸ்ரீ", "ஶ்ரீ"),
    ],
)
def test_a_look_alike_is_refused_and_says_whom_it_resembles(held, tried):
    services.create_player(held)
    with pytest.raises(services.NameTaken, match=f"like the name {held}"):
        services.create_player(tried)


def test_ordinary_names_that_are_merely_close_are_all_free():
    close = "Nimal Nimai Nimali Mala Maia Mali Mail Amal Anil Amil නිමල් නිමලි අමල් ආමල් கலா கால மாலா"
    for name in close.split():
        services.create_player(name)
    assert Player.objects.count() == 17


@pytest.mark.parametrize(
    "name",
    ["Moderator", "M0derator 2", "m o d e r a t o r", "ADMIN", "Adm1n", "NimalAdmin", "admin_7",
     "Omi Support", "[MOD]", "Nimal (staff)", "Mod Nimal", "Site Owner",
     "The Omi Team", "\u041coderator", "පරිපාලක", "நிர்வாகி"],
)  # fmt: skip
def test_only_staff_may_sound_official(name):
    with pytest.raises(ValidationError, match="staff"):
        services.create_player(name)
    assert services.create_player(name, staff=True).name == name


@pytest.mark.parametrize(
    "name", ["Padmini", "PADMINI", "Naomi", "Modi", "Pramod", "Stafford", "Omi King", "Team Galle"]
)
def test_a_name_that_only_holds_an_official_word_is_ordinary(name):
    assert services.create_player(name).ranked


def test_look_alikes_from_before_keep_their_names_and_guard_them():
    for name in ("Nimal", "NimaI", "Moderator"):
        Player.objects.create(name=name, username=names.fold(name))
    import_module("accounts.migrations.0003_names_and_blocks").draw_skeletons(apps, None)
    kept = Player.objects.order_by("pk").values_list("name", "skeleton")
    assert [(name, bool(skeleton)) for name, skeleton in kept] == [
        ("Nimal", True),
        ("NimaI", False),
        ("Moderator", True),
    ]
    with pytest.raises(services.NameTaken):
        services.create_player("Nima1")
