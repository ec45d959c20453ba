"""Who made what is inside, and each licence in full."""

import re
from functools import lru_cache, partial
from pathlib import Path

from game import __version__
from game.core.text import printable
from game.files import bundled
from game.scenes.page import MARGIN, Page
from game.services import Services
from game.ui.layout import Column, Flow, Node, Sized
from game.ui.scene import Push
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.widgets.buttons import button
from game.widgets.paging import LongList
from game.widgets.text import note, text

LETTER_WIDTH = 9.6


class CreditsScene(Page):
    """The credits, and a button for each licence in assets/licences."""

    name = "credits"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        found = (bundled("assets") / "licences").glob("*.txt")
        self.licences = sorted(found, key=lambda path: path.stem.lower())

    def read(self, path: Path) -> Push:
        return Push(LicenceScene(self.services, path))

    def view(self, viewport: Viewport) -> Node:
        t = self.t
        credits = {
            t("Font"): "Nunito · The Nunito Project Authors · OFL 1.1",
            t("Flags"): "svg-country-flags · Wikipedia · flag-icons · Panayiotis Lipiridis · MIT",
            t("Populations"): "Country State City · ODbL 1.0 · CIA World Factbook",
            t("Areas and incomes"): "World Countries · ODbL 1.0 · CIA World Factbook",
            t("Map"): "Natural Earth · Visionscarto · BSD 3-Clause",
            t("Country names"): "Unicode CLDR · Unicode License",
        }
        rows: list[Node] = [
            Column(
                text(f"credit-{i}", what, bold=True, tone=Tone.ACCENT),
                text(f"credit-{i}-to", who, 18),
                gap=0,
            )
            for i, (what, who) in enumerate(credits.items())
        ]
        rows.append(note("translations", t("The translations were made by a language model.")))
        rows.append(text("licences", t("Licenses"), bold=True, tone=Tone.ACCENT))
        buttons = [
            button(f"licence-{i}", p.stem, partial(self.read, p))
            for i, p in enumerate(self.licences)
        ]
        across = max(1, int(viewport.width / viewport.text_scale / 230))
        rows += [Flow(*buttons[i : i + across]) for i in range(0, len(buttons), across)]
        header = self.plain_header(
            viewport, t("Credits"), note("version", f"Wits Arcade {__version__}")
        )
        return self.page(viewport, header, self.paged("credits", *rows, gap=12))


class LicenceScene(Page):
    """The text of one licence."""

    name = "licence"

    def __init__(self, services: Services, path: Path) -> None:
        super().__init__(services)
        self.title = path.stem
        self.paragraphs = tuple(
            map(printable, re.split(r"\n\s*\n", path.read_text("utf-8", "replace")))
        )

    def view(self, viewport: Viewport) -> Node:
        width = min(900 * viewport.text_scale, viewport.width - 2 * MARGIN[0])
        lines = wrapped(self.paragraphs, int(width / viewport.text_scale / LETTER_WIDTH))

        def line(i: int) -> Node:
            return Sized(
                text(f"terms-{i}", lines[i], 18, align=0, rows=1),
                min_height=24 * viewport.text_scale,
            )

        body = Sized(
            LongList("terms", self.open_pages, self.t, count=len(lines), row=line, gap=0), width
        )
        return self.page(viewport, self.plain_header(viewport, self.title), body)


@lru_cache(maxsize=1)
def wrapped(paragraphs: tuple[str, ...], letters: int) -> list[str]:
    """By counting letters, since measuring a whole licence would freeze the window."""
    line = re.compile(rf"(\S.{{0,{letters}}}(?= |$)|\S{{{letters}}})")
    return [row for paragraph in paragraphs if paragraph for row in (*line.findall(paragraph), "")]
