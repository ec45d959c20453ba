"""What every view of Match Color has: cards as widgets, and a column on each side of them."""

from abc import abstractmethod
from functools import partial

from game.core.model import M
from game.engine.desktop.audio import Sound
from game.engine.ui.layout import Node
from game.engine.ui.narrator import sentences
from game.engine.ui.widget import Control, Widget
from game.games.match.art import CardArt
from game.games.match.faces import Sides
from game.play.round_view import EndSounds, Play, RoundView
from game.services import Services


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


class TableView(RoundView[M]):
    """The base of each mode's view. MatchScene shows its `turn`, `board` and `tally`."""

    end_sounds = EndSounds(MatchSound.LOSE, MatchSound.WIN, MatchSound.BEST, MatchSound.PERFECT)

    def __init__(self, services: Services, model: M, play: Play | None) -> None:
        super().__init__(services, model, play)
        services.flags.prefetch(self.sides.names)  # while the cards are still face down

    @property
    def sides(self) -> Sides:
        return Sides(self.t, self.model.setup)

    @property
    @abstractmethod
    def columns(self) -> int:
        """How many cards lie in a row."""

    @property
    @abstractmethod
    def tries(self) -> int:
        """The mascot acts its mood again whenever this changes."""

    def turn(self) -> Node | None:
        """What is to be done next, such as whose turn it is."""
        return None

    @abstractmethod
    def tally(self) -> Node:
        """The column of figures beside the board."""

    def place_of(self, card: int) -> str:
        row, column = divmod(card, self.columns)
        return self.t("Row {row}, column {column}", row=row + 1, column=column + 1)

    def shape_of(self, count: int) -> str:
        return self.t(
            "Rows: {rows}, columns: {columns}", rows=count // self.columns, columns=self.columns
        )

    def card_widget(
        self, index: int, state: str, key: str, name: str, art: CardArt, move: str
    ) -> Widget:
        """A card, with its words. `key` and `name` are told only while it is face up."""
        t, number = self.t, index + 1
        if state == "down":
            words, spoken = t("Card {n}, face down", n=number), t("Face down")
        elif state == "matched":
            words = t("Card {n}, {name}, matched", n=number, name=name)
            spoken = t("{name}, matched", name=name)
        else:
            words, spoken = t("Card {n}, {name}", n=number, name=name), name
        spoken, is_up = sentences([spoken, self.place_of(index)]), state != "down"
        control = Control(partial(self.play, move), default=True, silent=True, spoken=spoken)
        return Widget(
            f"card-{index}",
            "card",
            words,
            value=key if is_up else None,
            state=state,
            art=art,
            speech=spoken if is_up and not self.model.over else "",
            control=None if self.model.over else control,
        )
