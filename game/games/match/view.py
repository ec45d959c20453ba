"""A round of Match Color as widgets, sounds and effects."""

from typing import ClassVar

from game.core.model import Events
from game.engine.gfx import icons
from game.engine.gfx.effects import Sparks
from game.engine.gfx.icons import Icon
from game.engine.text import N_
from game.engine.ui.adaptive import Flow, by_text_size
from game.engine.ui.layout import Column, Node, Sized
from game.engine.ui.pictures import Fill, Grid
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import VIOLET, Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import caption, fine_print, in_room_for, stat
from game.games.match.art import TURN_MS, CardArt, OwnerMark
from game.games.match.faces import ColourFace, Side
from game.games.match.how_to import A_PAIR, NO_PAIR
from game.games.match.layout import Dealing
from game.games.match.model import Board, Event
from game.games.match.table import MatchSound, TableView
from game.games.match.tally_art import MoveMark, MovesArt, TrayArt
from game.play.how_to import Step
from game.play.mascot.model import Mood
from game.play.mascot.widgets import speak
from game.play.page import Hint
from game.play.result import big_number, verdict
from game.play.round_view import EventCue, EventCues

COLUMNS = {4: 4, 5: 5, 6: 4, 10: 5, 15: 6, 18: 6}  # by the number of pairs
WAVE_STEP_MS = 70


class BoardView(TableView[Board]):
    """The grid of cards and the column beside it, for one player."""

    cues: ClassVar[EventCues] = {
        Event.TURNED: EventCue(MatchSound.TURN),
        Event.MISMATCHED: EventCue(MatchSound.MISMATCH),
        Event.SLIPPED: EventCue(replay_marker=True),
    }
    hint = Hint(
        N_("Click two cards to find a pair"),
        N_("Tap two cards to find a pair"),
        N_("Find the pairs · {move} to move · {confirm} to turn · {reset} to reset"),
        spoken=False,
    )

    @property
    def columns(self) -> int:
        return COLUMNS[self.model.pairs]

    @property
    def tries(self) -> int:
        return len(self.model.tries)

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
            if self.mood is Mood.CHEERING and not self.model.over:
                speak(self.services, self.mood, TURN_MS)
            for card in list(self.model.matched)[-2:]:
                face = self.face(card)[0]
                colour = face.colour if isinstance(face, ColourFace) else VIOLET
                self.effect(
                    Sparks(f"card-{card}", colour, count=14, start=0.8, delay_ms=TURN_MS // 2)
                )

    @property
    def mood(self) -> Mood:
        model = self.model
        if model.waiting:
            return Mood.WINCING
        if model.up or not model.pairs_in_a_row:
            return Mood.THINKING if model.up else Mood.READY
        return Mood.CHEERING if model.pairs_in_a_row > 1 else Mood.HAPPY

    def how_to(self) -> list[Step]:
        t = self.t
        return [Step(NO_PAIR, t("Turn two cards")), Step(A_PAIR, t("Find all the pairs"))]

    # The board

    def board(self) -> Node:
        cards = [self.card(index) for index in range(len(self.model.cards))]
        shape = self.shape_of(len(cards))
        board = Widget("game-board", "container", speech="" if self.model.over else shape)
        grid = Grid(board, cards, self.columns)
        if self.is_replay:
            return Sized(grid, 800)
        is_untouched = not (self.model.up or self.model.tries)
        if is_untouched:
            return Dealing(grid, len(cards), key=self.model.setup.seed + len(cards))
        return grid

    def card(self, index: int) -> Widget:
        model, state = self.model, self.model.state(index)
        face, name = self.face(index) if state != "down" else (None, "")
        missed = state == "up" and model.waiting
        art = CardArt(
            face,
            matched=state == "matched",
            owner=self.owner(index),
            shakes=missed,
            wave_at=WAVE_STEP_MS * sum(divmod(index, self.columns)) if model.over else None,
            badge=self.badge(index),
            back=self.services.settings.card_back,
        )
        card = self.card_widget(index, state, model.cards[index].face, name, art, str(index))
        return card._replace(
            enabled=face is None and self.takes_input, animation_key=missed or model.over
        )

    def badge(self, card: int) -> Icon | None:
        """A replay marks the cards of a slip."""
        model = self.model
        is_slip = model.waiting and card in model.up and model.tries[-1].slip
        return icons.CROSS if self.is_replay and is_slip else None

    def face(self, index: int) -> Side:
        key, is_second = self.model.cards[index]
        return self.sides.of(key, is_second=is_second, is_matched=index in self.model.matched)

    # The counts

    def stats(self) -> list[Node]:
        stats = [self.moves_stat(30), *self.pair_stats(30)]
        if self.is_replay:
            slips = sum(pair_try.slip for pair_try in self.model.tries)
            stats.append(stat("slips", self.t("Slips"), str(slips), slips, tone=Tone.WARNING))
        return stats

    def moves_stat(self, size: float) -> Node:
        moves = len(self.model.tries)
        return stat("turns-display", self.t("Moves"), str(moves), moves, spoken=False, size=size)

    def pair_stats(self, size: float) -> list[Node]:
        found = len(self.model.matched) // 2
        return [
            stat("pairs-found", self.t("Pairs"), f"{found} / {self.model.pairs}", found, size=size)
        ]

    def tally(self) -> Node:
        """The column beside the board during a round."""
        model = self.model
        found = tuple((self.face(card)[0], self.owner(card)) for card in list(model.matched)[::2])
        tray = Widget("tray", "picture", value=len(found), art=TrayArt(model.pairs, found))
        counts = Flow(*self.pair_stats(30), gap=24)
        return Column(
            self.moves_stat(76),
            Fill(tray, 40, Scaled(200, 60)),
            counts,
            by_text_size(None, self.turned_names()),
            gap=Scaled(16, 0),
        )

    def turned_names(self) -> Node:
        """The names of the turned cards, repeated here since a card has no room for large text."""
        faces = (self.face(card) for card in self.model.up)
        names = " · ".join(name for face, name in faces if face.name)
        line = caption("turned-names", names, 14, bold=True, rows=4)
        return in_room_for(line, 4, 14)

    # The result

    def headline(self) -> str:
        won = self.model.result().won
        return self.unless_beaten(self.t("You win!")) if won else self.t("Game Over")

    def message_state(self) -> str:
        return self.model.result().outcome

    def final_score(self) -> Node:
        moves = len(self.model.tries)
        return big_number(
            "turns-display", str(moves), moves, unit=self.t.plural("move", "moves", moves)
        )

    def verdict(self) -> Node:
        t, slips = self.t, self.model.slips
        words = t.plural(
            "You forgot {n} card that you had seen", "You forgot {n} cards that you had seen", slips
        )
        return verdict("slips", words if slips else t("You did not forget a single card!"), slips)

    def round_picture(self) -> Node:
        """The board, over a mark for each move and what else there is to say of those."""
        marks = self.marks(0)
        picture = Fill(Widget("round-picture", "picture", art=MovesArt(marks)), 26, 44)
        unlucky = marks.count(MoveMark.UNLUCKY)
        guesses = self.t.plural("{n} unlucky guess", "{n} unlucky guesses", unlucky)
        notes = Flow(
            fine_print("unlucky", guesses, size=15, value=unlucky),
            fine_print(
                "perfect-moves", self.against_perfect(), size=15, value=self.model.fewest_moves
            ),
            gap=20,
        )
        return Column(self.board(), picture, notes, gap=4)

    def against_perfect(self) -> str:
        """With luck, a round takes no more moves than a perfect memory would."""
        t, moves, fewest = self.t, len(self.model.tries), self.model.fewest_moves
        if moves <= fewest and self.model.slips:
            return t("Stars go by what you remember, not by moves")
        if moves < fewest:
            return t("Quicker than a perfect memory!")
        return t.plural(
            "A perfect memory takes {n} move", "A perfect memory takes {n} moves", fewest
        )

    def marks(self, player: int) -> tuple[MoveMark, ...]:
        return tuple(
            MoveMark.PAIR if each.found else MoveMark.SLIP if each.slip else MoveMark.UNLUCKY
            for each in self.model.tries
            if each.player == player
        )
