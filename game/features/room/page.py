"""The files of the phones' page. Its own words are put into it, so it has them with no socket."""

import json
from itertools import chain
from pathlib import Path

from game.core.players import AVATARS, FIRST_AVATARS
from game.engine.files import bundled
from game.engine.ui.translation import languages, translator

_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".woff": "font/woff",
    ".webp": "image/webp",
    ".png": "image/png",
}


def page_files() -> dict[str, tuple[Path, str]]:
    """All that is served beside the page, by its address, with its content type."""
    assets = bundled("assets")
    folders = (assets / "phone").iterdir(), (assets / "flags").iterdir()
    paths = chain(*folders, (assets / "emoji").glob("animal-*"))
    served = (path for path in paths if path.suffix in _CONTENT_TYPES)
    return {
        f"/{each.parent.name}/{each.name}": (each, _CONTENT_TYPES[each.suffix]) for each in served
    }


def page_html(accepted: str, fallback: str) -> bytes:
    """In the first language of an Accept-Language header that the game has."""
    wanted = (name.strip()[:2].lower() for name in accepted.split(","))
    t = translator(next((each for each in wanted if each in languages()), fallback))
    words = {
        "language": t.language,
        "who": t("Who are you?"),
        "name": t("Your name"),
        "code": t("Room code"),
        "join": t("Join"),
        "ready": t("I am ready"),
        "points": t("Score"),
        "unreached": t("The host cannot be reached. I keep trying."),
        "away": t("The host is away"),
        "kept": t("Your seat and points are kept. Stay here."),
        "asking": t("Waiting for the host to let you in"),
        "other": t("Use another name"),
        "here": t("Play here"),
        "unsent": t("Your tap did not arrive. Try again."),
    }
    avatars = {avatar: t(AVATARS[avatar]) for avatar in FIRST_AVATARS}
    data = json.dumps({"words": words, "avatars": avatars}).replace("<", "\\u003c")
    html = (bundled("assets") / "phone" / "index.html").read_text("utf-8")
    return html.replace("{words}", data).encode()
