"""Bring assets/locales up to date: each catalogue with the source, and its .mo and CLDR data."""

import io
import re
import tomllib
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.countries.builtin import read_json
from tools.assets.make_countries import country_name
from tools.sources import ASSETS, ROOT, built_in_countries, write_lines

LOCALES = ASSETS / "locales"
NOTES = Path(__file__).with_name("translator_notes.toml")
KEYWORDS = {"t": None, "N_": None, "Nn_": (1, 1), "plural": (1, 2), "in_context": ((1, "c"), 2)}
KEYWORDS |= {"ngettext": (1, 2), "npgettext": ((1, "c"), 2, 3)}


def read_notes() -> dict[str, str]:
    return tomllib.loads(NOTES.read_text("utf-8"))


def note_key(message: Message) -> str:
    text = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}|{text}" if message.context else text


def source_texts() -> Catalog:
    texts = Catalog()
    for file, _, text, _, context in extract_from_dir(ROOT / "game", keywords=KEYWORDS):
        texts.add(text, context=context, locations=[(f"game/{Path(file).as_posix()}", None)])
    for stop in read_json("tour"):
        texts.add(stop["title"], locations=[("data/tour.json", None)])
    return texts


def add_notes(texts: Catalog) -> None:
    """Give each text its note as a `#.` comment, and name the texts and notes that are unpaired."""
    notes = read_notes()
    for message in (message for message in texts if message.id):
        if note := notes.pop(note_key(message), ""):
            message.auto_comments = [note]
        else:
            print(f'{NOTES.name}: add a note for "{note_key(message)}"')
    for key in notes:
        print(f'{NOTES.name}: remove the note for "{key}"')


def read_catalogue(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file, language)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def update_catalogue(language: str, texts: Catalog) -> None:
    catalogue = read_catalogue(language)
    catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    with (LOCALES / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, sort_by_file=True)
    (LOCALES / f"{language}.mo").write_bytes(compiled(read_catalogue(language)))
    missing = sum(not all(m.string if m.pluralizable else [m.string]) for m in catalogue if m.id)
    print(f"{language}: {missing} texts to translate")


def cldr_data(language: str) -> dict[str, object]:
    """The few facts that the game needs, since Babel itself is too large to ship."""
    locale = Locale(language)
    symbols, fields = locale.number_symbols["latn"], {"d": "{day}", "M": "{month}", "y": "{year}"}
    pattern = locale.datetime_skeletons["yMMMd"].pattern
    date = re.sub(r"'([^']*)'|([dMy])\2*", lambda found: found[1] or fields[found[2]], pattern)
    names = {c["name"]: country_name(locale, c["code"]) for c in built_in_countries()}
    months = locale.months["stand-alone"]["wide"]
    return {
        "name": str(locale.display_name).capitalize(),
        # The font has no narrow no-break space.
        "group": symbols["group"].replace("\u202f", "\xa0"),
        "decimal": symbols["decimal"],
        "date": date.replace("\u202f", "\xa0"),
        "months": [locale.months["format"]["abbreviated"][month] for month in range(1, 13)],
        "whole_months": [months[month].capitalize() for month in range(1, 13)],
        "weekdays": [locale.days["stand-alone"]["narrow"][day] for day in range(7)],
        "first_weekday": locale.first_week_day,
        "countries": {english: name for english, name in names.items() if name != english},
    }


def main() -> None:
    texts = source_texts()
    add_notes(texts)
    translated = sorted(path.stem for path in LOCALES.glob("*.po"))
    for language in translated:
        update_catalogue(language, texts)
    for language in ("en", *translated):
        write_lines(LOCALES / f"{language}.json", cldr_data(language))


if __name__ == "__main__":
    main()
