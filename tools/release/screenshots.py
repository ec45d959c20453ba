"""Remakes the pictures in docs/, or with --all saves every screen to look through."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from tests.support.harness import InProcess, started
from tests.support.player import Screen
from tests.support.screen_walk import screen_walk
from tools.sources import ROOT

SHEET = ("menu", "reflex", "higher-lower", "match", "tour-20", "reflex-win")
FRAME_MS, FILM_SIZE = 50, (854, 480)
OPTIONS = ("--seed", "tour", "--flags", "offline")


def picture(p: InProcess) -> Image.Image:
    surface = p.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def stills(home: Path, *options: str) -> Iterator[tuple[str, Image.Image]]:
    with started(home, *OPTIONS, *options) as p:
        for name in screen_walk(p, settle_ms=300):
            p.wait(1500 * (name in ("reflex-win", "tour-20", "menu")))  # until the finale is over
            yield name, picture(p)


def film(home: Path) -> list[Image.Image]:
    """Real play, with a frame taken whenever the player waits."""
    frames = []
    with started(home, *OPTIONS, "--language", "en", "--size", "{}x{}".format(*FILM_SIZE)) as p:

        def filming(command: str) -> Screen:
            verb, argument = command.split()
            if verb == "click" and argument != "circle":
                p.driver.do(f"move {argument}")
                filming("wait 250")
            if verb != "wait":
                return p.driver.do(command)
            for _ in range(max(1, int(argument) // FRAME_MS)):
                screen = p.driver.do(f"wait {FRAME_MS}")
                frames.append(picture(p))
            return screen

        p.send = filming
        p.wait(700).click("menu-reflex", "start-button").play_reflex(200, 8).wait(1100)
        p.click("menu-button", "menu-higher-lower", "start-button")
        for _ in range(2):
            p.wait(700).answer().wait(1100)
        p.click("menu-button", "menu-match").play_match(pairs=2).wait(900)
    return frames


def make_docs(scratch: Path) -> None:
    shots = {n: shot for n, shot in stills(scratch / "stills", "--language", "en") if n in SHEET}
    sheet = Image.new("RGB", (2 * 800 + 8, 3 * 450 + 16))
    for place, name in enumerate(SHEET):
        small = shots[name].resize((800, 450), Image.Resampling.LANCZOS)
        sheet.paste(small, (place % 2 * 808, place // 2 * 458))
    sheet.save(ROOT / "docs" / "screens.png", optimize=True)
    first, *rest = film(scratch / "film")
    options = {"duration": FRAME_MS, "loop": 0, "lossless": True, "method": 2}
    first.save(ROOT / "docs" / "play.webp", save_all=True, append_images=rest, **options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="other options go to the game")
    args, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        if args.all is None:
            return make_docs(Path(scratch))
        args.all.mkdir(parents=True, exist_ok=True)
        for number, (name, shot) in enumerate(stills(Path(scratch), *options)):
            shot.save(args.all / f"{number:02}-{name}.png")
    return None


if __name__ == "__main__":
    main()
