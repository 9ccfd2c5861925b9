"""Every style sheet, script and template keeps to what the oldest browsers can do."""

import re

import pytest
from django.conf import settings
from rjsmin import jsmin

from omi_site.joining import join_script
from tests.floor import scripts, sheets
from tests.floor.support import lacking

STATIC = settings.ROOT / "static"
# A browser that lacks one of these ignores it, and the page still works.
HARMLESS = {
    "css.at-rules.font-face.size-adjust",
    "css.properties.accent-color",
    "css.at-rules.starting-style",
    "css.properties.cursor",
    "css.properties.resize",
    "css.properties.overflow-wrap.anywhere",
    "css.properties.text-wrap",
    "css.properties.overscroll-behavior",
    "css.properties.scrollbar-width",
    "css.properties.scrollbar-color",
    "css.properties.font-synthesis-style",
    "css.properties.-webkit-tap-highlight-color",
    "css.selectors.backdrop",
    "api.Element.touchmove_event",
    "html.global_attributes.autocapitalize",
    "html.global_attributes.autofocus",
    "html.elements.img.loading",
    "html.elements.link.fetchpriority",
}
# static/js/fallbacks.js supplies these.
SUPPLIED = {
    "html.elements.dialog",
    "api.HTMLDialogElement",
    "api.HTMLFormElement.requestSubmit",
}


def markup_gaps(source):
    for number, line in enumerate(source.splitlines(), 1):
        for tag, rest in re.findall(r"<([a-z]+)\b([^<>]*)", line):
            features = [f"html.elements.{tag}"]
            for name in re.findall(
                r"[\s}]([a-z]+)(?=[=\s{]|$)", re.sub(r'"[^"]*"|{%.*?%}', " ", rest)
            ):
                features += [f"html.elements.{tag}.{name}", f"html.global_attributes.{name}"]
            yield from ((number, each) for each in features if lacking(each))


@pytest.mark.parametrize(
    ("pattern", "gaps"),
    [
        ("static/css/**/*.css", sheets.gaps),
        ("static/js/**/*.js", scripts.gaps),
        ("templates/**/*.html", markup_gaps),
    ],
)
def test_nothing_is_used_that_the_oldest_browsers_lack(pattern, gaps):
    paths = sorted(settings.ROOT.glob(pattern))
    found = [
        f"{path.relative_to(settings.ROOT)}:{line} {feature}"
        for path in paths
        for line, feature in sorted(gaps(path.read_text()))
        if not any(f"{feature}.".startswith(f"{each}.") for each in HARMLESS | SUPPLIED)
    ]
    assert paths
    assert not found, "\n".join(["Some browser of the floor lacks these:", *found])


@pytest.mark.parametrize(
    ("source", "feature"),
    [
        ("a:has(b) {}", "has"),
        ("a:hover, a:focus-visible {}", "focus-visible"),
        ("a { b { top: 0 } }", "nesting"),
        ("a { height: calc(1px + 100dvh) }", "viewport_percentage_units_dynamic"),
        ("a { top: 0; top: calc(var(--a) + 1cqw) }", "container_query_length_units"),
        ("a { translate: 1px }", "translate"),
        ("a { overflow: clip }", "clip"),
        ("a { mask: none }", "mask"),
        ("a { user-select: none }", "user-select"),
        ("a { color: color-mix(in srgb, red, blue) }", "color-mix"),
        ("@media (width < 5px) {}", "range_syntax"),
        ("@container (max-height: 5px) {}", "container"),
        ("a { height: 100vh; height: 100dvh; -webkit-mask: none; mask: none }", None),
        ("@supports selector(:has(a)) { a:has(b) {} }", None),
    ],
)
def test_the_check_of_styles_finds_what_is_too_new(source, feature):
    assert {name.split(".")[-1] for _, name in sheets.gaps(source)} == {feature} - {None}


@pytest.mark.parametrize(
    ("source", "feature"),
    [
        ("form.requestSubmit()", "requestSubmit"),
        ("cards.at(-1)", "at"),
        ("card.ariaDisabled = true", "ariaDisabled"),
        ("Object.hasOwn(a, b)", "hasOwn"),
        ("structuredClone(a)", "structuredClone"),
        ("new BroadcastChannel(a)", "BroadcastChannel"),
        ('addEventListener("scrollend", a)', "scrollend_event"),
        ("/(?<=a)b/.test(c)", "lookbehind_assertion"),
        ("navigator.wakeLock.request()", "wakeLock"),
        ("navigator.wakeLock?.request()", None),
    ],
)
def test_the_check_of_scripts_finds_what_is_too_new(source, feature):
    assert {name.split(".")[-1] for _, name in scripts.gaps(source)} == {feature} - {None}


def test_every_script_can_be_joined_and_means_the_same_when_shrunk():
    def tokens(source):
        leaves = (each for each in scripts.nodes(source) if not each.children)
        return [each.text for each in leaves if each.type != "comment"]

    for path in STATIC.glob("js/**/*.js"):
        assert tokens(jsmin(path.read_text())) == tokens(path.read_text()), path
        name = path.relative_to(STATIC).as_posix()
        assert tokens(join_script(name, lambda name: (STATIC / name).read_text()))


def test_the_policy_names_the_sites_sockets_for_the_sake_of_safari(client, db):
    policy = client.get("/robots.txt")["Content-Security-Policy"]
    assert "connect-src 'self' ws://testserver wss://testserver" in policy
