"""Who made what is inside, and each licence in full."""

import re
from functools import lru_cache, partial
from pathlib import Path

from game import __version__
from game.core.text import printable
from game.screens.page import MARGIN, Page
from game.screens.services import Services
from game.shell.paths import bundled
from game.ui.frame import Frame
from game.ui.layout import Column, Flow, Node, Sized
from game.ui.parts import Ledger, button, note, text
from game.ui.scene import Push

LETTER_WIDTH = 9.6


class CreditsScene(Page):
    name = "credits"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        found = (bundled("assets") / "licences").glob("*.txt")
        self.licences = sorted(found, key=lambda path: path.stem.lower())

    def read(self, path: Path) -> Push:
        return Push(LicenceScene(self.services, path))

    def view(self, frame: Frame) -> Node:
        t = self.t
        credits = {
            t("Font"): "Nunito · The Nunito Project Authors · OFL 1.1",
            t("Flags"): "flag-icons · Panayiotis Lipiridis · MIT",
            t("Populations"): "Country State City · ODbL 1.0 · CIA World Factbook",
            t("Map"): "Natural Earth · world-atlas · Michael Bostock · ISC",
            t("Country names"): "Unicode CLDR · Unicode License",
        }
        rows: list[Node] = [
            Column(
                text(f"credit-{i}", what, bold=True, tone="accent"),
                text(f"credit-{i}-to", who, 18),
                gap=0,
            )
            for i, (what, who) in enumerate(credits.items())
        ]
        rows.append(note("translations", t("The translations were made by a language model.")))
        rows.append(text("licences", t("Licences"), bold=True, tone="accent"))
        buttons = [
            button(f"licence-{i}", p.stem, partial(self.read, p))
            for i, p in enumerate(self.licences)
        ]
        across = max(1, int(frame.width / frame.text_scale / 230))
        rows += [Flow(*buttons[i : i + across]) for i in range(0, len(buttons), across)]
        header = self.plain_header(
            frame, t("Credits"), note("version", f"Wits Arcade {__version__}")
        )
        return self.page(frame, header, self.paged("credits", *rows, gap=12))


class LicenceScene(Page):
    name = "licence"

    def __init__(self, services: Services, path: Path) -> None:
        super().__init__(services)
        self.title = path.stem
        self.paragraphs = tuple(
            map(printable, re.split(r"\n\s*\n", path.read_text("utf-8", "replace")))
        )

    def view(self, frame: Frame) -> Node:
        width = min(900 * frame.text_scale, frame.width - 2 * MARGIN[0])
        lines = wrapped(self.paragraphs, int(width / frame.text_scale / LETTER_WIDTH))

        def line(i: int) -> Node:
            return Sized(
                text(f"terms-{i}", lines[i], 18, align=0, rows=1), least=24 * frame.text_scale
            )

        body = Sized(Ledger("terms", self.pages, self.t, len(lines), line, gap=0), width)
        return self.page(frame, self.plain_header(frame, self.title), body)


@lru_cache(maxsize=1)
def wrapped(paragraphs: tuple[str, ...], letters: int) -> list[str]:
    """By counting letters, since measuring a whole licence would freeze the window."""
    line = re.compile(rf"(\S.{{0,{letters}}}(?= |$)|\S{{{letters}}})")
    return [row for paragraph in paragraphs if paragraph for row in (*line.findall(paragraph), "")]
