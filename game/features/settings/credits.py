"""Who made what is inside, and each licence in full."""

import re
from functools import lru_cache, partial
from pathlib import Path

from game import __version__
from game.engine.files import bundled
from game.engine.text import printable
from game.engine.ui.adaptive import FitColumns, Flow, in_rows
from game.engine.ui.layout import Column, Node, Sized, with_text
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.engine.widgets.text import note, text
from game.services import Services
from game.ui.page import Page

_LETTER_WIDTH = 9.6


class CreditsScene(Page):
    """The credits, and a button for each licence in assets/licences."""

    name = "credits"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        found = (bundled("assets") / "licences").glob("*.txt")
        self.licences = sorted(found, key=lambda path: path.stem.lower())

    def read(self, path: Path) -> Push:
        return Push(_LicenceScene(self.services, path))

    def view(self) -> Node:
        t = self.t
        credits = {
            t("Font"): "Nunito · The Nunito Project Authors · OFL 1.1",
            t("Flags"): "svg-country-flags · Wikipedia · flag-icons · Panayiotis Lipiridis · MIT",
            t("Animals and small pictures"): "Fluent Emoji · Microsoft · MIT",
            t("Populations"): "United Nations · CC BY 3.0 IGO · World Bank · CC BY 4.0 · "
            "Country State City · ODbL 1.0",
            t("Areas and incomes"): "World Countries · ODbL 1.0 · CIA World Factbook",
            t("Map"): "Natural Earth · Visionscarto · BSD 3-Clause",
            t("Country names"): "Unicode CLDR · Unicode License",
        }
        rows: list[Node] = []
        for i, (what, who) in enumerate(credits.items()):
            title = text(f"credit-{i}", what, bold=True, tone=Tone.ACCENT)
            rows.append(Column(title, text(f"credit-{i}-to", who, 18), gap=0))
        rows.append(note("translations", t("The translations were made by a language model.")))
        title = text("licences", t("Licenses"), bold=True, tone=Tone.ACCENT)
        licences = enumerate(self.licences)
        buttons = [button(f"licence-{i}", p.stem, partial(self.read, p)) for i, p in licences]

        def pages(across: int) -> Node:
            first, *others = (Flow(*row) for row in in_rows(buttons, across))
            return self.paged("credits", *rows, Column(title, first), *others, gap=12)

        header = self.header(t("Credits"), note("version", f"Wits Arcade {__version__}"))
        return self.page(header, FitColumns(with_text(220), pages))


class _LicenceScene(Page):
    """The text of one licence."""

    name = "licence"

    def __init__(self, services: Services, path: Path) -> None:
        super().__init__(services)
        self.title = path.stem
        terms = path.read_text("utf-8", "replace")
        self._paragraphs = tuple(map(printable, re.split(r"\n\s*\n", terms)))

    def view(self) -> Node:
        lines = FitColumns(with_text(_LETTER_WIDTH), self._paged_lines)
        return self.page(self.header(self.title), Sized(lines, with_text(900)))

    def _paged_lines(self, letters_across: int) -> Node:
        lines = wrapped(self._paragraphs, letters_across)

        def line(i: int) -> Node:
            words = text(f"terms-{i}", lines[i], 18, align=0, rows=1)
            return Sized(words, min_height=with_text(24))

        return self.long_list("terms", len(lines), line, gap=0)


@lru_cache(maxsize=1)
def wrapped(paragraphs: tuple[str, ...], letters: int) -> list[str]:
    """Wrap by counting letters, since measuring a whole licence would freeze the window."""
    line = re.compile(rf"(\S.{{0,{letters}}}(?= |$)|\S{{{letters}}})")
    return [row for paragraph in paragraphs if paragraph for row in (*line.findall(paragraph), "")]
