"""Everything that the release offered by name is still offered: see docs/interface.md."""

import inspect
import os
import runpy
from importlib import import_module
from pathlib import Path

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import resolve

from games.engine import Verb
from games.play.commands import COMMANDS
from omi_site import settings
from omi_site.routing import websocket_urlpatterns

LINES = [line.split() for line in Path(__file__).with_name("names.txt").read_text().splitlines()]


def released(kind):
    lines = [words for first, *words in LINES if first == kind]
    assert lines
    return lines


def test_every_command_takes_its_flags():
    for name, *flags in released("command"):
        parser = load_command_class(get_commands()[name], name).create_parser("omi", name)
        assert set(flags) <= set(parser._option_string_actions), name


@pytest.mark.filterwarnings("ignore:No directory at")
def test_every_name_takes_its_arguments_in_order_and_needs_no_more():
    for module, name, *arguments in released("name"):
        thing = getattr(import_module(module), name)
        if arguments or (inspect.isfunction(thing) and name != "application"):
            parameters = inspect.signature(thing).parameters.values()
            named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
            assert [p.name for p in named[: len(arguments)]] == arguments, f"{module}.{name}"
            added = named[len(arguments) :]
            assert all(p.default is not p.empty for p in added), f"{module}.{name}"


def test_every_route_leads_somewhere():
    for [route] in released("route"):
        assert resolve(route.replace("<>", "1"))
    for [route] in released("socket"):
        path = route.replace("<>", "1").removeprefix("/")
        assert any(pattern.resolve(path) for pattern in websocket_urlpatterns), route


def test_a_tables_socket_knows_every_verb():
    assert {verb for [verb] in released("verb")} <= {*COMMANDS, *Verb, "hint"}


def test_every_setting_is_read(monkeypatch):
    read = set()

    class Watched(dict):
        def get(self, name, default=None):
            read.add(name)
            return super().get(name, default)

    monkeypatch.setattr(os, "environ", Watched(os.environ, REDIS_URL="redis://127.0.0.1/0"))
    runpy.run_path(settings.__file__)
    assert {name for [name] in released("setting")} <= read
