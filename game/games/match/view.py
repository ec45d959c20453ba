"""A round of Match Color as widgets and sounds."""

from functools import partial
from typing import ClassVar

from game.core.model import Score
from game.desktop.audio import CommonSound, Sound
from game.games.match.art import CardArt
from game.games.match.faces import FACES, CountryFace, Face
from game.games.match.model import Board, Ending, Event, Versus
from game.games.match.rules import computer_level, describe_moves
from game.gfx import icons
from game.scenes.page import dotted
from game.scenes.result import new_best_alert
from game.scenes.round_view import Cue, Cues, Play, RoundView
from game.services import Services
from game.ui.layout import Column, Grid, Node
from game.ui.narrator import sentences
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.text import fine_print, note, stat, text

# By the number of pairs: in a wide space, and in a narrow one.
COLUMNS = {6: (4, 3), 10: (5, 5), 15: (6, 5), 18: (9, 6)}


class MatchSound(Sound):
    """The sounds that only this game has."""

    TURN = "turn"


class BoardView(RoundView[Board]):
    """The grid of cards, for one player."""

    cues: ClassVar[Cues] = {
        Event.TURNED: Cue(MatchSound.TURN),
        Event.MATCHED: Cue(CommonSound.RIGHT),
        Event.MISMATCHED: Cue(CommonSound.MISS),
        Event.SLIPPED: Cue(replay_marker=True),
    }

    def __init__(self, services: Services, model: Board, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.country_names = {country.code: country.name for country in model.countries}
        services.flags.prefetch(self.country_names)  # while the cards are still face down

    @property
    def takes_input(self) -> bool:
        return not self.model.waiting

    def stats(self, best: Score | None) -> list[Node]:
        t, moves = self.t, len(self.model.attempts)
        stats = [
            stat("turns-display", t("Moves"), str(moves), moves, tone=Tone.ACCENT, spoken=False)
        ]
        stats += self.pair_stats()
        if self.is_replay:
            slips = sum(attempt.slip for attempt in self.model.attempts)
            stats.append(stat("slips", t("Slips"), str(slips), slips, tone=Tone.WARNING))
        return stats

    def pair_stats(self) -> list[Node]:
        found = len(self.model.matched) // 2
        return [stat("pairs-found", self.t("Pairs"), f"{found} / {self.model.pairs}", found)]

    def board(self, viewport: Viewport) -> Node:
        model = self.model
        narrow = viewport.tall or (model.over and not self.is_replay)
        columns = COLUMNS[model.pairs][narrow]
        cards = [self.card(index, columns) for index in range(len(model.cards))]
        shape = self.t(
            "Rows: {rows}, columns: {columns}", rows=len(cards) // columns, columns=columns
        )
        return Grid(
            Widget("game-board", "container", speech="" if model.over else shape), cards, columns
        )

    def card(self, index: int, columns: int) -> Widget:
        t, model, state = self.t, self.model, self.model.state(index)
        face, name = self.face(index) if state != "down" else (None, "")
        number, row, column = index + 1, index // columns + 1, index % columns + 1
        place = t("Row {row}, column {column}", row=row, column=column)
        if state == "down":
            words, spoken = t("Card {n}, face down", n=number), t("Face down")
        elif state == "matched":
            words, spoken = (
                t("Card {n}, {name}, matched", n=number, name=name),
                t("{name}, matched", name=name),
            )
        else:
            words, spoken = t("Card {n}, {name}", n=number, name=name), name
        spoken = sentences([spoken, place])
        control = Control(partial(self.play, str(index)), default=True, silent=True, spoken=spoken)
        slip = self.is_replay and state == "up" and model.waiting and model.attempts[-1].slip
        return Widget(
            f"card-{index}",
            "card",
            words,
            value=model.cards[index].face if face else None,
            state=state,
            enabled=face is None and self.takes_input,
            art=CardArt(face, matched=state == "matched", slip=slip),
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

    def headline(self) -> str:
        return self.unless_beaten(self.t("You win!"))

    def tally(self) -> str:
        return describe_moves(self.t, self.model.score())

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, result = self.t, self.model.result()
        slips, perfect_moves = result.details["slips"], result.details["perfect_moves"]
        tally = dotted(self.tally(), t.plural("{n} slip", "{n} slips", slips))
        perfect = t.plural(
            "A perfect memory takes {n} move on this deal.",
            "A perfect memory takes {n} moves on this deal.",
            perfect_moves,
        )
        return [
            text("message", self.headline(), 50, bold=True, tone=Tone.ACCENT, state=result.outcome),
            new_best_alert(t) if is_new_best else None,
            text("slips", tally, 26, bold=True, value=slips),
            note("perfect-moves", perfect, value=perfect_moves),
            fine_print("slip-meaning", t("A slip is a miss that memory could have avoided.")),
        ]


class VersusView(BoardView):
    """Adds each player's pairs, and whose turn it is."""

    @property
    def against_computer(self) -> bool:
        return computer_level(self.model.setup) is not None

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not (self.against_computer and self.model.player == 1)

    def player_name(self, player: int) -> str:
        if self.against_computer:
            return self.t("Computer") if player else self.t("You")
        return self.t("Player {n}", n=player + 1)

    def pair_stats(self) -> list[Node]:
        pairs = [self.model.pairs_of(player) for player in (0, 1)]
        return [
            stat(f"player-{p + 1}", self.player_name(p), str(pairs[p]), pairs[p]) for p in (0, 1)
        ]

    def board(self, viewport: Viewport) -> Node:
        t, player = self.t, self.model.player
        if self.model.over:
            return super().board(viewport)
        if self.against_computer:
            words = t("The computer's turn") if player else t("Your turn")
        else:
            words = t("Player {n}'s turn", n=player + 1)
        tone = Tone.HIGHLIGHT if player else Tone.ACCENT
        turn = text("turn", words, 24, bold=True, tone=tone, icon=icons.PLAY, value=player + 1)
        return Column(turn, super().board(viewport), gap=2)

    def headline(self) -> str:
        outcome = self.model.outcome
        if outcome is Ending.DRAW:
            return self.t("A draw")
        if self.against_computer:
            return super().headline() if outcome is Ending.WON else self.t("The computer wins")
        return self.t("Player {n} wins", n=1 if outcome is Ending.WON else 2)

    def tally(self) -> str:
        return f"{self.model.pairs_of(0)} : {self.model.pairs_of(1)}"


def view_of(services: Services, model: Board, play: Play | None) -> BoardView:
    view = VersusView if isinstance(model, Versus) else BoardView
    return view(services, model, play)
