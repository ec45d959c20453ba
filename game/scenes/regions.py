"""The fixed parts of a game's screen. They are the same before, during and after a round."""

from typing import NamedTuple

from game.scenes.page import MARGIN, MAX_WIDTH
from game.ui.layout import Node
from game.ui.viewport import Box, Viewport

GAP = 12
# A node, and the box that it is put in.
Area = tuple[Box, Node | None]


class Regions(NamedTuple):
    """From the top: the header, the body with the game's stage in it, the buttons and the hint."""

    window: Box
    header: Box
    body: Box
    footer: Box
    hint: Box
    tall: bool
    footer_rows: int  # two, where the result's code and buttons cannot stand in one
    is_enlarged: bool  # the text is, so columns turn pages and the code moves into one

    @classmethod
    def of(cls, viewport: Viewport) -> "Regions":
        window, larger = Box(0, 0, viewport.width, viewport.height), viewport.chosen_text_scale - 1
        content = window.centred(min(window.w - 2 * MARGIN[0], MAX_WIDTH), window.h - GAP)
        footer_rows = 2 if viewport.tall or (window.w < 1200 and not larger) else 1
        footer_height = 66 + 24 * larger + (footer_rows - 1) * (56 + 12 * larger)
        hint_height = 28 + 22 * larger
        header, rest = content._replace(y=GAP).split_down(
            (62 + 44 * larger) * (1 + viewport.tall), GAP
        )
        body, rest = rest.split_down(rest.h - footer_height - hint_height - GAP - 6, GAP)
        footer, hint = rest.split_down(footer_height, 2)
        return cls(
            window=window,
            header=header,
            body=body,
            footer=footer,
            hint=hint._replace(h=hint_height),
            tall=viewport.tall,
            footer_rows=footer_rows,
            is_enlarged=larger > 0,
        )

    @property
    def stage_and_side(self) -> tuple[Box, Box]:
        """The usual division of the body: a large stage, and a column beside it or below it."""
        if self.tall:
            return self.body.split_down(self.body.h * 0.53, GAP)
        return self.body.split_across(self.body.w * 0.61, 28)

    def down_to_the_hint(self, box: Box) -> Box:
        """The box, grown over the footer, for a screen that has no buttons there."""
        return box._replace(h=self.footer.bottom - box.y)
