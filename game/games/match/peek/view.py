"""A round of Peek as widgets and sounds."""

from dataclasses import dataclass
from functools import partial
from math import inf
from typing import ClassVar

from pygame import Rect

from game.core.model import Events
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill, Grid, Picture
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import piece
from game.engine.widgets.text import caption, fine_print, stat
from game.games.match.art import TURN_MS, CardArt
from game.games.match.faces import PictureFace, Side
from game.games.match.layout import Dealing
from game.games.match.model import Event
from game.games.match.peek.model import LISTEN, LOOK, READY, Ending, Peek, Phase
from game.games.match.table import MatchSound, TableView
from game.games.match.tally_art import MoveMark, MovesArt
from game.play.how_to import Step, draw_finger
from game.play.lives import lives_row
from game.play.mascot.model import Mood
from game.play.mascot.widgets import speak
from game.play.page import Hint
from game.play.result import big_points, verdict
from game.play.round_view import EventCue, EventCues

COLUMNS = {4: 2, 6: 3, 8: 4, 9: 3, 12: 4, 15: 5, 16: 4}  # by the number of cards
CHEER_EVERY = 5


class PeekView(TableView[Peek]):
    """The board, beside the card to find. With speech on, a board waits to be read out."""

    cues: ClassVar[EventCues] = {
        Event.MOVED: EventCue(MatchSound.DEAL),
        Event.TURNED_BACK: EventCue(MatchSound.TURN),
        Event.MISMATCHED: EventCue(MatchSound.MISMATCH, replay_marker=True),
    }
    hint = Hint(
        N_("Take a good look, and then click where it was"),
        N_("Take a good look, and then tap where it was"),
        N_("{move} to move · {confirm} to turn"),
        spoken=False,
    )

    @property
    def columns(self) -> int:
        return COLUMNS[len(self.model.cards)]

    @property
    def tries(self) -> int:
        return len(self.model.all_marks)

    @property
    def is_perfect(self) -> bool:
        return self.model.lives == Peek.LIVES

    @property
    def mood(self) -> Mood:
        model = self.model
        if model.phase is not Phase.TELLING:
            return Mood.THINKING if model.phase is Phase.ASKING else Mood.READY
        if not model.in_a_row:
            return Mood.WINCING
        return Mood.HAPPY if model.in_a_row % CHEER_EVERY else Mood.CHEERING

    def how_to(self) -> list[Step]:
        t = self.t
        return [
            Step(PeekingArt(is_asking=False), t("Take a good look")),
            Step(PeekingArt(is_asking=True), t("Say where it was")),
        ]

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.MATCHED in events:
            self.sound(MatchSound.PAIR, step=self.model.in_a_row - 1)
            self.effect(
                Sparks(
                    f"card-{self.model.picked}", GOLD, count=14, start=0.8, delay_ms=TURN_MS // 2
                )
            )
            if self.mood is Mood.CHEERING:
                speak(self.services, self.mood, TURN_MS)

    def side(self, card: int, *, is_second: bool = False) -> Side:
        is_known = card in self.model.asked
        return self.sides.of(self.model.cards[card], is_second=is_second, is_matched=is_known)

    @property
    def next_step(self) -> str:
        """The move that goes on, while no card can be chosen."""
        if self.model.phase is not Phase.WAITING:
            return READY
        return LISTEN if self.services.settings.speech else LOOK

    def grid(self) -> Node:
        model, count = self.model, len(self.model.cards)
        rows = (range(start, start + self.columns) for start in range(0, count, self.columns))
        names = sentences(", ".join(self.side(card).words for card in row) for row in rows)
        speech = sentences([self.shape_of(count), names]) if model.phase is Phase.SHOWING else ""
        return Grid(
            Widget("game-board", "container", speech=speech),
            [*map(self.card, range(count))],
            self.columns,
        )

    def board(self) -> Node:
        model, grid, count = self.model, self.grid(), len(self.model.cards)
        if model.over or self.is_replay:
            return Row(Column(self.turn()).grow(), grid.grow(2.4)) if self.is_replay else grid
        if model.phase in (Phase.WAITING, Phase.SHOWING):
            grid = Dealing(grid, count, key=len(model.marks))
        return Column(Sized(grid, max_height=inf), Sized(self.foot(), min_height=78), gap=4)

    def foot(self) -> Node:
        """The button that shows the first board, or that cuts a look short."""
        t, go_on = self.t, partial(self.play, self.next_step)
        if self.model.phase is Phase.WAITING:
            return Row(main_button("start-button", t("Show me"), go_on, debounced=True))
        if self.model.phase is Phase.SHOWING:
            return Row(button("ready-button", t("I am ready"), go_on))
        return Node()

    def card(self, index: int) -> Widget:
        model, state = self.model, self.model.state(index)
        face, name = self.side(index) if state != "down" else (None, "")
        is_wrong = index == model.picked and state == "up"
        was_missed = index in model.asked and state == "up"
        # A star shows where the card was. On the result it would look like praise.
        missed_badge = icons.CROSS if model.over else icons.STAR
        art = CardArt(
            face,
            matched=state == "matched",
            shakes=is_wrong,
            back=self.services.settings.card_back,
            badge=icons.CROSS if is_wrong else missed_badge if was_missed else None,
        )
        is_asking = model.phase is Phase.ASKING
        card = self.card_widget(
            index, state, model.cards[index], name, art, str(index) if is_asking else self.next_step
        )
        # A stray click must not cut a look short, but whoever has it read out goes on by Confirm.
        goes_on = model.phase is Phase.WAITING or (
            model.phase is Phase.SHOWING and not model.is_timed
        )
        speech = "" if model.phase is Phase.SHOWING else card.speech
        return card._replace(enabled=goes_on or (is_asking and face is None), speech=speech)

    def turn(self) -> Node | None:
        t, model = self.t, self.model
        if model.phase is Phase.SHOWING:
            ring = Widget(
                "timer",
                "dial",
                value=model.seconds_left,
                art=self.look_art(),
                live_art=self.look_art if model.is_timed else None,
            )
            return Column(
                Picture(ring, 1, 90, 170),
                caption("look", t("Take a good look"), 24, bold=True, rows=2),
            )
        if model.phase is Phase.WAITING or model.over:
            return None
        card = model.asked[-1] if model.wanted is None else model.wanted
        face, name = self.sides.of(model.cards[card], is_second=True, is_matched=False)
        id, value = ("asked", None) if model.wanted is None else ("wanted", model.cards[card])
        widget = Widget(
            id, "panel", name, value, speech=t("Where was it? {name}", name=name) if value else ""
        )
        picture = Widget("wanted-card", "picture", art=CardArt(face))
        content = Column(
            caption("wanted-title", t("Where was it?"), 22, Tone.DARK, bold=True, rows=2),
            Picture(picture, 1, 90, 190),
            gap=6,
        )
        whole = piece(widget, content, GOLD, pad=(14, 18))
        whole.flexible = True
        return whole

    def look_art(self) -> "LookArt":
        model = self.model
        return LookArt(round(model.time_left / model.look_ms, 3) if model.is_timed else 1)

    def stats(self) -> list[Node]:
        points = self.model.points
        return [
            stat("score", self.t("Score"), str(points), points, spoken=False),
            lives_row(self.t, self.model.lives, Peek.LIVES, 40),
        ]

    def tally(self) -> Node:
        t, model = self.t, self.model
        board = t("Board {n} of {all}", n=len(model.marks), all=len(model.boards))
        return Column(
            stat("score", t("Score"), str(model.points), model.points, spoken=False, size=96),
            lives_row(t, model.lives, Peek.LIVES),
            fine_print("progress", board, value=len(model.marks)),
        )

    def headline(self) -> str:
        won = self.model.outcome is Ending.FINISHED
        return self.unless_beaten(self.t("You win!")) if won else self.t("Game Over")

    def final_score(self) -> Node:
        model = self.model
        out_of = len(model.all_marks) if model.outcome is Ending.FINISHED else None
        return big_points(self.t, model.score(), out_of)

    def verdict(self) -> Node:
        cards = len(self.model.cards)
        return verdict(
            "largest-board",
            self.t.plural(
                "You got to a board of {n} card", "You got to a board of {n} cards", cards
            ),
            cards,
        )

    def round_picture(self) -> Node:
        """The last board, over a mark for each card that was asked for."""
        marks = tuple(MoveMark.PAIR if mark else MoveMark.SLIP for mark in self.model.all_marks)
        return Column(
            self.board(),
            Fill(Widget("round-picture", "picture", art=MovesArt(marks)), 26, 56),
            gap=4,
        )


@dataclass
class LookArt(Art):
    """A pair of eyes, in a ring that drains while the cards are shown."""

    share: float

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        canvas.ring(rect, 2 * max(1, rect.w // 30), self.share, canvas.theme.highlight)
        canvas.emoji("eyes", rect.center, rect.h * 0.56)


@dataclass
class PeekingArt(Art):
    """Four animals that are turned over, or a finger that finds the giraffe among them."""

    is_asking: bool
    ANIMALS = "elephant", "frog", "parrot", "giraffe"

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, widget.rect.h
        for n, animal in enumerate(self.ANIMALS):
            card = Rect(0, 0, side * 0.4, side * 0.4).move_to(
                center=(x + (n % 2 - 0.5) * side * 0.44, y + (n // 2 - 0.5) * side * 0.44)
            )
            is_found = animal == self.ANIMALS[-1] and look.progress > 0.5
            is_up = is_found if self.is_asking else look.progress > 0.15
            canvas.blit(
                CardArt(PictureFace(animal=animal) if is_up else None).sprite(canvas, card.size),
                card.center,
            )
        if self.is_asking:
            draw_finger(
                canvas,
                card.move(card.w * 0.3, 0).center,
                side * 0.28,
                min(1, abs(look.progress - 0.5) * 3),
            )
