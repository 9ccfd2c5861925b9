"""What the oldest browsers that Omi serves can do, by MDN's compatibility data."""

import json
import re
import subprocess
import tarfile
from functools import cache

from django.conf import settings

from omi_site.locks import exclusive
from tests.servers import program

VERSION = "8.1.9"
FLOOR = {
    "safari": 15,
    "safari_ios": 15,
    "chrome": 90,
    "chrome_android": 90,
    "webview_android": 90,
    "samsunginternet_android": 15,
    "firefox": 115,
    "firefox_android": 115,
}


@cache
def mdn():
    archive = settings.DATA_DIR / f"mdn-browser-compat-data-{VERSION}.tgz"
    with exclusive(settings.DATA_DIR / "mdn.lock"):
        if not archive.exists():
            package = f"@mdn/browser-compat-data@{VERSION}"
            subprocess.run([program("npm", "npm"), "pack", package], cwd=archive.parent, check=True)
    with tarfile.open(archive) as files:
        return json.load(files.extractfile("package/data.json"))


def entry(feature):
    """MDN's entry for a dotted name, or an empty one."""
    found = mdn()
    for key in feature.split("."):
        found = found.get(key, {})
    return found


def lacking(feature, prefix=None):
    """The browsers of the floor that lack a feature. None lack what MDN does not list."""
    support = entry(feature).get("__compat", {}).get("support", {})
    return {name for name in FLOOR.keys() & support if not _has(name, support[name], prefix)}


def _has(browser, statements, prefix):
    def version(text):
        number = re.search(r"\d+(\.\d+)?", text or "")
        return float(number[0]) if number else float("inf")

    return any(
        version(each["version_added"]) <= FLOOR[browser] < version(each.get("version_removed"))
        and each.get("prefix") == prefix
        and not each.keys() & {"flags", "alternative_name"}
        and "any effect" not in str(each.get("notes"))
        for each in (statements if isinstance(statements, list) else [statements])
    )
