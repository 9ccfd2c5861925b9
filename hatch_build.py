"""Puts the templates, the static files and compiled translations into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "omi_site", "catalogues.py")))["compile_stale"]()
        # An editable install reads these from the checkout, where copies would go stale.
        if version != "editable":
            for folder in ("templates", "static"):
                build_data["force_include"][folder] = f"omi_site/bundled/{folder}"
