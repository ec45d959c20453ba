"""Falling back to the system's fonts. The tests make their own, so that any machine will do."""

import pygame
import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from game.engine.gfx import fonts
from game.engine.ui.widget import Weight

# Each letter is a bar of its own height. The first Arabic letter is tall where it begins a word.
HEIGHTS = {"中": 700, "א": 200, "ב": 600, "ب": 100, "م": 300, "क": 200, "ि": 500}


def make_font(path):
    names = {f"u{ord(letter):04x}": height for letter, height in HEIGHTS.items()}
    glyphs = {}
    for name, height in ({".notdef": 50} | names | {"initial": 700}).items():
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        for point in ((0, height), (500, height), (500, 0)):
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict(zip(map(ord, HEIGHTS), names, strict=True)))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupPost()
    joining = "languagesystem arab dflt; feature init { sub u0628 by initial; } init;"
    addOpenTypeFeaturesFromString(builder.font, joining)
    builder.save(path)


@pytest.fixture
def bars(system_font, tmp_path):
    make_font(tmp_path / "bars.ttf")
    system_font(tmp_path / "bars.ttf")


def heights(line):
    """Of the two bars that a line is drawn as, from the left."""
    picture = fonts.render(line, 100, Weight.BOLD, (255, 255, 255))
    columns = (picture.subsurface(x, 0, 1, picture.height) for x in (25, 75))
    return [10 * column.get_bounding_rect(128).height for column in columns]


@pytest.mark.parametrize(
    ("line", "drawn"),
    [("中中", [700, 700]), ("אב", [600, 200]), ("بم", [300, 700]), ("कि", [500, 200])],
    ids=["Chinese", "Hebrew runs leftwards", "Arabic joins", "a Hindi vowel goes first"],
)
def test_other_scripts_are_drawn_in_a_system_font_and_shaped(bars, line, drawn):
    assert (fonts.can_write(line), heights(line)) == (True, drawn)


def test_a_letter_that_no_font_has_cannot_be_written(bars):
    assert [fonts.can_write(line) for line in ("Zoë 中 Київ", "中国")] == [True, False]


def test_a_system_font_that_is_damaged_is_passed_over(system_font, tmp_path):
    (tmp_path / "bad.ttf").write_text("no font")
    system_font(tmp_path / "bad.ttf")
    assert not fonts.can_write("中")


def test_a_name_in_another_script_is_accepted_where_there_is_a_font(play, bars):
    p = play().click("player-button", "add-player-button").do("type 中").click("done-button")
    assert (p.value("player-button"), "notice" in p) == ("中", False)


def test_the_player_is_told_once_that_a_table_has_no_font(play, system_font, tmp_path):
    system_font(None)
    (path := tmp_path / "towns.csv").write_text("Name,Km\n北京,1\nΑθήνα,2\n", "utf-8")
    p = play().set(speech=True).do(f"drop {path}").wait(15_000).click("table-play-button")
    p.click("start-button").wait(9000)
    assert sum("no font for some of these letters" in each for each in p.said) == 1


@pytest.mark.parametrize("weight", Weight)
def test_the_games_font_has_every_letter_that_is_taken_for_usual(weight):
    pygame.font.init()
    usual = [c for c in map(chr, range(0x2300)) if c.isprintable() and fonts.is_usual(c)]
    assert [c for c in usual if not fonts.has_letter(fonts.own_font(weight), c)] == []
