"""Match Color as widgets."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from game.core.model import Mark
from game.core.rng import Rng
from game.core.text import N_
from game.games.match.faces import FACES, Face
from game.games.match.model import Board, Event
from game.games.match.opponent import MEMORY, Opponent
from game.screens.game import Table
from game.screens.page import Hint
from game.screens.services import Services
from game.ui.frame import Frame
from game.ui.layout import Column, Grid, Node
from game.ui.parts import note, stat, text
from game.ui.widget import Control, Widget

# By the number of pairs: in a wide window, and in a tall one.
COLUMNS = {6: (4, 3), 10: (5, 5), 15: (6, 5), 18: (9, 6)}
# Long enough to follow what the computer does.
THINK_MS = 900


class BoardTable(Table[Board]):
    sounds = {Event.TURNED: "turn", Event.MATCHED: "right", Event.MISMATCHED: "miss"}  # noqa: RUF012
    opens_dealt = True

    def __init__(self, services: Services, model: Board, play: Callable[[str], None]) -> None:
        super().__init__(services, model, play)
        self.countries = {country.code: country for country in model.setup.countries}
        for code in self.countries:
            services.flags.source(code)  # fetched while the cards are still face down

    @property
    def my_turn(self) -> bool:
        return True

    def marks(self) -> list[int]:
        return [attempt.time for attempt in self.model.attempts if attempt.slip]

    def hint(self) -> Hint:
        return Hint(
            N_("Click two cards to find a pair"),
            N_("Tap two cards to find a pair"),
            N_("Find the pairs · {move} to move · {confirm} to turn · {reset} to reset"),
        )

    def moves(self) -> Node:
        moves = len(self.model.attempts)
        return stat("turns-display", self.t("Moves"), str(moves), moves, tone="accent", speech="")

    def slips(self) -> list[Node]:
        slips = len(self.marks())
        return (
            [stat("slips", self.t("Slips"), str(slips), slips, tone="warning")]
            if self.watching
            else []
        )

    def stats(self, best: Mark | None) -> list[Node]:
        found = len(self.model.matched) // 2
        pairs = stat("pairs-found", self.t("Pairs"), f"{found} / {self.model.pairs}", found)
        return [self.moves(), pairs, *self.slips()]

    def face(self, index: int) -> tuple[Face, str]:
        """What a turned card shows, and that in words."""
        t, card = self.t, self.model.cards[index]
        if card.face in FACES:
            name = t(FACES[card.face].name)
            return FACES[card.face]._replace(name=name), name
        name = t.country(self.countries[card.face])
        flag = t("Flag: {name}", name=name)
        if self.model.setup.options["deck"] == "flags" or index in self.model.matched:
            return Face(name, flag=card.face), flag
        return (Face(name), name) if card.second else (Face("", flag=card.face), flag)

    def card(self, index: int) -> Widget:
        t, model, state = self.t, self.model, self.model.state(index)
        control = None if model.over else Control(partial(self.play, str(index)), default=True)
        card = Widget(f"card-{index}", "card", state=state, control=control)
        if state == "down":
            words = t("Card {n}, face down", n=index + 1)
            return card._replace(text=words, enabled=self.my_turn and not model.waiting)
        face, name = self.face(index)
        if state == "matched":
            words = t("Card {n}, {name}, matched", n=index + 1, name=name)
        else:
            words = t("Card {n}, {name}", n=index + 1, name=name)
        slip = self.watching and state == "up" and model.waiting and model.attempts[-1].slip
        spoken = "" if model.over else words
        return card._replace(
            text=words,
            value=model.cards[index].face,
            data=face,
            speech=spoken,
            tone="warning" if slip else "text",
        )

    def board(self, frame: Frame) -> Node:
        cards = [self.card(index) for index in range(len(self.model.cards))]
        narrow = frame.tall or (self.model.over and not self.watching)
        return Grid(Widget("game-board", "container"), cards, COLUMNS[self.model.pairs][narrow])

    def outcome(self) -> str:
        return self.t("You win!")

    def tally(self) -> str:
        return self.t.plural("{n} move", "{n} moves", len(self.model.attempts))

    def verdict(self, new_best: bool) -> list[Node | None]:
        t, details = self.t, self.model.result().details
        slips = t.plural("{n} slip", "{n} slips", details["slips"])
        perfect = t.plural(
            "A perfect memory takes {n} move on this deal.",
            "A perfect memory takes {n} moves on this deal.",
            details["perfect_moves"],
        )
        return [
            text("message", self.outcome(), 50, bold=True, tone="accent", state=self.model.outcome),
            self.new_best(new_best),
            text("slips", f"{self.tally()} · {slips}", 26, bold=True, value=details["slips"]),
            note("perfect-moves", perfect, value=details["perfect_moves"]),
            note("slip-meaning", t("A slip is a miss that memory could have avoided.")),
        ]


class VersusTable(BoardTable):
    def __init__(self, services: Services, model: Board, play: Callable[[str], None]) -> None:
        super().__init__(services, model, play)
        level, rng = model.setup.options["opponent"], Rng("opponent", model.setup.seed)
        self.opponent = Opponent(level, len(model.cards), rng) if level in MEMORY else None
        self.last_change = 0

    @property
    def my_turn(self) -> bool:
        return self.opponent is None or self.model.player == 0

    def react(self, events: Sequence[Enum]) -> None:
        super().react(events)
        if events and self.opponent:
            self.opponent.watch(self.model.face_up())
            self.last_change = self.model.now

    def tick(self) -> None:
        model = self.model
        ready = model.now >= self.last_change + model.stretched(THINK_MS) and not model.waiting
        if self.opponent and not self.my_turn and ready:
            self.play(str(self.opponent.choose(model.up[0] if model.up else None)))

    def player(self, number: int) -> str:
        if self.opponent:
            return self.t("Computer") if number else self.t("You")
        return self.t("Player {n}", n=number + 1)

    def stats(self, best: Mark | None) -> list[Node]:
        pairs = [self.model.pairs_of(number) for number in (0, 1)]
        players = (stat(f"player-{n + 1}", self.player(n), str(pairs[n]), pairs[n]) for n in (0, 1))
        return [self.moves(), *players, *self.slips()]

    def board(self, frame: Frame) -> Node:
        t, player = self.t, self.model.player
        if self.model.over:
            return super().board(frame)
        words = (
            t("Your turn")
            if self.opponent and not player
            else t("Turn: {name}", name=self.player(player))
        )
        tone = "highlight" if player else "accent"
        turn = text("turn", words, 24, bold=True, tone=tone, icon="play", value=player + 1)
        return Column(turn, super().board(frame), gap=2)

    def outcome(self) -> str:
        outcome = self.model.outcome
        if outcome == "draw":
            return self.t("A draw")
        if outcome == "won" and self.opponent:
            return super().outcome()
        return self.t("{name} wins", name=self.player(outcome == "lost"))

    def tally(self) -> str:
        return f"{self.model.pairs_of(0)} : {self.model.pairs_of(1)}"
