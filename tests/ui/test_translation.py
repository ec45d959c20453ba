"""The catalogues, and the formats of each language."""

import errno
import json
import re
from datetime import date

import pytest
from fontTools.ttLib import TTFont

from game.countries.builtin import built_in
from game.files import bundled
from game.storage.savefile import not_saving
from game.ui.translation import languages, translator
from tools.assets.make_locales import LOCALES, cldr_data, compiled, read_catalogue, source_texts

TRANSLATED = [language for language in languages() if language != "en"]


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


@pytest.fixture(scope="module")
def texts():
    return [(message.id, message.context) for message in source_texts() if message.id]


def test_there_are_eight_languages():
    assert languages() == ("de", "en", "es", "fr", "it", "pt", "ro", "uk")


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_with_the_same_placeholders(texts, language):
    catalogue = read_catalogue(language)
    assert {(message.id, message.context) for message in catalogue if message.id} == set(texts)
    for message in (catalogue.get(text, context) for text, context in texts):
        wanted = set(re.findall(r"\{.*?\}", forms(message.id)[-1]))
        assert not message.fuzzy
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1)
        for form in forms(message.string):
            assert form, message.id
            assert set(re.findall(r"\{.*?\}", form)) == wanted, message.id
    assert (LOCALES / f"{language}.mo").read_bytes() == compiled(catalogue), (
        "run tools.assets.make_locales"
    )


@pytest.mark.parametrize("weight", ["regular", "bold"])
def test_the_font_has_every_character(texts, weight):
    written = [
        *(text for text, _ in texts),
        *(country.name for country in built_in().countries),
        "×÷≤≥·…%_",
    ]
    for language in languages():
        written.append(json.dumps(cldr_data(language), ensure_ascii=False))
    for language in TRANSLATED:
        written += [message.string for message in read_catalogue(language) if message.id]
    needed = {c for text in written for form in forms(text) for c in form + form.upper()}
    font = TTFont(bundled("assets") / "fonts" / f"nunito-{weight}.ttf").getBestCmap()
    assert {character for character in needed if ord(character) not in font} == set()


def test_plurals_numbers_dates_and_country_names():
    german, romanian, ukrainian = (translator(language) for language in ("de", "ro", "uk"))
    assert [ukrainian.plural("{n} move", "{n} moves", n) for n in (21, 23, 11)] == [
        "21 хід",
        "23 ходи",
        "11 ходів",
    ]
    assert [romanian.plural("{n} move", "{n} moves", n) for n in (1, 19, 20)] == [
        "1 mutare",
        "19 mutări",
        "20 de mutări",
    ]
    assert (german.number(19036031.5, 1), german.date(date(2027, 3, 1))) == (
        "19.036.031,5",
        "1. März 2027",
    )
    assert german.country("Romania") == "Rumänien"


@pytest.mark.parametrize(
    ("system", "quit"), [("fr_CA.UTF-8", "Quitter"), ("ja:it", "Esci"), ("C", "Quit")]
)
def test_the_systems_language_is_the_default(play, monkeypatch, system, quit):
    monkeypatch.setenv("LANGUAGE", system)
    assert play()["quit-button"]["text"] == quit


@pytest.mark.parametrize(
    ("figure", "spoken"),
    [
        (764, "760"),
        (38_631, "39000"),
        (999_000, "1 million"),
        (5_349_000, "5.3 million"),
        (19_036_031, "19 million"),
        (1_408_000_000, "1.4 billion"),
    ],
)
def test_a_figure_is_rounded_for_speech(figure, spoken):
    assert translator("en").rounded(figure) == spoken


def test_the_reason_in_an_error_message_is_translated():
    problem = not_saving(OSError(errno.ENOSPC, "No space left on device"))
    assert "the disk is full" in str(problem)
    assert not {"disk", "space"} & set(re.findall(r"\w+", translator("de").problem(problem)))
