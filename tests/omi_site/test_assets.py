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
    files = dict.fromkeys(assets.LIBRARIES, "library()") | {
        "js/table.js": 'import { deal as cards } from "./board/deal.js";\nshow(cards);',
        "js/board/deal.js": "// The deal.\nexport const deal = 1;",
        "css/table.css": '@import "board/cloth.css";\n.table {\n  color: red;\n}',
        "css/board/cloth.css": ".cloth { background: url(../../art/weave.svg); }",
        "art/weave.svg": "<svg/>",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def served(name):
    with staticfiles_storage.open(staticfiles_storage.stored_name(name)) as file:
        return file.read().decode()


def test_a_sheet_is_served_with_its_imports_and_their_pictures(sources):
    assets.collect()
    weave = staticfiles_storage.stored_name("art/weave.svg")
    assert served("css/table.css") == f'.cloth{{background:url("../{weave}")}}.table{{color:red}}'


def test_a_script_is_served_with_its_imports_each_to_run_once(sources):
    assets.collect()
    assert served("js/table.js") == (
        "self.omiModules=self.omiModules||{};"
        'omiModules["js/board/deal.js"]=omiModules["js/board/deal.js"]||'
        "(function(){const deal=1;return{deal};})();"
        'omiModules["js/table.js"]=omiModules["js/table.js"]||(function(){'
        'const{deal:cards}=omiModules["js/board/deal.js"];show(cards);return{};})();'
    )
    assert served(assets.JOINED_LIBRARIES).count("library()") == len(assets.LIBRARIES)


def test_debugging_serves_the_plain_sources(sources, settings):
    assets.collect()
    settings.DEBUG = True
    assert staticfiles_storage.url("js/table.js") == "/static/js/table.js"
    plain = settings.STATIC_ROOT / "js/table.js"
    assert plain.read_text() == (sources / "js/table.js").read_text()


@pytest.mark.parametrize("line", ["export default 1;", "export let a;", 'go(import("./a.js"));'])
def test_a_script_that_cannot_be_joined_is_refused_by_name(sources, line):
    (sources / "js/table.js").write_text(line)
    with pytest.raises(ValueError, match=r"js/table\.js cannot be joined"):
        assets.collect()


def test_changing_a_module_renames_the_modules_that_import_it(sources):
    assets.collect()
    before = staticfiles_storage.url("js/table.js")
    (sources / "js/board/deal.js").write_text("export const deal = 2;")
    assets.collect()
    assert staticfiles_storage.url("js/table.js") != before


def test_unchanged_files_are_not_collected_again(sources, settings):
    assets.collect()
    (settings.STATIC_ROOT / "js/table.js").unlink()
    assets.collect()
    assert not (settings.STATIC_ROOT / "js/table.js").exists()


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
