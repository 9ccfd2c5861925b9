import pytest
from django.utils.html import escape

from games import engine
from games.board import options, views
from games.board.forms import TableForm
from games.engine import Rules


def test_every_option_and_value_of_the_engine_has_its_words():
    worded = {
        name: tuple(choice.value for choice in option.choices)
        for name, option in options.OPTIONS.items()
    }
    assert worded == engine.OPTIONS
    assert [choice.value for choice in options.PRESET.choices] == list(engine.PRESETS)


def test_a_rule_that_has_its_words_is_on_the_hosts_form(monkeypatch):
    rule = options.Option("last_trick", "Last trick", "It counts double.", options.SWITCH)
    monkeypatch.setitem(options.OPTIONS, rule.name, rule)
    assert list(TableForm().house_rules())[-1].label == "Last trick"


@pytest.mark.parametrize(
    ("chosen", "summary"),
    [
        ({}, "Standard"),
        ({"preset": "traditional"}, "Traditional"),
        ({"honour": True, "target": 5}, "Standard · Honour play · Tokens to win: 5"),
        ({"short_trump_redeal": False}, "Standard · Redeal when short of trumps: Off"),
        ({"players": 3}, "Three players"),
        ({"players": 2, "shuffle": "automatic"}, "Two players · Shuffling: Automatic"),
    ],
)
def test_a_summary_is_the_preset_and_what_departs_from_it(chosen, summary):
    assert options.summary(Rules.parse(chosen)) == summary


def test_rules_switched_off_are_not_in_force():
    shown = {each.name: each.value for each in options.in_force(Rules.parse({"preset": "simple"}))}
    assert shown == {
        "players": "Four players",
        "ties": "Add up",
        "kapothi": "Automatic",
        "shuffle": "Automatic",
        "target": "10",
    }


def test_only_shuffling_is_in_force_in_a_small_game():
    shown = options.in_force(Rules.parse({"players": 3, "honour": True}))
    assert [each.name for each in shown] == ["players", "shuffle"]


def test_the_rules_page_explains_every_option_with_no_card_of_a_deal(client, db):
    page = client.get("/rules/").text
    for option in options.OPTIONS.values():
        assert escape(str(option.explanation)) in page
        assert all(escape(str(choice.meaning)) in page for choice in option.choices)
    assert "තුරුම්පු" in page
    assert "data-card" not in page


@pytest.mark.parametrize("example", views.EXAMPLES)
def test_the_engine_agrees_with_each_example_trick(example):
    hands = [[card] for card in example.cards]
    state = engine.start_position(hands, views.EXAMPLE_TRUMP, 0)
    for seat, card in enumerate(example.cards):
        state = engine.apply(state, engine.Action(seat, engine.Verb.PLAY, card))
    assert example.cards[state.deal.tricks[-1].winner] == example.winner
