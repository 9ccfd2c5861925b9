"""Finds what a style sheet uses that a browser of the floor lacks."""

import re
from functools import cache

import tinycss2

from tests.floor.support import FLOOR, entry, lacking

UNITS = {
    "cq": "container_query_length_units",
    "dv": "viewport_percentage_units_dynamic",
    "sv": "viewport_percentage_units_small",
    "lv": "viewport_percentage_units_large",
}
PREFIXED = re.compile(r"(-webkit-|-moz-)?(.*)")


def gaps(source):
    """Each is a line and MDN's name for the feature. What `@supports` guards is not one."""
    return set(_in_block(tinycss2.parse_stylesheet(source, skip_comments=True)))


def _in_block(nodes, within="", in_rule=False):
    yield from _in_declarations([each for each in nodes if each.type == "declaration"], within)
    for node in nodes:
        assert node.type != "error", node
        if node.type == "qualified-rule":
            features, inner = _of_selectors(node.prelude), ""
        elif node.type == "at-rule" and node.lower_at_keyword != "supports":
            inner = f"css.at-rules.{node.lower_at_keyword}"
            features = [inner, *(f"{inner}.{_media(each)}" for each in _flat(node.prelude))]
        else:
            continue
        features += ["css.selectors.nesting"] if in_rule else []
        yield from ((node.source_line, each) for each in features if lacking(each))
        content = tinycss2.parse_blocks_contents(node.content or [], skip_comments=True)
        yield from _in_block(content, inner, in_rule=not inner)


def _media(token):
    return "range_syntax" if token in ("<", ">") else getattr(token, "lower_value", "")


def _of_selectors(prelude):
    text = re.sub(r"\[.*?\]", "", tinycss2.serialize(prelude))
    features = [f"css.selectors.{name}" for name in re.findall(r":([a-z][\w-]*)", text)]
    if re.search(r":nth-[\w-]+\([^)]* of ", text):
        features.append("css.selectors.nth-child.of_syntax")
    # One selector that a browser does not know takes its whole list with it.
    alone = all(":focus-visible" in each for each in re.sub(r"\(.*?\)", "", text).split(","))
    return [each for each in features if not (alone and each.endswith("focus-visible"))]


def _in_declarations(declarations, within):
    """A property is safe in a browser that understands one of its spellings in the block."""
    unserved, found = {}, {}
    for declaration in declarations:
        prefix, name = PREFIXED.match(declaration.lower_name).groups()
        feature = f"{within or 'css.properties'}.{name}"
        if prefix and entry(spelt := f"css.properties.{declaration.lower_name}"):
            feature, prefix = spelt, None
        assert entry(feature) or name.startswith("--"), f"MDN knows no {declaration.name}"
        values = [_of_value(feature, token) for token in _flat(declaration.value)]
        missing = {each: lacking(each) for each in values if not (prefix and feature in each)}
        missing[feature] = lacking(feature, prefix)
        browsers = set().union(*missing.values())
        # A value with var() is accepted unread, and so overrides the fallback before it.
        unread = name.startswith("--") or "css.types.var" in values
        if unread and any(map(lacking, values)):
            unserved[name] = browsers
        else:
            unserved[name] = unserved.get(name, set(FLOOR)) & browsers
        found[name] = [(declaration.source_line, each) for each in missing if missing[each]]
    for name, browsers in unserved.items():
        yield from found[name] if browsers else ()


def _of_value(feature, token):
    if token.type == "dimension":
        return f"css.types.length.{UNITS.get(token.lower_unit[:2], token.lower_unit)}"
    if token.type == "function":
        return _functions().get(token.lower_name, f"{feature}.{token.lower_name}")
    return f"{feature}.{token.lower_value}" if token.type == "ident" else ""


@cache
def _functions():
    kinds = entry("css.types")
    nested = {name: f"css.types.{kind}.{name}" for kind in kinds for name in kinds[kind]}
    return nested | {kind: f"css.types.{kind}" for kind in kinds}


def _flat(tokens):
    for token in tokens:
        yield token
        yield from _flat(getattr(token, "arguments", None) or getattr(token, "content", []))
