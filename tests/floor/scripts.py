"""Finds what a script uses that a browser of the floor lacks.

A script has no types. So a member counts as lacking when no interface of the floor has one of
that name, unless its owner is a global, as in `Object.hasOwn`.
"""

import re
from collections import defaultdict
from functools import cache

import tree_sitter_javascript
from tree_sitter import Language, Parser

from tests.floor.support import entry, lacking

FAMILIES = ("api", "javascript.builtins")
OWNERS = {"navigator": "Navigator", "crypto": "Crypto", "screen": "Screen"}
SYNTAX = {
    "class_static_block": "javascript.classes.static.initialization_blocks",
    "using_declaration": "javascript.statements.using",
}


def nodes(source):
    waiting = [Parser(Language(tree_sitter_javascript.language())).parse(source.encode()).root_node]
    while waiting:
        node = waiting.pop()
        assert not node.is_error, node.text
        yield node
        waiting += reversed(node.children)


def gaps(source):
    """Each is a line and MDN's name. What the file asks for, by `name?.` or `in`, is not one."""
    asked = {"".join(each).lower() for each in re.findall(r'(\w+)\?\.|"(\w+)" in ', source)}
    return {
        (node.start_point.row + 1, features[0])
        for node in nodes(source)
        if (features := _meanings(node)) and all(map(lacking, features))
        if asked.isdisjoint(features[0].lower().removesuffix("_static").split(".")[1:])
    }


def _meanings(node):
    text = "" if node.children else node.text.decode()
    if node.type == "property_identifier" and (owner := node.parent.child_by_field_name("object")):
        name = owner.text.decode()
        if name.endswith("dataset"):
            return []
        return _global(OWNERS.get(name, name), text) or _members()[text]
    if node.type == "identifier" and node.parent.type != "variable_declarator":
        called = node.parent.type == "call_expression"
        return _global(text) if text[0].isupper() else _global("Window", text) * called
    if node.type == "string_fragment" and (call := node.parent.parent.prev_sibling):
        return _members()[f"{text}_event"] if call.text.endswith(b"addEventListener") else []
    if node.type == "regex_pattern" and re.search(r"\(\?<[=!]", text):
        return ["javascript.regular_expressions.lookbehind_assertion"]
    if node.type == "regex_flags" and "v" in text:
        return ["javascript.builtins.RegExp.unicodeSets"]
    return [SYNTAX[node.type]] if node.type in SYNTAX else []


def _global(name, member=None):
    tails = [f"{name}.{member}_static", f"{name}.{member}"] if member else [name]
    tails += [member] if name == "Window" and member else []
    return [each for family in FAMILIES for tail in tails if entry(each := f"{family}.{tail}")]


@cache
def _members():
    members = defaultdict(list)
    for family in FAMILIES:
        for interface, its in entry(family).items():
            if not lacking(f"{family}.{interface}") or interface == "HTMLDialogElement":
                for member in its:
                    members[member].append(f"{family}.{interface}.{member}")
    return members
