"""The catalogues are whole, and a language changes words alone."""

import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from harness import ROOT, program

LANGUAGES = {"de": 2, "zh_CN": 1}  # With their numbers of plural forms.


def messages(path):
    return {
        (message.findtext("source"), message.findtext("comment")): message
        for message in ElementTree.parse(path).iter("message")
    }


def forms(message):
    translation = message.find("translation")
    assert translation.get("type") is None, message.findtext("source")
    return [form.text or "" for form in list(translation) or [translation]]


def fixed_parts(text):
    return set(re.findall(r"%L?[\dn]|(?<![A-Za-z-])--[a-z][a-z0-9-]*[a-z0-9]", text))


@pytest.fixture(scope="module")
def texts():
    """Those that the build found in the source."""
    return messages(Path(program("lakehand")).parent.parent / "translations" / "texts.ts")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_with_its_placeholders_and_flags(texts, language):
    path = ROOT / "translations" / f"lakehand_{language}.ts"
    catalogue = messages(path)
    assert "is model-translated" in catalogue["%1 (model-translated)", None].findtext("translatorcomment")
    assert sorted(catalogue.keys() ^ texts.keys(), key=str) == [], "Build update-translations, and translate."
    for (source, _), message in catalogue.items():
        assert len(forms(message)) == (LANGUAGES[language] if message.get("numerus") else 1), source
        for form in forms(message):
            assert form and fixed_parts(form) == fixed_parts(source), source


def test_every_english_plural_is_resolved(texts):
    english = messages(ROOT / "translations" / "lakehand_en.ts")
    assert english.keys() == {key for key, message in texts.items() if message.get("numerus")}
    assert [form for message in english.values() for form in forms(message) if not form or "(s)" in form] == []


@pytest.mark.parametrize(("language", "rows"), [("de", "50.000 Zeilen"), ("zh_CN", "50,000 行"), ("en", "50000 rows")])
def test_words_plurals_and_numbers_follow_the_language(lake, language, rows):
    assert rows in lake.run("sample", env={"LAKEHAND_LANGUAGE": language}).stdout


def test_the_systems_language_changes_nothing_that_a_script_reads(lake):
    german = {"LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"}
    assert "There is no job" in lake.run("job", "--show", "x", code=1, env=german).stderr
    assert "There is no job" in lake.error("job", "--show", "x", "--json", env={"LAKEHAND_LANGUAGE": "de"})


def test_a_sync_in_one_language_is_in_sync_in_another(lake, pg, hive, space):
    pg.run("CREATE TABLE t (id int, p int); COMMENT ON COLUMN t.id IS 'a key'; INSERT INTO t VALUES (1, 1000)")
    flags = ["--table", "t", "--dataset", f"{space}.t", "--partition-by", "p", "--sync-to", "hive"]
    lake.run("import", *pg.source, *flags, env={"LAKEHAND_LANGUAGE": "zh_CN"})
    assert lake.json("sync", "--dataset", f"{space}.t", "--catalog", "hive", "--dry-run")["changes"] == []


def test_odbc_decimals_ignore_a_decimal_comma(lake, pg, tmp_path):
    # A locale of only numbers, so that the test needs none installed.
    (tmp_path / "comma").write_text('LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n')
    subprocess.run(["localedef", "-c", "-i", tmp_path / "comma", tmp_path / "de_DE"], capture_output=True, check=False)
    comma = {"LOCPATH": str(tmp_path), "LC_ALL": "", "LANG": "C.UTF-8", "LC_NUMERIC": "de_DE"}
    assert subprocess.check_output(["locale", "decimal_point"], env={**lake.env, **comma}, text=True) == ",\n"
    pg.run("CREATE TABLE t AS SELECT 12.34::numeric(6,2) AS price")
    lake.run("import", *pg.odbc_sign_in, "--as-parquetfile", "--table", "t", "-m", "1", env=comma)
    pg.assert_equals(lake.read("t"), "SELECT * FROM t")
