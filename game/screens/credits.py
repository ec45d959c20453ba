"""Who made what is inside, and each licence in full."""

import re
from functools import partial
from pathlib import Path

from game import __version__
from game.core.text import printable
from game.screens.page import Page
from game.screens.services import Services
from game.shell.paths import bundled
from game.ui.frame import Frame
from game.ui.layout import Column, Flow, Node, Sized
from game.ui.parts import button, note, text
from game.ui.scene import Push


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
        paragraphs = map(printable, re.split(r"\n\s*\n", path.read_text("utf-8", "replace")))
        # In pieces, so that each fits on a page at any text size.
        self.pieces = [
            piece.strip()
            for paragraph in paragraphs
            for piece in re.findall(r"(.{1,320}$|.{100,320}[.;,] |.{1,320} |.{1,320})", paragraph)
        ]

    def view(self, frame: Frame) -> Node:
        rows = (text(f"terms-{i}", piece, 18, align=0) for i, piece in enumerate(self.pieces))
        body = Sized(self.paged("terms", *rows), 900 * frame.text_scale)
        return self.page(frame, self.plain_header(frame, self.title), body)
