"""The data of the animal, capital and outline decks."""

from itertools import combinations

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from tools.assets.make_outlines import ALIKE, PIXELS, overlap, silhouette
from tools.sources import ASSETS, DATA, LANGUAGES, built_in_countries, read_json

ANIMALS, CAPITALS, OUTLINES = (
    read_json(DATA / f"{name}.json") for name in ("animals", "capitals", "outlines")
)
REGIONS = {country["code"]: country["region"] for country in built_in_countries()}


def test_every_animal_has_a_picture():
    assert len(ANIMALS) >= 36
    for animal in ANIMALS:
        with Image.open(ASSETS / "emoji" / f"animal-{animal}.webp") as picture:
            assert picture.size == (256, 256)


@pytest.mark.parametrize("deck", [ANIMALS, CAPITALS], ids=["animals", "capitals"])
def test_each_language_has_a_different_name_for_every_card(deck):
    assert all(tuple(names) == LANGUAGES and all(names.values()) for names in deck.values())
    for language in LANGUAGES:
        assert len({names[language].casefold() for names in deck.values()}) == len(deck)


@pytest.mark.parametrize("weight", ["regular", "bold", "black"])
def test_every_letter_is_in_the_font(weight):
    font = TTFont(ASSETS / "fonts" / f"nunito-{weight}.ttf").getBestCmap()
    text = "".join(name for names in (ANIMALS | CAPITALS).values() for name in names.values())
    assert not {letter for letter in text if ord(letter) not in font}


def test_known_capitals_are_right():
    english = [CAPITALS[code]["en"] for code in ("FR", "AU", "TR", "NG")]
    assert english == ["Paris", "Canberra", "Ankara", "Abuja"]
    assert (CAPITALS["AT"]["de"], CAPITALS["UA"]["uk"]) == ("Wien", "Київ")


def test_only_countries_with_one_plain_capital_have_a_card():
    assert CAPITALS.keys() <= REGIONS.keys()
    assert not CAPITALS.keys() & {"ZA", "BO", "IL", "PS", "LK", "SZ", "NR", "YE", "ID", "GQ", "SG"}


def test_outlines_are_centred_in_the_square_and_fill_a_fair_part_of_it():
    for code, polygons in OUTLINES.items():
        numbers = [number for polygon in polygons for number in polygon]
        assert all(len(polygon) >= 6 and len(polygon) % 2 == 0 for polygon in polygons), code
        assert all(isinstance(number, int) for number in numbers), code
        assert (min(numbers), max(numbers)) == (0, 1000), code
        for axis in (numbers[0::2], numbers[1::2]):
            assert abs(min(axis) + max(axis) - 1000) <= 1, code
        assert silhouette(polygons).bit_count() >= 0.05 * PIXELS**2, code


def test_no_two_outlines_are_alike():
    pixels = {code: silhouette(polygons) for code, polygons in OUTLINES.items()}
    assert not [
        (a, b) for a, b in combinations(pixels, 2) if overlap(pixels[a], pixels[b]) >= ALIKE
    ]


@pytest.mark.parametrize("deck", [CAPITALS, OUTLINES], ids=["capitals", "outlines"])
@pytest.mark.parametrize("region", ["africa", "americas", "asia", "europe"])
def test_each_large_region_has_enough_cards(deck, region):
    assert sum(REGIONS[code] == region for code in deck) >= 18
