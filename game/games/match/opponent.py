"""A computer player. It learns a card only by seeing it turned."""

from collections.abc import Mapping

from game.core.rng import Rng

# The chance that a card is remembered, each time it is turned.
MEMORY = {"forgetful": 0.3, "sharp": 0.65, "perfect": 1.0}


class Opponent:
    def __init__(self, level: str, cards: int, rng: Rng) -> None:
        self.memory = MEMORY[level]
        self.cards = cards
        self.rng = rng
        self.known: dict[int, str] = {}
        self.face_up: Mapping[int, str] = {}

    def watch(self, face_up: Mapping[int, str]) -> None:
        """Look at the table, after anything has changed on it."""
        for card, face in face_up.items():
            if card not in self.face_up and self.rng.chance(self.memory):
                self.known[card] = face
        self.face_up = face_up

    def choose(self, first: int | None) -> int:
        """The card to turn, given the one that is already up in this move, if any."""
        down = [card for card in range(self.cards) if card not in self.face_up]
        known = {card: self.known[card] for card in down if card in self.known}
        faces = list(known.values())
        for card, face in known.items():
            if faces.count(face) == 2 if first is None else face == self.face_up[first]:
                return card
        return self.rng.choice([card for card in down if card not in known] or down)
