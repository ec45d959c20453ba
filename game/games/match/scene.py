"""Match Color's Classic on the screen, and the parts that its other modes use too."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.core.model import Events
from game.core.runner import RoundEvent
from game.engine.desktop.audio import Sound
from game.engine.gfx import Icon, Sparks, icons
from game.engine.text import N_, sentences
from game.engine.ui.adaptive import by_text_size
from game.engine.ui.layout import Column, Node, Scaled
from game.engine.ui.pictures import Fill, Grid
from game.engine.ui.theme import VIOLET
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.panels import group
from game.engine.widgets.text import caption, in_room_for, note, stat
from game.games.match.art import A_PAIR, NO_PAIR, TURN_MS, CardArt, OwnerMark, TrayArt
from game.games.match.faces import ColourFace, Side, Sides
from game.games.match.layout import Dealing
from game.games.match.model import Board, Event
from game.round.board import large_figure
from game.round.mode_view import EndSounds, Intro, Number, PlayArea, RoundContext, Summary
from game.round.result import sentence, verdict
from game.ui.how_to import Step
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot, speak
from game.ui.page import Hint


class MatchSound(Sound):
    """Match Color's sounds: paper, and a music box for the pairs."""

    DEAL = "deal"
    TURN = "turn"
    MISMATCH = "mismatch"
    PAIR = "pair", 8
    LOSE = "match-lose"
    WIN = "match-win"
    BEST = "match-best"
    PERFECT = "match-perfect"


END_SOUNDS = EndSounds(MatchSound.LOSE, MatchSound.WIN, MatchSound.BEST, MatchSound.PERFECT)
HINT = Hint(
    N_("Click two cards to find a pair"),
    N_("Tap two cards to find a pair"),
    N_("Find the pairs · {move} to move · {confirm} to turn · {reset} to reset"),
    spoken=False,
)
COLUMNS = {4: 4, 5: 5, 6: 4, 10: 5, 15: 6, 18: 6}  # by the number of pairs
_SOUNDS = {
    RoundEvent.DEALT: MatchSound.DEAL,
    Event.MOVED: MatchSound.DEAL,
    Event.TURNED: MatchSound.TURN,
    Event.MISMATCHED: MatchSound.MISMATCH,
}
_WAVE_STEP_MS = 70


@dataclass
class MatchScene:
    """Classic: the grid of cards, between the mascot and the count of moves."""

    round: RoundContext[Board]

    def intro(self) -> Intro:
        t = self.round.t
        steps = [Step(NO_PAIR, t("Turn two cards")), Step(A_PAIR, t("Find all the pairs"))]
        return board_intro(self.round, steps)

    def board(self) -> PlayArea:
        return board_area(self.round, card_grid(self.round))

    def on_events(self, events: Events) -> None:
        answer_events(self.round, events)

    def summary(self) -> Summary:
        return board_summary(self.round, card_grid(self.round))


def board_intro(round: RoundContext[Any], steps: list[Step]) -> Intro:
    moves = len(round.model.tries)
    figure = stat("turns-display", round.t("Moves"), str(moves), moves, spoken=False)
    return Intro(steps, figures=[figure], is_on_board=True)


def card_grid(
    round: RoundContext[Any],
    *,
    is_open: bool = True,
    owner: Callable[[int], OwnerMark | None] = lambda card: None,
    badge: Callable[[int], Icon | None] = lambda card: None,
) -> Node:
    """`owner` says who took a matched card, and `badge` what stands in a card's corner."""
    model: Board = round.model
    columns = COLUMNS[model.pairs]

    def card(index: int) -> Widget:
        state = model.state(index)
        face, name = _side(round, index) if state != "down" else (None, "")
        missed = state == "up" and model.waiting
        is_marked = round.is_replay and missed and model.tries[-1].slip
        art = CardArt(
            face,
            matched=state == "matched",
            owner=owner(index) if state == "matched" else None,
            shakes=missed,
            wave_at=_WAVE_STEP_MS * sum(divmod(index, columns)) if model.over else None,
            badge=icons.CROSS if is_marked else badge(index),
            back=round.services.settings.card_back,
        )
        widget = card_widget(round, index, columns, model.cards[index].face, name, art)
        enabled = face is None and is_open and not model.waiting
        return widget._replace(enabled=enabled, animation_key=missed or model.over)

    count = len(model.cards)
    shape = "" if model.over else shape_words(round.t, count, columns)
    board = Widget("game-board", "container", speech=shape)
    grid = Grid(board, [*map(card, range(count))], columns)
    return grid if model.up or model.tries else Dealing(grid, key=model.setup.seed + count)


def card_widget(
    round: RoundContext[Any], index: int, columns: int, key: str, name: str, art: CardArt
) -> Widget:
    """A card, with its words. `key` and `name` are told only while it is face up."""
    t, number, state, is_over = round.t, index + 1, round.model.state(index), round.model.over
    if state == "down":
        words, spoken = t("Card {n}, face down", n=number), t("Face down")
    elif state == "matched":
        words = t("Card {n}, {name}, matched", n=number, name=name)
        spoken = t("{name}, matched", name=name)
    else:
        words, spoken = t("Card {n}, {name}", n=number, name=name), name
    spoken, is_up = sentences([spoken, place_words(t, index, columns)]), state != "down"
    control = Control(partial(round.play, str(index)), default=True, silent=True, spoken=spoken)
    value, speech = key if is_up else None, spoken if is_up and not is_over else ""
    widget = Widget(f"card-{index}", "card", words, value, state, art=art, speech=speech)
    return widget if is_over else widget._replace(control=control)


def board_area(round: RoundContext[Any], grid: Node, tally: Node | None = None) -> PlayArea:
    """`tally` stands under the pairs that were found."""
    t, model, moves = round.t, round.model, len(round.model.tries)
    found = tuple(_side(round, card).face for card in list(model.matched)[::2])
    said = t.labelled(t("Pairs"), f"{len(found)} / {model.pairs}") if found else ""
    tray = Widget("tray", "picture", value=len(found), art=TrayArt(model.pairs, found), speech=said)
    # A card has no room for large text, so the names of those that are turned stand here too.
    turned = " · ".join(name for face, name in map(partial(_side, round), model.up) if face.name)
    names = in_room_for(caption("turned-names", turned, 14, rows=3), 3, 14)
    count = large_figure("turns-display", moves, t("Moves"), 84)
    pairs = by_text_size(Fill(tray, 40, 200), None if tally else Fill(tray, 40, 60))
    right = Column(count, pairs, tally, by_text_size(None, names), gap=Scaled(16, 0))
    friend = mascot(round.services, _mood(model), 170, key=moves)
    return PlayArea(grid, HINT, sides=(friend, right))


def answer_events(round: RoundContext[Any], events: Events) -> None:
    model = round.model
    round.sound_each(events, _SOUNDS)
    if RoundEvent.DEALT in events:  # while the cards are still face down
        round.services.flags.prefetch(Sides(round.t, model.setup).names)
    if Event.MATCHED in events:
        round.sound(MatchSound.PAIR, step=model.pairs_in_a_row - 1)
        if _mood(model) is Mood.CHEERING and not model.over:
            speak(round.services, Mood.CHEERING, TURN_MS)
        for card in list(model.matched)[-2:]:
            face = _side(round, card).face
            colour = face.colour if isinstance(face, ColourFace) else VIOLET
            round.effect(Sparks(f"card-{card}", colour, count=14, start=0.8, delay_ms=TURN_MS // 2))


def board_summary(round: RoundContext[Any], grid: Node) -> Summary:
    t, model = round.t, round.model
    moves, slips, fewest = len(model.tries), model.slips, model.fewest_moves
    unlucky = sum(not (each.found or each.slip) for each in model.tries if each.player == 0)
    words = t("Round complete") if round.lost_to_friend else t("You win!")
    forgotten = t.plural("{n} forgotten card", "{n} forgotten cards", slips)
    guesses = t.plural("{n} unlucky guess", "{n} unlucky guesses", unlucky)
    perfect = t.plural(
        "A perfect memory takes {n} move", "A perfect memory takes {n} moves", fewest
    )
    details = [
        note("slips", forgotten, value=slips),
        note("unlucky", guesses, value=unlucky),
        note("perfect-moves", perfect, value=fewest),
    ]
    title, picture = verdict(words, state=model.result().outcome), group("round-picture", grid)
    number = Number(str(moves), moves, t.plural("move", "moves", moves), "turns-display")
    praise = sentence(t("What a memory!"), "praise") if 3 * slips <= model.pairs else None
    return Summary(title, number, picture, praise, details, END_SOUNDS, is_perfect=not slips)


def place_words(t: Translator, card: int, columns: int) -> str:
    row, column = divmod(card, columns)
    return t("Row {row}, column {column}", row=row + 1, column=column + 1)


def shape_words(t: Translator, count: int, columns: int) -> str:
    return t("Rows: {rows}, columns: {columns}", rows=count // columns, columns=columns)


def _side(round: RoundContext[Any], card: int) -> Side:
    (key, is_second), is_matched = round.model.cards[card], card in round.model.matched
    return Sides(round.t, round.model.setup).of(key, is_second=is_second, is_matched=is_matched)


def _mood(model: Board) -> Mood:
    if model.waiting:
        return Mood.WINCING
    if model.up or not model.pairs_in_a_row:
        return Mood.THINKING if model.up else Mood.READY
    return Mood.CHEERING if model.pairs_in_a_row > 1 else Mood.HAPPY
