"""The computer player. It learns a card only by seeing it turned."""

from game.core.rng import Rng
from game.games.match.model import Board

# The chance that a card is remembered, each time it is turned.
MEMORY = {"forgetful": 0.3, "sharp": 0.65, "perfect": 1.0, "squirrel": 0.15, "parrot": 0.45}
# Long enough to follow what the computer does.
_THINK_MS = 900


class Opponent:
    """Takes one player's turns on a board. The Round asks it when and what to play."""

    def __init__(self, board: Board, player: int, level: str, rng: Rng) -> None:
        self.board, self.player, self.rng = board, player, rng
        self.memory = MEMORY[level]
        self.known: dict[int, str] = {}
        self._face_up: dict[int, str] = {}
        self._last_change = 0

    def watch(self) -> None:
        face_up = self.board.face_up()
        for card, face in face_up.items():
            if card not in self._face_up and self.rng.chance(self.memory):
                self.known[card] = face
        self._face_up, self._last_change = face_up, self.board.now

    def next_move_at(self) -> int | None:
        if self.board.player != self.player or self.board.waiting:
            return None
        return self._last_change + self.board.stretched(_THINK_MS)

    def choose(self) -> str:
        """A card of a pair that it knows, or else one that it has not seen."""
        down = [card for card in range(len(self.board.cards)) if card not in self._face_up]
        known = {card: self.known[card] for card in down if card in self.known}
        faces = list(known.values())
        if self.board.up:
            wanted = {self._face_up[self.board.up[0]]}
        else:
            wanted = {face for face in faces if faces.count(face) == 2}
        for card, face in known.items():
            if face in wanted:
                return str(card)
        return str(self.rng.choice([card for card in down if card not in known] or down))
