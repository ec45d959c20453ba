"""The base of each game's duel on the screen: the game's stage, with a card for each seat."""

from abc import abstractmethod
from functools import partial
from math import inf
from typing import ClassVar, NamedTuple, cast

from game.core.duel import CORNERS, LEVELS, RIVALS, DuelDetails, Seated, SeatKey, winner
from game.core.model import M, Seat
from game.engine.ui.adaptive import by_shape, by_width, in_rows, row_or_column
from game.engine.ui.layout import Column, Node, Panel, Row, SameSize, Sized, spoken_first
from game.engine.ui.pictures import Fill
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import STANDARD, Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.text import Label, StatArt, caption, in_room_for, text
from game.play.crowd import crowd_tile
from game.play.layout import Arrangement, Body, Crowd
from game.play.page import Hint
from game.play.pips import PipsArt
from game.play.result import big_number
from game.play.round_view import Play, RoundView
from game.play.seats import SeatArt, around_stage, card_places, seat_avatar, seat_colour, seat_names
from game.play.wording import dotted, relaxed, winning_words
from game.services import Services


class SeatStatus(NamedTuple):
    """The large words on a seat's card. `state` is that of the card's widget."""

    words: str = ""
    tone: Tone = Tone.QUIET
    state: str | None = None
    is_lit: bool = False


class DuelView(RoundView[M]):
    """A duel as widgets. A game fills in the stage, what a press does, and each seat's status.

    Of its `hint`, `tap` is shown if all play by touch, and else `keys`.
    """

    stage_share = 2.7
    # What a seat's upper and lower key do, if they differ.
    key_meanings: ClassVar[tuple[str, ...]] = ()
    solo_hint: ClassVar[Hint]  # while `is_solo`
    has_time_to_listen = True  # False where a clock runs from the first moment

    def __init__(self, services: Services, model: M, play: Play | None) -> None:
        super().__init__(services, model, play)
        # The scene sets these three.
        self.labels: dict[int, str] = {}  # what each seat plays with, in words
        self.touching: list[int] = []
        self.pairs: dict[int, list[str]] = {}  # the upper and the lower key of a seat that has them

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.model.setup.seats

    @property
    def is_crowd(self) -> bool:
        return len(self.seats) > len(CORNERS)

    @property
    def names(self) -> list[str]:
        return seat_names(self.services, self.seats)

    @property
    def is_solo(self) -> bool:
        """Whether one person faces a rival of the tour, and so plays with the stage's controls."""
        return self.seats[-1].level in RIVALS

    @property
    def points(self) -> list[int]:
        return DuelDetails.of(self.model.details()).points

    @property
    def target(self) -> int:
        """The points that win, if the cards should show them as dots."""
        return 0

    @property
    def turn(self) -> int | None:
        """Whose turn it is, where seats take turns. They then play with the stage's controls."""
        return None

    @abstractmethod
    def stage(self) -> Node:
        """What lies between the seats."""

    @abstractmethod
    def status(self, seat: int) -> SeatStatus:
        """How a seat is doing at this moment."""

    def announcement(self, seat: int) -> str:
        """What is spoken of a seat, whenever it is new."""
        return ""

    def press(self, seat: int, key: SeatKey) -> None:
        """Called where all seats play at once."""

    def touch_buttons(self, seat: int) -> Node | None:
        """They stand in place of the status, on a seat that is played by touch."""
        return None

    def label(self, seat: int) -> str:
        level = self.seats[seat].level
        if self.is_away(seat):
            return self.t("Away")
        return self.t((LEVELS | RIVALS)[level]) if level else self.labels.get(seat, "")

    def is_away(self, seat: int) -> bool:
        return seat in cast(Seated, self.model).away

    def scores_words(self, seat: int) -> str:
        return self.t("{name} scores: {n}", name=self.names[seat], n=self.points[seat])

    def board(self, count: int = 0) -> Node:
        number = text("count-in", str(count), 170, bold=True, rows=1)
        stage = spoken_first(number if count else self.stage())
        if self.is_crowd:
            return row_or_column(
                Sized(stage, max_height=inf).grow(1.9), self.crowd().grow(), gap=20
            )
        cards = {place: self.card(n) for n, place in enumerate(card_places(self.seats))}
        return around_stage(cards, stage, share=self.stage_share, height=250)

    def crowd(self) -> Node:
        """A small tile for each seat. Only one that is played by touch needs its whole card."""
        names, points = self.names, self.points
        tiles = [
            crowd_tile(
                self.services,
                n,
                seat,
                names[n],
                points[n],
                state="away" if self.is_away(n) else self.status(n).state,
            )
            for n, seat in enumerate(self.seats)
            if n not in self.touching
        ]
        cards = (
            Row(*(card.grow() for card in row))
            for row in in_rows([*map(self.card, self.touching)], 2)
        )
        return Column(Crowd(tiles), *cards)

    def card(self, n: int) -> Node:
        status, points = self.status(n), self.points[n]
        # A point glows green whatever the seat's colour, since red would look like a mistake.
        colour = STANDARD.success if status.state == "scored" else seat_colour(self.seats[n])
        press = Control(partial(self.press, n, SeatKey.OTHER), focusable=False, silent=True)
        widget = Widget(
            f"seat-{n + 1}",
            "panel",
            self.names[n],
            value=points,
            state=status.state,
            enabled=n in self.touching,
            art=SeatArt(colour, status.is_lit),
            speech=self.announcement(n),
            detail=f"{self.names[n]}: {points}",
            control=press if n in self.touching else None,
        )
        roomy, narrow = (self.card_content(n, status, rows) for rows in (1, 2))
        return Panel(widget, by_shape(by_width(1200, roomy, narrow), roomy), (14, 6))

    def card_content(self, n: int, status: SeatStatus, rows: int) -> Node:
        """`rows` is how many lines the name and the status may take."""
        seat, id = self.seats[n], f"seat-{n + 1}"
        label = dotted(self.label(n), relaxed(self.t, seat.pace))
        # The figures are large already, so they give up most of what larger text would add.
        size = Scaled(34, 18) if rows == 1 else Scaled(24, 13)
        symbol = seat_avatar(
            self.services, f"{id}-symbol", seat, Scaled(64, 40) if rows == 1 else 40
        )
        name = caption(f"{id}-name", self.names[n], 23, bold=True, align=0 if rows == 1 else 0.5)
        figure = Widget(
            f"{id}-remark", "stat", status.words, state=status.state, art=StatArt(status.tone)
        )
        words = in_room_for(
            Label(figure, size, bold=True, rows=rows) if status.words else None, rows, size
        )
        buttons = self.touch_buttons(n) if n in self.touching else None
        return Column(
            Row(symbol, name.grow(), gap=6) if rows == 1 else Column(symbol, name, gap=0),
            SameSize(buttons, words) if buttons else words,
            self.points_row(n),
            caption(f"{id}-label", label, 15, Tone.QUIET, rows=2) if label else None,
            gap=0,
        )

    def points_row(self, n: int) -> Node:
        id, points = f"seat-{n + 1}-points", self.points[n]
        if self.target:
            art = PipsArt(self.target, colour=seat_colour(self.seats[n]))
            return Fill(Widget(id, "pips", value=points, art=art), 32, 32)
        return Label(
            Widget(id, "stat", str(points), value=points, art=StatArt()),
            Scaled(42, 26),
            bold=True,
            rows=1,
        )

    def headline(self) -> str:
        return winning_words(self.t, self.names, winner(self.points))

    def final_score(self) -> Node:
        return big_number("final-score", " : ".join(map(str, self.points)), self.points[0])

    def stats(self) -> list[Node]:
        """None, since the seats show all the figures."""
        return []

    def screen(self, count: int) -> Arrangement:
        """The duel as it fills a window. The count-in after a pause takes the stage's place."""
        return Body(self.board(count))
