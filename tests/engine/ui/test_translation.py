"""The catalogues, and the formats of each language."""

import ast
import errno
import json
import re
from datetime import date

import pytest
from fontTools.ttLib import TTFont

from game.countries.builtin import built_in
from game.engine.files import bundled
from game.engine.ui.translation import languages, translator
from game.storage.sqlite_files import not_saving
from tools.assets.make_locales import (
    KEYWORDS,
    LOCALES,
    cldr_data,
    compiled,
    note_key,
    read_catalogue,
    read_notes,
    source_texts,
)
from tools.sources import ROOT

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


def test_every_text_has_a_note_and_no_note_is_left_over():
    keys = {note_key(message) for message in source_texts() if message.id}
    assert set(read_notes()) == keys, "edit tools/assets/translator_notes.toml"


def test_a_note_explains_every_placeholder():
    for key, note in read_notes().items():
        assert note.strip(), key
        assert all(placeholder in note for placeholder in re.findall(r"\{.*?\}", key)), key


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogues_carry_the_notes(language):
    def unwrapped(lines):
        return re.sub(r"\s", "", "".join(lines))

    carried = {note_key(m): unwrapped(m.auto_comments) for m in read_catalogue(language) if m.id}
    notes = {key: unwrapped([note]) for key, note in read_notes().items()}
    assert carried == notes, "run tools.assets.make_locales"


def is_written_out(argument):
    if isinstance(argument, ast.IfExp):
        return is_written_out(argument.body) or is_written_out(argument.orelse)
    return isinstance(argument, ast.Constant | ast.JoinedStr)


def lines_with_hidden_texts(source):
    """A call such as `t(mode.name)` hides nothing, since its text is marked where it is written."""
    return {
        call.lineno
        for f_string in ast.walk(ast.parse(source))
        if isinstance(f_string, ast.JoinedStr)
        for call in ast.walk(f_string)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).rpartition(".")[2] in KEYWORDS
        and any(map(is_written_out, call.args))
    }


@pytest.mark.parametrize(
    ("call", "is_hidden"),
    [
        ("t('Moves')", True),
        ("N_('Moves')", True),
        ("self.t('Yes' if won else 'No').upper()", True),
        ("t.plural('{n} move', '{n} moves', n)", True),
        ("t.in_context('start a round', 'Play')", True),
        ("t(NAMES['up'])", False),
        ("t.number(mean, 1)", False),
    ],
)
def test_a_text_inside_an_f_string_is_noticed(call, is_hidden):
    assert bool(lines_with_hidden_texts(f'f"{{{call}}}."')) == is_hidden


def test_no_text_hides_inside_an_f_string():
    hidden = [
        f"{path.relative_to(ROOT).as_posix()}:{line}"
        for path in sorted((ROOT / "game").rglob("*.py"))
        for line in sorted(lines_with_hidden_texts(path.read_text("utf-8")))
    ]
    assert not hidden, "the extractor misses these texts, so translate them before the f-string"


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
        (764, "764"),
        (38_631, "38,631"),
        (999_000, "999,000"),
        (5_349_000, "5.3 million"),
        (19_036_031, "19 million"),
        (1_408_000_000, "1.4 billion"),
    ],
)
def test_a_figure_of_a_million_or_more_is_rounded(figure, spoken):
    assert translator("en").rounded(figure) == spoken


def test_the_reason_in_an_error_message_is_translated():
    problem = not_saving(OSError(errno.ENOSPC, "No space left on device"))
    assert "the disk is full" in str(problem)
    assert not {"disk", "space"} & set(re.findall(r"\w+", translator("de").problem(problem)))


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("de", "Afghanistan,Ägypten,Albanien,Australien,Oman,Österreich,Pakistan"),
        ("fr", "Égypte,Émirats,Espagne,États-Unis,Îles Salomon,Inde"),
        ("es", "nube,Nuria,Ñandú,Omán"),
        ("ro", "Azi,Ăla,Ână,Iza,Înot,Suedia,Ștefan,Turcia,Țara"),
        ("uk", "Гана,Гуам,Ґрунт,Данія,Есватіні,Єгипет,Замбія,Индик,Ірак,Їжак,Йорданія,Кенія"),
        ("en", "anna,Bo,Łukasz,Maja,Øyvind,Per"),
    ],
)
def test_names_sort_as_in_the_languages_dictionary(language, names):
    backwards = names.split(",")[::-1]
    assert ",".join(sorted(backwards, key=translator(language).sort_key)) == names


@pytest.mark.parametrize(
    ("language", "text", "translated"),
    [
        ("de", "Known", "Gelernt"),
        ("de", "Learning", "Wird gelernt"),
        ("de", "Challenge code: {code}", "Spielcode: {code}"),
        ("es", "Known", "Conocido"),
        ("es", "Versus", "Cara a cara"),
        ("fr", "Versus", "Face-à-face"),
        ("fr", "Pad lost", "Manette déconnectée"),
        ("uk", "Standard timing", "Звичайний темп"),
    ],
)
def test_a_corrected_translation_stays(language, text, translated):
    assert translator(language).catalogue.gettext(text) == translated


@pytest.mark.parametrize("language", languages())
def test_versus_and_the_duel_have_different_names(language):
    assert translator(language)("Versus") != translator(language)("Duel")


def test_french_has_a_space_before_every_colon_and_the_proper_name_of_its_income():
    french = " ".join(f for each in read_catalogue("fr") if each.id for f in forms(each.string))
    assert re.findall(r"\S+:", french) == []
    assert "PIB à parité de pouvoir d’achat" in french
    assert translator("fr").labelled("Année", 2021).split() == ["Année", ":", "2021"]


@pytest.mark.parametrize("language", sorted({*languages()} - {"en", "uk"}))
def test_no_text_has_strayed_into_another_languages_catalogue(language):
    texts = (text for each in read_catalogue(language) if each.id for text in forms(each.string))
    assert [text for text in texts if re.search("[а-я]", text)] == []
