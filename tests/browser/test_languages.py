"""English, Sinhala and Tamil, side by side."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.playing import (
    MY_CARD,
    STILL,
    marker,
    note,
    open_table,
    play_a_card,
    play_until,
    sit,
    start,
)

LOCALES = {"en": "en-GB", "si": "si-LK", "ta": "ta-LK"}
NAMES = {"en": "Ishara", "si": "Malithi", "ta": "Yalini"}
LETTERS = {"en": "[A-Za-z]{2,}", "si": "[\u0d80-\u0dff]+", "ta": "[\u0b80-\u0bff]+"}
BEGUN = {"en": "The match has begun.", "si": "තරගය පටන් ගත්තා.", "ta": "ஆட்டம் தொடங்கியது."}
GOOD_LUCK = {"en": "Good luck", "si": "සුබ පැතුම්", "ta": "வாழ்த்துகள்"}
# Wherever the page has a sentence about the game.
LINES = "#status, #ask, #news, #tip, #mixer, #narration p, #sheet td, #chat-log .note"
FONTS = """async () => {
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  return performance.getEntriesByType("resource").map((each) => each.name).join(" ");
}"""


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


def languages_read(page, lines):
    text = " ".join(lines)
    names = {*NAMES.values(), *page.locator(".sitter .name bdi").all_text_contents()}
    text = re.sub("|".join(names), "", text)
    return {language for language, letters in LETTERS.items() if re.search(letters, text)}


def test_three_people_at_one_table_each_read_their_own_language(player):
    host = player(NAMES["en"], "about:blank", locale=LOCALES["en"], **STILL)
    path, pages = open_table(host, {"short_trump_redeal": False}), {"en": host}
    for language in ("si", "ta"):
        page = player(NAMES[language], path, locale=LOCALES[language], **STILL)
        sit(page)
        pages[language] = page
    read = {language: note(page, LINES) for language, page in pages.items()}
    start(host)

    pages["si"].locator("#chat-toggle").click()
    pages["si"].get_by_role("button", name=GOOD_LUCK["si"]).click()
    for language, page in pages.items():
        expect(page.locator("#chat-log .note").last).to_have_text(BEGUN[language])
        expect(page.locator("#chat-log .words")).to_have_text([GOOD_LUCK[language]])

    play_until(list(pages.values()), "#sheet tbody td b")
    for language, page in pages.items():
        expect(page.locator("#sheet tbody td b").first).to_be_attached()
        lines = read[language]()
        assert languages_read(page, lines) == {language}, lines


@pytest.mark.parametrize(("locale", "language"), [("ta-IN", "ta"), ("si", "si"), ("fr-FR", "en")])
def test_the_browsers_language_picks_the_first(visitor, locale, language):
    speaks(visitor(locale=locale), language)


def test_a_switch_in_mid_match_keeps_the_seat_and_is_remembered(player):
    page = player("Senuri", locale="si-LK", **STILL)
    path = open_table(page)
    start(page)
    play_until([page], MY_CARD)
    cards = "(cards) => cards.map((each) => each.dataset.card)"
    held = page.locator("#hand [data-card]").evaluate_all(cards)
    seat = marker(page).get_attribute("data-seat")

    page.locator("[data-opens=menu]").click()
    page.get_by_role("button", name="தமிழ்").click()
    speaks(page, "ta")
    expect(page).to_have_url(path)
    expect(marker(page)).to_have_attribute("data-seat", seat)
    assert page.locator("#hand [data-card]").evaluate_all(cards) == held
    play_a_card([page])
    expect(page.locator("#status")).to_contain_text(re.compile(LETTERS["ta"]))

    page.context.clear_cookies(name=settings.LANGUAGE_COOKIE_NAME)
    page.goto("/rules/")
    speaks(page, "ta")


def test_a_nameless_visitors_choice_is_remembered(visitor):
    page = visitor("/rules/", locale="ta-LK")
    page.get_by_role("button", name="සිංහල").click()
    speaks(page, "si")
    expect(page).to_have_url("/rules/")
    page.goto("/")
    speaks(page, "si")


def test_a_font_is_fetched_only_by_pages_in_its_script(serving, visitor):
    with serving() as site:  # of its own, so that the home page has no other test's names
        for language, scripts in [("en", set()), ("si", {"sinhala"}), ("ta", {"tamil"})]:
            page = visitor(on=site, locale=LOCALES[language])
            assert set(re.findall(r"/fonts/noto-sans-(\w+)-", page.evaluate(FONTS))) == scripts
            page.close()
