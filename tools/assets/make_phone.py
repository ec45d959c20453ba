"""Make the small font and avatars of the phones' page, so that it loads quickly."""

from fontTools import subset
from PIL import Image

from game.core.players import FIRST_AVATARS
from tools.sources import ASSETS

FOLDER, SIDE = ASSETS / "phone", 160
# Latin with its accents, Cyrillic, and punctuation.
LETTERS = "20-17F,218-21B,400-45F,490-491,2013-2026"


def main() -> None:
    font, small = ASSETS / "fonts" / "nunito-black.ttf", FOLDER / "nunito.woff"
    subset.main(
        [
            str(font),
            f"--unicodes={LETTERS}",
            "--flavor=woff",
            "--no-hinting",
            f"--output-file={small}",
        ]
    )
    for avatar in (*FIRST_AVATARS, "crown"):
        picture = Image.open(ASSETS / "emoji" / f"{avatar}.webp")
        picture.resize((SIDE, SIDE), Image.LANCZOS).save(FOLDER / f"{avatar}.webp", quality=85)


if __name__ == "__main__":
    main()
