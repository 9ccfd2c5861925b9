import ast
import re
from html.parser import HTMLParser

import pytest
from babel.messages.pofile import read_po
from django.conf import settings

from omi_site.catalogues import LOCALE
from omi_site.marked import marked_strings

SCRIPTS = {"si": "[\u0d80-\u0dff]", "ta": "[\u0b80-\u0bff]"}
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%%|%|\{\w*\}|</?\w+[^>]*>")
NOT_TEXT = re.compile(
    r"\{% (blocktranslate|comment).*?\{% end\1 %\}|\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}", re.DOTALL
)
# These blocks stand inside a tag of the parent template, so they are read as attributes.
ATTRIBUTES = re.compile(r"\{% block (?:\w+_class|\w+_attributes|sending) %\}(.*?)\{% endblock %\}")
READ_ALOUD = {"alt", "title", "placeholder", "aria-label", "aria-valuetext", "hx-confirm"}
ONLY_PLACEHOLDERS = {"%(rank)s of %(suit)s", "%(one)s and %(other)s"}  # no word is needed between
NAMES_AND_KEYS = {"Omi", "CSV", "JSON", "Ctrl", "Enter", "Esc", "Space"}
ONLY_MODERATORS_READ = {"This report has already been settled."}
TELL_PLAYERS = {"Refused", "ValidationError"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def marked():
    return {(message.context, *forms(message.id)) for message in marked_strings() if message.id}


@pytest.fixture(scope="module", params=SCRIPTS)
def catalogue(request):
    with (LOCALE / request.param / "LC_MESSAGES/django.po").open("rb") as text:
        return read_po(text, abort_invalid=True)


def pairs(catalogue):
    for message in catalogue:
        if message.id:
            yield from zip(forms(message.id), forms(message.string), strict=True)


def test_the_catalogue_holds_just_the_marked_strings(catalogue, marked):
    listed = {(message.context, *forms(message.id)) for message in catalogue if message.id}
    assert listed == marked, "Run `omi update_translations`."


def test_every_string_is_translated_into_the_languages_own_script(catalogue):
    script = SCRIPTS[str(catalogue.locale)]
    has_words = re.compile("[A-Za-z]{2}").search
    wanting = [
        english
        for english, translated in pairs(catalogue)
        if not translated
        or (
            has_words(PLACEHOLDER.sub("", english))
            and not re.search(script, translated)
            and (english not in ONLY_PLACEHOLDERS or translated == english)
        )
    ]
    assert wanting == []
    assert [message.id for message in catalogue if message.fuzzy] == []


@pytest.mark.parametrize("words", [("Away", "No", "Left"), ("Log out", "Leave", "Left")])
def test_short_strings_that_mean_different_things_read_differently(catalogue, words):
    said = [{each.string for each in catalogue if each.id == word} for word in words]
    assert all(said)
    assert len(set().union(*said)) == sum(map(len, said))


def test_placeholders_and_markup_match(catalogue):
    assert [
        english
        for english, translated in pairs(catalogue)
        if set(PLACEHOLDER.findall(english)) != set(PLACEHOLDER.findall(translated))
    ] == []


def unmarked_words(template):
    words, extends = [], template.startswith("{% extends")

    class Reader(HTMLParser):
        def handle_data(self, text):
            words.extend(re.findall("[A-Za-z]{2,}", text))

        def handle_starttag(self, tag, attributes):
            for name, value in attributes:
                if name in READ_ALOUD and value:
                    self.handle_data(value)

    markup = ATTRIBUTES.sub(lambda block: f"<i {block[1]}>" if extends else block[1], template)
    Reader().feed(NOT_TEXT.sub(" ", markup))
    return [word for word in words if word not in NAMES_AND_KEYS]


def test_an_unmarked_word_is_noticed():
    template = '<p title="Hello">{% translate "Cut" %} now {{ name }}</p>'
    assert unmarked_words(template) == ["Hello", "now"]


def test_a_block_of_attributes_is_read_as_markup():
    template = '{% extends "a" %}{% block body_attributes %} hx-ext="ws" title="Hi"{% endblock %}'
    assert unmarked_words(template) == ["Hi"]


def test_no_players_page_has_an_unmarked_word():
    pages = (settings.ROOT / "templates").rglob("*.html")
    found = {
        str(page): unmarked_words(page.read_text(encoding="utf-8"))
        for page in pages
        if not {"admin", "moderation"} & set(page.relative_to(settings.ROOT).parts)
    }
    assert {page: words for page, words in found.items() if words} == {}


def test_no_refusal_is_unmarked():
    sources = [
        path for app in ("accounts", "games") for path in (settings.ROOT / app).rglob("*.py")
    ]
    assert [
        f"{path}:{call.lineno}"
        for path in sources
        if "moderation" not in path.parts
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in TELL_PLAYERS
        if call.args and isinstance(call.args[0], ast.Constant | ast.JoinedStr)
        if getattr(call.args[0], "value", "") not in ONLY_MODERATORS_READ
    ] == []
