import os

import pytest
from babel.support import Translations
from django.contrib.staticfiles.storage import staticfiles_storage

from omi_site import assets, catalogues


@pytest.fixture
def sources(settings, tmp_path):
    folder = tmp_path / "sources"
    folder.mkdir()
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = {"staticfiles": {"BACKEND": "omi_site.assets.HashedStorage"}}
    (folder / "table.js").write_text('import { deal } from "./deal.js";')
    (folder / "deal.js").write_text("export const deal = 1;")
    return folder


def test_changing_a_module_renames_the_modules_that_import_it(sources):
    assets.collect()
    before = staticfiles_storage.url("table.js")
    (sources / "deal.js").write_text("export const deal = 2;")
    assets.collect()
    assert staticfiles_storage.url("table.js") != before
    with staticfiles_storage.open(staticfiles_storage.stored_name("table.js")) as table:
        assert staticfiles_storage.stored_name("deal.js").encode() in table.read()


def test_unchanged_files_are_not_collected_again(sources, settings):
    assets.collect()
    (settings.STATIC_ROOT / "deal.js").unlink()
    assets.collect()
    assert not (settings.STATIC_ROOT / "deal.js").exists()


def test_a_missing_file_does_not_break_the_page_that_names_it(sources):
    assets.collect()
    assert staticfiles_storage.url("gone.svg") == "/static/gone.svg"


def test_an_edited_catalogue_is_compiled_again(tmp_path):
    source = tmp_path / "si" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    for word in ("කැට", "තුරුම්පු"):
        source.write_text(f'msgid "trump"\nmsgstr "{word}"\n', encoding="utf-8")
        catalogues.compile_stale(tmp_path)
        with source.with_suffix(".mo").open("rb") as compiled:
            assert Translations(compiled).gettext("trump") == word
        os.utime(source.with_suffix(".mo"), (0, 0))
