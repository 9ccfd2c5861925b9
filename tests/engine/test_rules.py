import pytest

from games.engine import OPTIONS, BadRules, Rules

PRESETS = {
    "ties": ("stack", "cancel", "stack"),
    "kapothi": ("after_six", "automatic", "automatic"),
    "short_trump_redeal": (True, False, False),
    "number_card_redeal": (False, True, False),
    "partner_close": (False, False, False),
    "honour": (False, False, False),
    "blind_trump": (False, False, False),
    "half_court": (False, False, False),
    "stop_when_decided": (False, False, False),
    "shuffle": ("by_hand", "by_hand", "automatic"),
    "target": (10, 10, 10),
}


@pytest.mark.parametrize("option", OPTIONS)
def test_each_preset_sets_each_option(option):
    presets = [Rules.parse({"preset": name}) for name in ("standard", "traditional", "simple")]
    assert tuple(getattr(rules, option) for rules in presets) == PRESETS[option]


def test_the_default_is_standard_for_four():
    assert Rules.parse({}) == Rules.parse({"preset": "standard", "players": 4})


def test_an_override_changes_only_its_own_option():
    rules = Rules.parse({"preset": "traditional", "ties": "single"})
    assert (rules.ties, rules.kapothi) == ("single", "automatic")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rules_spelled_out_read_back_the_same(players):
    rules = Rules.parse({"preset": "traditional", "players": players, "target": 7})
    assert Rules.parse(rules.spelled_out()) == rules


@pytest.mark.parametrize(
    "later",
    [{"blind_trump": True}, {"half_court": True}, {"stop_when_decided": True}, {"boards": 8}],
)
def test_an_option_that_the_first_release_refuses_is_spelled_out_only_when_on(later):
    assert not later.keys() & Rules().spelled_out().keys()
    assert Rules.parse(later).spelled_out() == Rules().spelled_out() | later


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("jokers", True),
        ("preset", "modern"),
        ("players", 5),
        ("ties", "double"),
        ("honour", 1),
        ("honour", "true"),
        ("boards", 0),
        ("target", 0),
        ("target", 21),
        ("target", True),
        ("target", None),
        ("kapothi", []),
    ],
)
def test_a_bad_option_is_refused_by_name(option, value):
    with pytest.raises(BadRules, match=option):
        Rules.parse({option: value})
