"""Peek on the screen. Its duel uses the same parts."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

from pygame import Rect

from game.core.model import Events
from game.core.runner import RoundEvent
from game.engine.gfx import Art, Canvas, Look, Sparks, icons, rect_at
from game.engine.text import N_, sentences
from game.engine.ui.layout import Column, Node, Row, Sized, altered
from game.engine.ui.pictures import Grid, Picture
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Entrance, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import group, piece
from game.engine.widgets.text import caption, fine_print
from game.games.match import scene
from game.games.match.art import TURN_MS, CardArt
from game.games.match.faces import PictureFace, Sides
from game.games.match.layout import Dealing
from game.games.match.model import Event
from game.games.match.modes.peek import LISTEN, LOOK, READY, Ending, Peek, Phase
from game.games.match.scene import MatchSound
from game.round.board import large_figure
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.round.result import points, sentence, verdict
from game.ui.how_to import Step, draw_finger
from game.ui.meters import lives_row
from game.ui.page import Hint

COLUMNS = {4: 2, 6: 3, 8: 4, 9: 3, 12: 4, 15: 5, 16: 4}  # by the number of cards
_HINT = Hint(
    N_("Take a good look, and then click where it was"),
    N_("Take a good look, and then tap where it was"),
    N_("{move} to move · {confirm} to turn"),
    spoken=False,
)
_SOUNDS = {
    RoundEvent.DEALT: MatchSound.DEAL,
    Event.MOVED: MatchSound.DEAL,
    Event.TURNED_BACK: MatchSound.TURN,
    Event.MISMATCHED: MatchSound.MISMATCH,
}


@dataclass
class PeekView:
    """The board, beside the card to find. With speech on, a board waits to be read out."""

    round: RoundContext[Peek]

    def intro(self) -> Intro:
        return Intro(peek_steps(self.round.t), is_on_board=True)

    def board(self) -> PlayArea:
        t, model, grid = self.round.t, self.round.model, peek_grid(self.round, self._as_a_step)
        foot: Node = Node()
        if model.phase is Phase.WAITING:
            foot = Row(main_button("start-button", t("Show me"), self._go_on, debounced=True))
        elif model.phase is Phase.SHOWING:
            foot = Row(button("ready-button", t("I am ready"), self._go_on))
        if model.phase in (Phase.WAITING, Phase.SHOWING):
            grid = Dealing(grid, key=len(model.marks))
        stage = Column(Sized(grid, max_height=inf), Sized(foot, min_height=78), gap=4)
        number = t("Board {n} of {all}", n=len(model.marks), all=len(model.boards))
        score = large_figure("score", model.points, t("Score"), 96)
        progress = fine_print("progress", number, value=len(model.marks))
        right = Column(score, lives_row(t, model.lives, Peek.LIVES), progress)
        return PlayArea(stage, _HINT, sides=(Column(peek_prompt(self.round)), right))

    def on_events(self, events: Events) -> None:
        peek_events(self.round, events)

    def summary(self) -> Summary:
        t, model, count = self.round.t, self.round.model, len(self.round.model.cards)
        won = model.outcome is Ending.FINISHED
        words = t("Round complete") if self.round.lost_to_friend else t("You win!")
        reached = t.plural(
            "You got to a board of {n} card", "You got to a board of {n} cards", count
        )
        return Summary(
            verdict(words if won else t("Game Over")),
            points(t, model.score(), len(model.all_marks) if won else None),
            group("round-picture", peek_grid(self.round)),
            sentence(reached, "largest-board", count),
            sounds=scene.END_SOUNDS,
            is_perfect=model.lives == Peek.LIVES,
        )

    def _go_on(self) -> None:
        begin = LISTEN if self.round.services.settings.speech else LOOK
        self.round.play(begin if self.round.model.phase is Phase.WAITING else READY)

    def _as_a_step(self, index: int, card: Widget) -> Widget:
        """Any card begins the round. A stray click cuts no look short, unless it is read out."""
        model = self.round.model
        is_read_out = model.phase is Phase.SHOWING and not model.is_timed
        if card.control and (model.phase is Phase.WAITING or is_read_out):
            return card._replace(enabled=True, control=card.control._replace(action=self._go_on))
        return card


def peek_steps(t: Translator) -> list[Step]:
    look, find = _PeekingArt(is_asking=False), _PeekingArt(is_asking=True)
    return [Step(look, t("Take a good look")), Step(find, t("Say where it was"))]


def peek_grid(
    round: RoundContext[Any], alter: Callable[[int, Widget], Widget] = lambda _, card: card
) -> Node:
    model: Peek = round.model
    sides, count, columns = Sides(round.t, model.setup), len(model.cards), COLUMNS[len(model.cards)]
    keys = enumerate(model.cards)
    faces = [sides.of(key, is_second=False, is_matched=n in model.asked) for n, key in keys]

    def card(index: int) -> Widget:
        state = model.state(index)
        face, name = faces[index] if state != "down" else (None, "")
        is_wrong, badge = index == model.picked and state == "up", None
        if is_wrong or (index in model.asked and state == "up"):
            # A star shows where the card was. On the result it would look like praise.
            badge = icons.CROSS if is_wrong or model.over else icons.STAR
        back = round.services.settings.card_back
        art = CardArt(face, matched=state == "matched", shakes=is_wrong, badge=badge, back=back)
        widget = scene.card_widget(round, index, columns, model.cards[index], name, art)
        speech = "" if model.phase is Phase.SHOWING else widget.speech
        enabled = model.phase is Phase.ASKING and face is None
        return alter(index, widget._replace(enabled=enabled, speech=speech))

    rows = (", ".join(s.words for s in faces[n : n + columns]) for n in range(0, count, columns))
    read_out = sentences([scene.shape_words(round.t, count, columns), *rows])
    board = Widget("game-board", "container", speech=read_out * (model.phase is Phase.SHOWING))
    return Grid(board, [*map(card, range(count))], columns)


def peek_prompt(round: RoundContext[Any]) -> Node | None:
    """The time left to look, and then the card to find."""
    t, model = round.t, round.model

    def look_art() -> _LookArt:
        return _LookArt(model.time_left / model.look_ms if model.is_timed else 1)

    if model.phase is Phase.SHOWING:
        ring = Widget("timer", "dial", value=model.seconds_left, art=look_art())
        ring = ring._replace(live_art=look_art if model.is_timed else None)
        words = caption("look", t("Take a good look"), 24, rows=2)
        return Column(Picture(ring, 1, 90, 170), words)
    if model.phase is Phase.WAITING or model.over:
        return None
    key = model.cards[model.asked[-1] if model.wanted is None else model.wanted]
    face, name = Sides(t, model.setup).of(key, is_second=True, is_matched=False)
    widget = Widget("asked", "panel", name)
    if model.wanted is not None:
        widget = Widget("wanted", "panel", name, key, speech=t("Where was it? {name}", name=name))
    title = caption("wanted-title", t("Where was it?"), 22, Tone.DARK, rows=2)
    picture = Picture(Widget("wanted-card", "picture", art=CardArt(face)), 1, 90, 190)
    whole = piece(widget, Column(title, picture, gap=6), GOLD, pad=(14, 18))
    # It waits for the cards to turn over, or it could be found while they still show.
    after_turning = Entrance(delay_ms=TURN_MS, length_ms=80, fades=True)
    return whole if model.asked else altered(whole, entrance=after_turning)


def peek_events(round: RoundContext[Any], events: Events) -> None:
    round.sound_each(events, _SOUNDS)
    if RoundEvent.DEALT in events:
        round.services.flags.prefetch(Sides(round.t, round.model.setup).names)
    if Event.MATCHED in events:
        round.sound(MatchSound.PAIR, step=round.model.in_a_row - 1)
        anchor = f"card-{round.model.picked}"
        round.effect(Sparks(anchor, GOLD, count=14, start=0.8, delay_ms=TURN_MS // 2))


@dataclass
class _LookArt(Art):
    """A pair of eyes, in a ring that drains while the cards are shown."""

    share: float

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        canvas.ring(rect, 2 * max(1, rect.w // 30), self.share, canvas.theme.highlight)
        canvas.emoji("eyes", rect.center, rect.h * 0.56)


@dataclass
class _PeekingArt(Art):
    """Four animals that are turned over, or a finger that finds the giraffe among them."""

    is_asking: bool
    ANIMALS = "elephant", "frog", "parrot", "giraffe"

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, widget.rect.h
        for n, animal in enumerate(self.ANIMALS):
            centre = (x + (n % 2 - 0.5) * side * 0.44, y + (n // 2 - 0.5) * side * 0.44)
            card = rect_at(centre, side * 0.4, side * 0.4)
            is_found = animal == self.ANIMALS[-1] and look.progress > 0.5
            is_up = is_found if self.is_asking else look.progress > 0.15
            art = CardArt(PictureFace(animal=animal) if is_up else None)
            canvas.blit(art.sprite(canvas, card.size), card.center)
        if self.is_asking:
            lifted = min(1, abs(look.progress - 0.5) * 3)
            draw_finger(canvas, card.move(card.w * 0.3, 0).center, side * 0.28, lifted)
