"""The base of each game's duel on the screen: the game's stage, with a card for each seat."""

from abc import abstractmethod
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.core.duel import LEVELS, winner
from game.core.model import M
from game.scenes.page import Hint, dotted
from game.scenes.round_view import Play, RoundView, Rule
from game.scenes.seats import DotsArt, SeatArt, in_corners, seat_colour, seat_names
from game.scenes.wording import relaxed, winning_words
from game.services import Services
from game.ui.layout import Column, Fill, Node, Panel, Row, SameSize, spoken_first
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.symbols import symbol_picture
from game.widgets.text import Label, StatArt, in_room_for, text


class SeatKey(Enum):
    """What a seat has pressed."""

    UPPER = auto()
    LOWER = auto()
    OTHER = auto()  # a further button of a pad, or the seat's card


class Remark(NamedTuple):
    """The large words on a seat's card. `state` is that of the card's widget."""

    words: str = ""
    tone: Tone = Tone.QUIET
    state: str | None = None
    is_lit: bool = False


class DuelView(RoundView[M]):
    """A game fills in the stage, what a press does, and what is said of each seat."""

    target = 0  # the points that win, if the cards should show them as dots
    stage_share = 2.7
    hint: Hint  # how to play: `tap` if all play by touch, and else `keys`

    def __init__(self, services: Services, model: M, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.seats = model.setup.seats
        # The scene sets these three.
        self.labels = [""] * len(self.seats)  # what each seat plays with, in words
        self.touching: list[int] = []
        self.pairs: dict[int, list[str]] = {}  # the upper and the lower key of a seat that has them

    @property
    def names(self) -> list[str]:
        return seat_names(self.services, self.seats)

    @property
    def points(self) -> list[int]:
        return list(self.model.details()["points"])

    @property
    def turn(self) -> int | None:
        """Whose turn it is, where seats take turns. They then play with the stage's controls."""
        return None

    @abstractmethod
    def stage(self, viewport: Viewport) -> Node:
        """What lies between the seats."""

    @abstractmethod
    def remark(self, seat: int) -> Remark:
        """How a seat is doing at this moment."""

    def announcement(self, seat: int) -> str:
        """What is spoken of a seat, whenever it is new."""
        return ""

    def press(self, seat: int, key: SeatKey) -> None:
        """Called where all seats play at once."""

    def touch_buttons(self, seat: int) -> Node | None:
        """They stand in place of the remark, on a seat that is played by touch."""
        return None

    def label(self, seat: int) -> str:
        level = self.seats[seat].level
        return self.t(LEVELS[level]) if level else self.labels[seat]

    def scores_words(self, seat: int) -> str:
        return self.t("{name} scores: {n}", name=self.names[seat], n=self.points[seat])

    def board(self, viewport: Viewport, stage: Node | None = None) -> Node:
        cards = {seat.corner: self.card(viewport, n) for n, seat in enumerate(self.seats)}
        stage = spoken_first(stage or self.stage(viewport))
        return in_corners(viewport, cards, stage, share=self.stage_share, height=250)

    def card(self, viewport: Viewport, n: int) -> Node:
        seat, id, remark, points = self.seats[n], f"seat-{n + 1}", self.remark(n), self.points[n]
        label = dotted(self.label(n), relaxed(self.t, seat.pace))
        # The figures are large already, so they give up most of what larger text would add.
        size = 34 - 16 * (viewport.text_scale - 1)
        rows = 1 + (viewport.width < 1200 and not viewport.tall)
        name = text(f"{id}-name", self.names[n], 23, bold=True, align=0, rows=rows, speech="")
        figure = Widget(
            f"{id}-remark", "stat", remark.words, state=remark.state, art=StatArt(remark.tone)
        )
        line = Label(figure, size / rows**0.5, bold=True, rows=rows) if remark.words else None
        words = in_room_for(line, rows, size / rows**0.5)
        buttons = self.touch_buttons(n) if n in self.touching else None
        content = Column(
            Row(
                symbol_picture(f"{id}-symbol", seat.symbol, 44 if rows == 1 else 30),
                name.grow(),
                gap=6,
            ),
            SameSize(buttons, words) if buttons else words,
            self.points_row(n, size + 8),
            text(f"{id}-label", label, 14, rows=2, tone=Tone.QUIET, speech="") if label else None,
            gap=0,
        )
        press = Control(partial(self.press, n, SeatKey.OTHER), focusable=False, silent=True)
        widget = Widget(
            id,
            "panel",
            self.names[n],
            value=points,
            state=remark.state,
            enabled=n in self.touching,
            art=SeatArt(seat_colour(seat), remark.is_lit),
            speech=self.announcement(n),
            detail=f"{self.names[n]}: {points}",
            control=press if n in self.touching else None,
        )
        return Panel(widget, content, (14, 6))

    def points_row(self, n: int, size: float) -> Node:
        id, points = f"seat-{n + 1}-points", self.points[n]
        if self.target:
            art = DotsArt(self.target, seat_colour(self.seats[n]))
            return Fill(Widget(id, "pips", value=points, art=art), 26, 26)
        return Label(
            Widget(id, "stat", str(points), value=points, art=StatArt()), size, bold=True, rows=1
        )

    def headline(self) -> str:
        return winning_words(self.t, self.names, winner(self.points))

    # A party has a start and a result of its own, and the seats show all the figures.

    def rules(self) -> list[Rule]:
        return []

    def stats(self) -> list[Node]:
        return []

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        return []
