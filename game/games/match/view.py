"""A round of Match Color as widgets, sounds and effects."""

from functools import partial
from typing import ClassVar

from game.core.model import Events
from game.engine.desktop.audio import Sound
from game.engine.gfx import icons
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.adaptive import Flow, by_text_size
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill, Grid
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.text import caption, fine_print, in_room_for, stat, text
from game.games.match.art import ACCENT, TURN_MS, CardArt, OwnerMark
from game.games.match.classic.model import describe_moves
from game.games.match.faces import FACES, ColourFace, CountryFace, Face
from game.games.match.layout import Dealing
from game.games.match.model import Board, Event
from game.games.match.tally_art import MoveMark, MovesArt, TrayArt
from game.play.page import Hint
from game.play.result import big_number, new_best_alert
from game.play.round_view import EndSounds, EventCue, EventCues, HowToRow, Play, RoundView
from game.services import Services

COLUMNS = {6: 4, 10: 5, 15: 6, 18: 6}  # by the number of pairs
WAVE_STEP_MS = 70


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


class BoardView(RoundView[Board]):
    """The grid of cards and the column beside it, for one player."""

    cues: ClassVar[EventCues] = {
        Event.TURNED: EventCue(MatchSound.TURN),
        Event.MISMATCHED: EventCue(MatchSound.MISMATCH),
        Event.SLIPPED: EventCue(replay_marker=True),
    }
    end_sounds = EndSounds(MatchSound.LOSE, MatchSound.WIN, MatchSound.BEST, MatchSound.PERFECT)
    hint = Hint(
        N_("Click two cards to find a pair"),
        N_("Tap two cards to find a pair"),
        N_("Find the pairs · {move} to move · {confirm} to turn · {reset} to reset"),
        spoken=False,
    )

    def __init__(self, services: Services, model: Board, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.country_names = {country.code: country.name for country in model.countries}
        self.columns = COLUMNS[model.pairs]
        services.flags.prefetch(self.country_names)  # while the cards are still face down

    @property
    def takes_input(self) -> bool:
        return not self.model.waiting

    @property
    def is_perfect(self) -> bool:
        return not self.model.slips

    def owner(self, card: int) -> OwnerMark | None:
        """Who took a matched card, where that is worth showing."""
        return None

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.MATCHED in events:
            self.sound(MatchSound.PAIR, step=self.model.pairs_in_a_row - 1)
            for card in list(self.model.matched)[-2:]:
                face = self.face(card)[0]
                colour = face.colour if isinstance(face, ColourFace) else ACCENT
                self.effect(
                    Sparks(f"card-{card}", colour, count=14, start=0.8, delay_ms=TURN_MS // 2)
                )

    def how_to(self) -> list[HowToRow]:
        t = self.t
        return [
            HowToRow(icons.PAIR, t("Turn two cards"), t("A pair stays face up")),
            HowToRow(icons.STAR, t("Remember the rest"), t("The fewer moves, the better")),
        ]

    # The board

    def board(self) -> Node:
        cards = [self.card(index) for index in range(len(self.model.cards))]
        shape = self.t(
            "Rows: {rows}, columns: {columns}",
            rows=len(cards) // self.columns,
            columns=self.columns,
        )
        board = Widget("game-board", "container", speech="" if self.model.over else shape)
        grid = Grid(board, cards, self.columns)
        if self.is_replay:
            return Sized(grid, 800)
        return grid if self.model.up or self.model.tries else self.dealt(grid)

    def preview(self) -> Node:
        """The board that the options would give, face down."""
        cards = [
            Widget(f"preview-{i}", "picture", art=CardArt(None))
            for i in range(len(self.model.cards))
        ]
        return self.dealt(Grid(Widget("match-emblem", "container"), cards, self.columns))

    def dealt(self, grid: Node) -> Node:
        return Dealing(
            grid, len(self.model.cards), key=self.model.setup.seed + len(self.model.cards)
        )

    def card(self, index: int) -> Widget:
        t, model, state = self.t, self.model, self.model.state(index)
        face, name = self.face(index) if state != "down" else (None, "")
        (row, column), number = divmod(index, self.columns), index + 1
        if state == "down":
            words, spoken = t("Card {n}, face down", n=number), t("Face down")
        elif state == "matched":
            words = t("Card {n}, {name}, matched", n=number, name=name)
            spoken = t("{name}, matched", name=name)
        else:
            words, spoken = t("Card {n}, {name}", n=number, name=name), name
        spoken = sentences(
            [spoken, t("Row {row}, column {column}", row=row + 1, column=column + 1)]
        )
        control = Control(partial(self.play, str(index)), default=True, silent=True, spoken=spoken)
        missed = state == "up" and model.waiting
        art = CardArt(
            face,
            matched=state == "matched",
            owner=self.owner(index),
            shakes=missed,
            wave_at=WAVE_STEP_MS * (row + column) if model.over else None,
            slip=self.is_replay and missed and model.tries[-1].slip,
        )
        return Widget(
            f"card-{index}",
            "card",
            words,
            value=model.cards[index].face if face else None,
            state=state,
            enabled=face is None and self.takes_input,
            art=art,
            animation_key=missed or model.over,
            speech=spoken if face and not model.over else "",
            control=None if model.over else control,
        )

    def face(self, index: int) -> tuple[Face, str]:
        """What a turned card shows, and that in words."""
        t, card = self.t, self.model.cards[index]
        if card.face in FACES:
            return FACES[card.face], t(FACES[card.face].name)
        name = t.country(self.country_names[card.face])
        flag_of = t("Flag: {name}", name=name)
        if self.model.setup.options["deck"] == "flags" or index in self.model.matched:
            return CountryFace(name, flag=card.face), flag_of
        return (CountryFace(name), name) if card.second else (CountryFace(flag=card.face), flag_of)

    # The counts

    def stats(self) -> list[Node]:
        stats = [self.moves_stat(30), *self.pair_stats(30)]
        if self.is_replay:
            slips = sum(pair_try.slip for pair_try in self.model.tries)
            stats.append(stat("slips", self.t("Slips"), str(slips), slips, tone=Tone.WARNING))
        return stats

    def moves_stat(self, size: float) -> Node:
        moves = len(self.model.tries)
        return stat(
            "turns-display",
            self.t("Moves"),
            str(moves),
            moves,
            tone=Tone.ACCENT,
            spoken=False,
            size=size,
        )

    def pair_stats(self, size: float) -> list[Node]:
        found = len(self.model.matched) // 2
        return [
            stat("pairs-found", self.t("Pairs"), f"{found} / {self.model.pairs}", found, size=size)
        ]

    def counts(self, size: float) -> Node:
        return Row(self.moves_stat(size), *self.pair_stats(size), gap=36)

    def tally(self) -> Node:
        """The column beside the board during a round."""
        model = self.model
        found = tuple((self.face(card)[0], self.owner(card)) for card in list(model.matched)[::2])
        tray = Fill(
            Widget("tray", "picture", value=len(found), art=TrayArt(model.pairs, found)), 50, 230
        )
        counts = self.counts(60)
        return Column(counts, tray, by_text_size(None, self.turned_names()), gap=16)

    def turned_names(self) -> Node:
        """The names of the turned cards, repeated here since a card has no room for large text."""
        faces = (self.face(card) for card in self.model.up)
        names = " · ".join(name for face, name in faces if face.name)
        line = caption("turned-names", names, 20, bold=True, rows=2)
        return in_room_for(line, 2, 20)

    # The result

    def headline(self) -> str:
        won = self.model.result().won
        return self.unless_beaten(self.t("You win!")) if won else self.t("Game Over")

    def result_header(self) -> list[Node]:
        return self.pair_stats(30)

    def final_score(self) -> Node:
        t, moves = self.t, len(self.model.tries)
        number = big_number(
            "turns-display",
            str(moves),
            moves,
            size=104,
            speech=describe_moves(t, self.model.score()),
        )
        title = text("turns-display-caption", t("Moves").upper(), 15, tone=Tone.QUIET, speech="")
        return Column(number, title, gap=-14)

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, result = self.t, self.model.result()
        message = text(
            "message",
            self.headline(),
            38,
            bold=True,
            rows=1,
            tone=Tone.ACCENT,
            state=result.outcome,
        )
        return [
            Column(message, self.final_score(), gap=-14),
            self.perfect_moves(),
            self.round_picture(),
            new_best_alert(t) if is_new_best else None,
        ]

    def perfect_moves(self) -> Node:
        moves = self.model.fewest_moves
        words = self.t.plural(
            "A perfect memory takes {n} move", "A perfect memory takes {n} moves", moves
        )
        return text("perfect-moves", words, 19, tone=Tone.QUIET, value=moves)

    def round_picture(self) -> Node:
        """A mark for each move, with a key that counts them."""
        picture = Fill(Widget("round-picture", "picture", art=MovesArt(self.marks(0))), 30, 66)
        return Column(
            picture,
            Flow(*self.mark_counts(0), gap=18),
            self.slip_meaning(),
            gap=4,
        )

    def slip_meaning(self) -> Node:
        meaning = self.t("A slip is a miss that memory could have avoided.")
        return fine_print("slip-meaning", meaning, size=14)

    def marks(self, player: int) -> tuple[MoveMark, ...]:
        return tuple(
            MoveMark.PAIR if each.found else MoveMark.SLIP if each.slip else MoveMark.UNLUCKY
            for each in self.model.tries
            if each.player == player
        )

    def mark_counts(self, player: int) -> list[Node]:
        t, suffix, marks = self.t, f"-{player + 1}" if player else "", self.marks(player)
        pairs, unlucky, slips = map(marks.count, MoveMark)
        counts = (
            ("pairs-key", pairs, t.plural("{n} pair", "{n} pairs", pairs)),
            ("unlucky", unlucky, t.plural("{n} unlucky", "{n} unlucky", unlucky)),
            ("slips", slips, t.plural("{n} slip", "{n} slips", slips)),
        )
        return [
            text(
                id + suffix, words, 16, rows=1, icon=mark.value[0], tone=mark.value[1], value=count
            )
            for mark, (id, count, words) in zip(MoveMark, counts, strict=True)
        ]
