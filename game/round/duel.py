"""The parts of any game's duel: a card for each seat around the stage, and a rival's result."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Any, NamedTuple

from game.core.duel import CORNERS, LEVELS, RIVALS, SeatKey, winner
from game.core.model import JsonObject, Seat
from game.engine.files import bundled
from game.engine.text import N_, dotted
from game.engine.ui.adaptive import by_shape, by_width, in_rows, row_or_column
from game.engine.ui.layout import Column, Node, Panel, Row, SameSize, Scaled, Sized, altered
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import STANDARD, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.text import Label, StatArt, caption, in_room_for, strong, subcaption
from game.round.mode_view import EndSounds, Number, PlayArea, RoundContext, Summary
from game.round.result import verdict
from game.ui.crowd import Crowd, crowd_tile
from game.ui.meters import PipsArt
from game.ui.page import Hint
from game.ui.seats import SeatArt, around_stage, card_places, seat_avatar, seat_colour, seat_names
from game.ui.wording import relaxed, winning_words

_ON_PHONES = N_("Play on your phone")


class SeatStatus(NamedTuple):
    """How a seat is doing, for its card. `state` is that of the card's widget."""

    words: str = ""
    tone: Tone = Tone.QUIET
    state: str | None = None
    is_lit: bool = False
    speech: str = ""  # said whenever it is new
    label: str = ""  # in place of what the seat is played with
    touch_buttons: Node | None = None  # in place of the words, on a seat that is played by touch


class Duel(NamedTuple):
    """What a game shows of its duel, for `duel_area`."""

    stage: Node
    status: Callable[[int], SeatStatus]
    press: Callable[[int, SeatKey], None]
    hint: Hint  # `tap` is shown if all play by touch, and else `keys`
    solo_hint: Hint  # against a rival of the tour
    stage_share: float = 2.7
    target: int = 0  # the points that win, if the cards should show them as dots


def is_crowd(seats: Sequence[Seat]) -> bool:
    return len(seats) > len(CORNERS)


def is_solo(seats: Sequence[Seat]) -> bool:
    """Whether one person faces a rival of the tour, and so plays with the stage's controls."""
    return seats[-1].level in RIVALS


def rival_picture(round: RoundContext[Any]) -> Node | None:
    """A rival takes the mascot's place on the start."""
    seats = round.model.seats
    return seat_avatar(round.services, "seat-2-symbol", seats[1], 150) if is_solo(seats) else None


def scores_words(round: RoundContext[Any], seat: int) -> str:
    name = seat_names(round.services, round.model.seats)[seat]
    return round.t("{name} scores: {n}", name=name, n=round.model.scores[seat])


def duel_area(round: RoundContext[Any], duel: Duel) -> PlayArea:
    """The stage among the seats. The count-in after a pause takes the stage's place."""
    seats, cards = round.model.seats, _Cards(round, duel)
    number = strong("count-in", str(round.count_in), 170)
    stage = altered(number if round.count_in else duel.stage, urgent=True)
    if is_crowd(seats):
        stage = Sized(stage, max_height=inf).grow(1.9)
        whole = row_or_column(stage, cards.crowd().grow(), gap=20)
    else:
        placed = {place: cards.card(n) for n, place in enumerate(card_places(seats))}
        whole = around_stage(placed, stage, share=duel.stage_share, height=250)
    if is_solo(seats):
        return PlayArea(whole, duel.solo_hint)
    people = [seat for seat in seats if not seat.level]
    words = duel.hint.tap if len(round.controls.touching) == len(people) else duel.hint.keys
    words = _ON_PHONES if all(seat.name for seat in people) else words
    return PlayArea(whole, Hint(words, words, words, duel.hint.spoken))


def duel_summary(round: RoundContext[Any], sounds: EndSounds) -> Summary:
    """The result against a rival. A party shows its standings instead."""
    t, seats, scores = round.t, round.model.seats, round.model.scores
    names, best = seat_names(round.services, seats), winner(scores)
    words = t("You beat {name}!", name=names[1]) if best == 0 else winning_words(t, names, best)

    def side(n: int) -> Node:
        id, speech = f"seat-{n + 1}", f"{names[n]}: {scores[n]}"
        name = strong(id, names[n], 26, value=scores[n], speech=speech)
        picture = seat_avatar(round.services, f"{id}-symbol", seats[n], Scaled(190, 110))
        return Column(picture, name).grow()

    number = Number(" : ".join(map(str, scores)), scores[0])
    return Summary(verdict(words), number, Row(side(0), side(1)), sounds=sounds)


def phone_verdict(t: Translator, is_right: bool | None) -> JsonObject:
    if is_right is None:
        return {"status": t("No answer"), "mood": "sorry"}
    if is_right:
        return {"status": t("Correct"), "mood": "right"}
    return {"status": t("Not this time"), "mood": "sorry"}


def phone_flag(code: str) -> str:
    """The address of a flag on the phones' server, if the game has that flag."""
    return f"/flags/{code}.png" if (bundled("assets") / "flags" / f"{code}.png").is_file() else ""


class _Cards:
    """Makes the seats' cards."""

    def __init__(self, round: RoundContext[Any], duel: Duel) -> None:
        self._round, self._duel, self._model = round, duel, round.model
        self._names = seat_names(round.services, round.model.seats)
        self._scores, self._touching = round.model.scores, round.controls.touching

    def crowd(self) -> Node:
        """A small tile for each seat. Only one that is played by touch needs its whole card."""
        tiles = []
        for n, seat in enumerate(self._model.seats):
            if n not in self._touching:
                state = "away" if n in self._model.away else self._duel.status(n).state
                name, points = self._names[n], self._scores[n]
                tiles.append(crowd_tile(self._round.services, n, seat, name, points, state=state))
        rows = in_rows([self.card(n).grow() for n in self._touching], 2)
        return Column(Crowd(tiles), *(Row(*row) for row in rows))

    def card(self, n: int) -> Node:
        status, seat, name = self._duel.status(n), self._model.seats[n], self._names[n]
        # A point glows green whatever the seat's colour, since red would look like a mistake.
        colour = STANDARD.success if status.state == "scored" else seat_colour(seat)
        press = Control(partial(self._duel.press, n, SeatKey.OTHER), focusable=False, silent=True)
        art, points = SeatArt(colour, status.is_lit), self._scores[n]
        widget = Widget(f"seat-{n + 1}", "panel", name, points, status.state, art=art)
        widget = widget._replace(speech=status.speech, detail=f"{name}: {points}")
        if n in self._touching:
            widget = widget._replace(control=press)
        roomy, narrow = (self._content(n, status, rows) for rows in (1, 2))
        return Panel(widget, by_shape(by_width(1200, roomy, narrow), roomy), (14, 6))

    def _content(self, n: int, status: SeatStatus, rows: int) -> Node:
        """`rows` is how many lines the name and the status may take."""
        round, seat, id = self._round, self._model.seats[n], f"seat-{n + 1}"
        label = dotted(self._label(n, status), relaxed(round.t, seat.pace))
        # The figures are large already, so they give up most of what larger text would add.
        size, animal = (Scaled(34, 18), Scaled(64, 40)) if rows == 1 else (Scaled(24, 13), 40)
        symbol = seat_avatar(round.services, f"{id}-symbol", seat, animal)
        name = caption(f"{id}-name", self._names[n], 23, align=0 if rows == 1 else 0.5)
        art = StatArt(status.tone)
        figure = Widget(f"{id}-remark", "stat", status.words, state=status.state, art=art)
        line = Label(figure, size, rows=rows) if status.words else None
        words = in_room_for(line, rows, size)
        buttons = status.touch_buttons if n in self._touching else None
        return Column(
            Row(symbol, name.grow(), gap=6) if rows == 1 else Column(symbol, name, gap=0),
            SameSize(buttons, words) if buttons else words,
            self._points(n),
            subcaption(f"{id}-label", label, Scaled(15, 10), rows=2) if label else None,
            gap=0,
        )

    def _label(self, n: int, status: SeatStatus) -> str:
        t, level = self._round.t, self._model.seats[n].level
        if n in self._model.away:
            return t("Away")
        if level:
            return t((LEVELS | RIVALS)[level])
        return status.label or self._round.controls.labels.get(n, "")

    def _points(self, n: int) -> Node:
        id, points = f"seat-{n + 1}-points", self._scores[n]
        if self._duel.target:
            art = PipsArt(self._duel.target, colour=seat_colour(self._model.seats[n]))
            return Fill(Widget(id, "pips", value=points, art=art), 32, 32)
        widget = Widget(id, "stat", str(points), points, art=StatArt())
        return Label(widget, Scaled(42, 26))
