"""Render the Fluent Emoji under assets/emoji. Needs npm and the `assets` group."""

from functools import cache

from PIL import Image

from game.core.players import AVATARS
from game.engine.gfx.sprites import SMALL_EMOJI
from tools.assets.make_art import render
from tools.sources import ASSETS, npm_package, read_json

FOLDER = ASSETS / "emoji"
# An avatar is shown far larger than any other picture.
SIDE, AVATAR_SIDE = 256, 512
# The package's names for the avatars, where they are not ours.
AVATAR_NAMES = {
    "monkey": "monkey-face",
    "rabbit": "rabbit-face",
    "squirrel": "chipmunk",
    "dragon": "dragon-face",
}
# Our name for each other picture, and the package's.
PICTURES = {
    "robot": "robot",
    "snail": "snail",
    "dog": "dog",
    "cat": "cat",
    "hare": "rabbit",
    "eagle": "eagle",
    "fire": "fire",
    "heart": "red-heart",
    "crown": "crown",
    "trophy": "trophy",
    "party": "party-popper",
    "map": "world-map",
    "globe": "globe-showing-europe-africa",
    "scales": "balance-scale",
    "seedling": "seedling",
    "school": "graduation-cap",
    "bolt": "high-voltage",
    "stopwatch": "stopwatch",
    "finger": "backhand-index-pointing-up",
    "hand": "raised-hand",
    "swords": "crossed-swords",
    "pad": "video-game",
    "target": "bullseye",
    "drum": "drum",
    "steps": "bar-chart",
    "eyes": "eyes",
    "tornado": "tornado",
    "screen": "desktop-computer",
    "lock": "locked",
    "phone": "mobile-phone",
    "castle": "castle",
    "palm": "palm-tree",
    "mountain": "mount-fuji",
    "cactus": "cactus",
    "shell": "spiral-shell",
    "rainbow": "rainbow",
    "rocket": "rocket",
}
# The package has no licence file to copy.
NOTICE = """\
The animals and the other small pictures are Fluent Emoji, from @iconify-json/fluent-emoji 1.2.7.

MIT License

Copyright (c) Microsoft Corporation.

"""


@cache
def icons() -> dict[str, dict[str, str]]:
    return read_json(npm_package("@iconify-json/fluent-emoji", "1.2.7") / "icons.json")["icons"]


def save_emoji(name: str, theirs: str, side: int = SIDE) -> None:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{icons()[theirs]["body"]}'
    render(f"{svg}</svg>", side).save(FOLDER / f"{name}.webp", quality=88, method=6)
    save_small(name)


def save_small(name: str) -> None:
    (FOLDER / "small").mkdir(exist_ok=True)
    with Image.open(FOLDER / f"{name}.webp") as picture:
        small = picture.resize((SMALL_EMOJI, SMALL_EMOJI), Image.Resampling.LANCZOS)
    small.save(FOLDER / "small" / f"{name}.webp", quality=82, method=6)


def main() -> None:
    avatars = {name: AVATAR_NAMES.get(name, name) for name in AVATARS}
    FOLDER.mkdir(exist_ok=True)
    for name, theirs in (PICTURES | avatars).items():
        save_emoji(name, theirs, AVATAR_SIDE if name in avatars else SIDE)
    terms = (ASSETS / "licences" / "flag-icons.txt").read_text("utf-8")  # the same licence
    notice = NOTICE + terms[terms.index("Permission is hereby granted") :]
    (ASSETS / "licences" / "Fluent Emoji.txt").write_text(notice, "utf-8")


if __name__ == "__main__":
    main()
