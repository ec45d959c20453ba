"""Match Color's duels on the big screen, and on phones: in turns, or for a crowd as Peek."""

import re
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from pygame import Rect

from game.core.duel import SeatKey, seat_move
from game.core.model import Events, JsonObject
from game.countries.builtin import read_data
from game.engine.gfx import Art, Canvas, Icon, Look, icons
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Panel, Row, Sized
from game.engine.ui.theme import STANDARD, Colour, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.text import Label
from game.games.match import scene
from game.games.match.art import A_PAIR, NO_PAIR, CardArt, OwnerMark
from game.games.match.faces import ColourFace, Side, Sides
from game.games.match.modes import peek_view
from game.games.match.modes.duel import Duel, TwoKeyChooser
from game.games.match.modes.peek import Phase
from game.games.match.modes.peek_duel import PeekDuel
from game.round import duel
from game.round.mode_view import Intro, ModeView, PlayArea, RoundContext, Summary
from game.ui.how_to import Step
from game.ui.page import Hint
from game.ui.seats import SeatArt, seat_colour, seat_names
from game.ui.symbols import SYMBOL_FACES

_TURNS_HINT = Hint(
    tap=N_("Tap two cards to find a pair"),
    keys=N_("Press the key that your card's arrow shows · or use a pad or the mouse"),
)
_PEEK_HINT = Hint(
    tap=N_("Tap where it was"),
    keys=N_("Pick on your phone · or follow your card's arrow with your keys"),
)


def duel_view(round: RoundContext[Any]) -> ModeView:
    return _PeekDuelView(round) if isinstance(round.model, PeekDuel) else _TurnsView(round)


@dataclass
class _TurnsView:
    """The board lies in a frame and under a banner, in the colour of whoever is to play."""

    round: RoundContext[Duel]
    _chooser: TwoKeyChooser = field(default_factory=TwoKeyChooser)

    def intro(self) -> Intro:
        t = self.round.t
        self.round.services.flags.prefetch(Sides(t, self.round.model.setup).names)
        steps = [Step(NO_PAIR, t("Turn two cards")), Step(A_PAIR, t("A pair earns another turn"))]
        return Intro(steps, host=duel.rival_picture(self.round), key_meanings=[t("Up"), t("Down")])

    def board(self) -> PlayArea:
        parts = duel.Duel(self._stage(), self._status, self.press, _TURNS_HINT, scene.HINT, 3.4)
        return duel.duel_area(self.round, parts)

    def on_events(self, events: Events) -> None:
        scene.answer_events(self.round, events)
        self._chooser = TwoKeyChooser() if events else self._chooser

    def summary(self) -> Summary:
        return duel.duel_summary(self.round, scene.END_SOUNDS)

    def press(self, seat: int, key: SeatKey) -> None:
        is_theirs = seat == self.round.model.player
        if is_theirs and (card := self._chooser.press(key, self.round.model.choices)) is not None:
            self.round.play(str(card))

    def phone_screen(self, seat: int, t: Translator) -> JsonObject:
        model, sides = self.round.model, Sides(t, self.round.model.setup)
        is_theirs = model.player == seat

        def card(n: int) -> JsonObject:
            state, (key, is_second) = model.state(n), model.cards[n]
            side = sides.of(key, is_second=is_second, is_matched=state == "matched")
            return _phone_card(t, n, side, state, is_theirs and n in model.choices)

        return {
            "step": str(len(model.tries)),
            "cards": [*map(card, range(len(model.cards)))],
            "columns": scene.COLUMNS[model.pairs],
            "status": t("Your turn!") if is_theirs else t("Watch the cards"),
        }

    def phone_move(self, seat: int, tapped: str, lag_ms: int) -> str:
        return _card_of(tapped) if self.round.model.player == seat else ""

    def _stage(self) -> Node:
        model, turn = self.round.model, self.round.model.player
        seats, colour = model.seats, seat_colour(model.seats[turn])
        words = self.round.t("{name} to play", name=seat_names(self.round.services, seats)[turn])
        banner = Widget("turn", "text", words, turn + 1, art=_BannerArt(colour), speech=words)
        banner = banner._replace(animation_key=model.spare_tries[turn])
        arrows = _arrows(self._chooser, model.choices) if turn in self.round.controls.pairs else {}

        def owner(card: int) -> OwnerMark:
            seat = seats[model.matched[card]]
            return OwnerMark(seat_colour(seat), SYMBOL_FACES[seat.symbol].icon)

        is_open = not seats[turn].level
        grid = scene.card_grid(self.round, is_open=is_open, owner=owner, badge=arrows.get)
        board = Column(Label(banner, 30, pad=(12, 4)), grid)
        return Panel(Widget("turn-frame", "panel", art=SeatArt(colour, True)), board, (16, 16))

    def _status(self, seat: int) -> duel.SeatStatus:
        model, spare = self.round.model, self.round.model.spare_tries[seat]
        words = self.round.t.plural("{n} spare try", "{n} spare tries", spare) if spare else ""
        is_playing = seat == model.player and not model.over
        speech = duel.scores_words(self.round, seat) if model.scores[seat] else ""
        state = "turn" if is_playing else None
        return duel.SeatStatus(words, state=state, is_lit=is_playing, speech=speech)


@dataclass
class _PeekDuelView:
    """The board beside the card to find. The seats show only who has picked, until it is told."""

    round: RoundContext[PeekDuel]
    _choosers: dict[int, TwoKeyChooser] = field(default_factory=dict)

    def intro(self) -> Intro:
        t = self.round.t
        self.round.services.flags.prefetch(Sides(t, self.round.model.setup).names)
        return Intro(peek_view.peek_steps(t), key_meanings=[t("Up"), t("Down")])

    def board(self) -> PlayArea:
        grid = Sized(peek_view.peek_grid(self.round, self._shared), max_height=inf)
        stage = Row(Column(peek_view.peek_prompt(self.round)).grow(), grid.grow(2.1), gap=16)
        parts = duel.Duel(stage, self._status, self.press, _PEEK_HINT, _PEEK_HINT)
        return duel.duel_area(self.round, parts)

    def on_events(self, events: Events) -> None:
        peek_view.peek_events(self.round, events)
        if self.round.model.phase is not Phase.ASKING:
            self._choosers.clear()

    def summary(self) -> Summary:
        return duel.duel_summary(self.round, scene.END_SOUNDS)

    def press(self, seat: int, key: SeatKey) -> None:
        if seat in self.round.model.yet_to_pick:
            chooser = self._choosers.setdefault(seat, TwoKeyChooser())
            if (card := chooser.press(key, self.round.model.down)) is not None:
                self.round.play(seat_move(str(card), seat))

    def phone_screen(self, seat: int, t: Translator) -> JsonObject:
        model, sides = self.round.model, Sides(t, self.round.model.setup)
        picked, count = model.picks.get(seat), len(model.cards)

        def card(n: int) -> JsonObject:
            side = sides.of(model.cards[n], is_second=False, is_matched=n in model.asked)
            is_open = model.state(n) == "down" and seat in model.yet_to_pick
            shown = _phone_card(t, n, side, model.state(n), is_open)
            return shown | {"state": "chosen"} if n == picked and n in model.down else shown

        cards, columns = [*map(card, range(count))], peek_view.COLUMNS[count]
        screen: JsonObject = {"step": str(len(model.all_marks)), "cards": cards, "columns": columns}
        if model.phase is Phase.TELLING:
            is_right = None if picked is None else picked == model.picked
            return screen | duel.phone_verdict(t, is_right)
        if model.wanted is None:
            return screen | {"status": t("Take a good look")}
        wanted = sides.of(model.cards[model.wanted], is_second=True, is_matched=False)
        status = t("Where was it? {name}", name=wanted.words) if picked is None else t("Answered")
        shown = _phone_card(t, 0, wanted, "up", False) | {"id": "wanted"}
        return screen | {"status": status, "wanted": shown}

    def phone_move(self, seat: int, tapped: str, lag_ms: int) -> str:
        return seat_move(_card_of(tapped), seat)

    def _shared(self, index: int, card: Widget) -> Widget:
        """Seats that share the screen pick one after another, and so have their arrows in turn."""
        model, controls = self.round.model, self.round.controls
        waiting = [seat for seat in model.yet_to_pick if seat in (*controls.pairs, *controls.pads)]
        if waiting and card.enabled and isinstance(card.art, CardArt):
            arrows = _arrows(self._choosers.get(waiting[0], TwoKeyChooser()), model.down)
            card = card._replace(art=replace(card.art, badge=arrows.get(index)))

        def pick_by_touch() -> None:
            for seat in [seat for seat in controls.touching if seat in model.yet_to_pick][:1]:
                self.round.play(seat_move(str(index), seat))

        control = card.control and card.control._replace(action=pick_by_touch, focusable=False)
        return card._replace(control=control)

    def _status(self, seat: int) -> duel.SeatStatus:
        model = self.round.model
        if seat not in model.picks:
            return duel.SeatStatus()
        if model.phase is not Phase.TELLING:
            return duel.SeatStatus(self.round.t("Answered"), state="answered")
        if model.picks[seat] == model.picked:
            return duel.SeatStatus("+1", Tone.SUCCESS, "scored", is_lit=True)
        return duel.SeatStatus(state="wrong")


@dataclass
class _BannerArt(Art):
    """Words on a strip of colour."""

    colour: Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.box(Rect(widget.rect), canvas.px(12), self.colour)
        canvas.write_on(self.colour, widget.lines, Rect(widget.rect))


def _arrows(chooser: TwoKeyChooser, cards: list[int]) -> dict[int, Icon]:
    upper, lower = chooser.halves(cards)
    return dict.fromkeys(upper, icons.UP) | dict.fromkeys(lower, icons.DOWN)


def _card_of(tapped: str) -> str:
    return tapped.removeprefix("card-") if re.fullmatch("card-[0-9]{1,2}", tapped) else ""


def _phone_card(t: Translator, n: int, side: Side, state: str, is_enabled: bool) -> JsonObject:
    """Of a card that is face down, nothing but that is sent."""
    card: JsonObject = {"id": f"card-{n}", "state": state, "enabled": is_enabled}
    if state == "down":
        return card | {"text": "?", "label": t("Card {n}, face down", n=n + 1)}
    card["label"], face = t("Card {n}, {name}", n=n + 1, name=side.words), side.face
    if isinstance(face, ColourFace):
        ink = STANDARD.ink_on(face.colour)
        return card | {"text": side.words, "colour": face.colour, "ink": ink}
    picture = f"/emoji/animal-{face.animal}.webp" if face.animal else duel.phone_flag(face.flag)
    outline = read_data("outlines").get(face.outline)
    return card | {"text": face.name, "picture": picture, "outline": outline}
