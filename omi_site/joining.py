"""Joins a style sheet or a script with all that it imports, so that it costs one request."""

import json
import posixpath
import re
from collections.abc import Callable, Iterator

from rcssmin import cssmin
from rjsmin import jsmin

Read = Callable[[str], str]

SHEET_IMPORT = re.compile(r'^@import (?:url\()?"(?P<path>[^"]+)"\)?;', re.M)
RELATIVE_URL = re.compile(r"""url\(["']?(?P<path>\.[^"')]+)["']?\)""")
SCRIPT_IMPORT = re.compile(r'^import (?:(?P<names>\{[^}]*\}) from )?"(?P<path>[^"]+)";', re.M)
EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) (\w+))", re.M)
OTHER_MODULE_SYNTAX = re.compile(r"^(?:import|export)\b.*|.*\bimport[(.].*", re.M)


def join_sheet(entry: str, read: Read) -> str:
    def part(name: str) -> str:
        def rebased(url: re.Match[str]) -> str:
            return f"url({posixpath.relpath(_beside(name, url), posixpath.dirname(entry))})"

        return RELATIVE_URL.sub(rebased, SHEET_IMPORT.sub("", read(name)))

    return str(cssmin("".join(map(part, _in_order(entry, SHEET_IMPORT, read, set())))))


def join_script(entry: str, read: Read) -> str:
    """Join a script. Modules are kept by name, so one that two scripts import still runs once."""

    def part(name: str) -> str:
        def binding(imported: re.Match[str]) -> str:
            names = (imported["names"] or "{}").replace(" as ", ":")
            return f"const {names} = omiModules[{json.dumps(_beside(name, imported))}];"

        source = read(name)
        body = EXPORT.sub("", SCRIPT_IMPORT.sub(binding, source))
        if unknown := OTHER_MODULE_SYNTAX.search(body):
            raise ValueError(
                f"{name} cannot be joined. Use named imports and exports: {unknown[0]}"
            )
        exports = ",".join(EXPORT.findall(source))
        kept = f"omiModules[{json.dumps(name)}]"
        return f"{kept} = {kept} || (function () {{{body}\nreturn {{{exports}}};}})();"

    parts = map(part, _in_order(entry, SCRIPT_IMPORT, read, set()))
    # What is added here is ES5, for the sake of the script that tells a browser it is too old.
    return str(jsmin("self.omiModules = self.omiModules || {};" + "".join(parts)))


def _in_order(name: str, imports: re.Pattern[str], read: Read, seen: set[str]) -> Iterator[str]:
    """Each file once, after those that it imports."""
    if name not in seen:
        seen.add(name)
        for imported in imports.finditer(read(name)):
            yield from _in_order(_beside(name, imported), imports, read, seen)
        yield name


def _beside(name: str, reference: re.Match[str]) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), reference["path"]))
