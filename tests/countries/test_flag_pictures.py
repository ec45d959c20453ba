"""The shapes and designs of the built-in flags."""

from itertools import groupby
from math import cos, dist, sin, tau

import pytest
from PIL import Image

from game.engine.files import bundled

FOLDER = bundled("assets") / "flags"
WHITE, BLACK, YELLOW = (255, 255, 255), (0, 0, 0), (255, 255, 0)


def picture(code):
    return Image.open(FOLDER / f"{code}.png").convert("RGBA").convert("RGB")


def runs(pixels, colour):
    """How many separate stretches of a colour a line of pixels crosses."""
    return sum(near for near, _ in groupby(dist(pixel, colour) < 60 for pixel in pixels))


def ring(flag, radius):
    """The pixels on a circle around the centre. The radius is a share of the flag's height."""
    x, y, reach = flag.width / 2, flag.height / 2, radius * flag.height
    turns = (tau * step / 2000 for step in range(2000))
    return [flag.getpixel((int(x + reach * cos(t)), int(y + reach * sin(t)))) for t in turns]


@pytest.mark.parametrize(
    ("code", "height", "width"),
    [
        ("CH", 1, 1),
        ("VA", 1, 1),
        ("NP", 1.21901, 1),
        ("QA", 11, 28),
        ("US", 10, 19),
        ("BE", 13, 15),
        ("SY", 2, 3),
        ("KG", 3, 5),
        ("HN", 1, 2),
        ("FR", 2, 3),
        ("HU", 1, 2),
        ("PE", 2, 3),
        ("CR", 3, 5),
    ],
)
def test_a_flag_has_its_true_proportions(code, height, width):
    flag = picture(code)
    assert flag.height == pytest.approx(flag.width * height / width, abs=1)


def test_only_nepal_has_transparency():
    assert [path.stem for path in FOLDER.iterdir() if Image.open(path).has_transparency_data] == [
        "NP"
    ]


@pytest.mark.parametrize(
    ("code", "stripes"),
    [
        ("SY", [(0, 122, 61), WHITE, BLACK]),
        ("HN", [(24, 195, 223), WHITE, (24, 195, 223)]),
        ("HU", [(212, 53, 22), WHITE, (56, 141, 0)]),
    ],
)
def test_level_stripes_have_todays_colours_out_to_both_edges(code, stripes):
    flag = picture(code)
    for x in (0, flag.width - 1):
        for sixth, colour in zip((1, 3, 5), stripes, strict=True):
            assert dist(flag.getpixel((x, flag.height * sixth // 6)), colour) < 10


def test_syria_has_three_red_stars():
    flag = picture("SY")
    assert (
        runs((flag.getpixel((x, flag.height // 2)) for x in range(flag.width)), (206, 17, 38)) == 3
    )


def test_the_sun_of_kyrgyzstan_is_round_and_its_forty_rays_are_straight():
    flag = picture("KG")
    left, top, right, bottom = flag.getchannel("G").point(lambda green: green > 128).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)
    inner, outer = ring(flag, 0.22), ring(flag, 0.27)
    # A straight ray only narrows, so all that is yellow far out is yellow further in.
    assert all(dist(a, YELLOW) < 128 for a, b in zip(inner, outer, strict=True) if b == YELLOW)
    start = inner.index((255, 0, 0))  # between two rays, or one would be counted twice
    assert runs(inner[start:] + inner[:start], YELLOW) == 40


def test_france_has_the_darker_shades():
    flag = picture("FR")
    assert [flag.getpixel((x, 0)) for x in (0, flag.width - 1)] == [(0, 0, 145), (225, 0, 15)]


@pytest.mark.parametrize(("code", "colours"), [("PE", 2), ("CR", 3)])
def test_a_civil_flag_has_no_arms(code, colours):
    assert len(picture(code).getcolors()) == colours
