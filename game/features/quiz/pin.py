"""The PIN that keeps a curious pupil away from marks, answers and deleting."""

import os
from hashlib import sha256

from game.storage.documents import PIN, Documents

DIGITS = 4


class Pin:
    """Only a hash is stored, since people use one PIN for many things."""

    def __init__(self, documents: Documents) -> None:
        self._documents, self._was_typed = documents, False

    @property
    def is_decided(self) -> bool:
        """Whether the teacher has chosen a PIN, or to have none."""
        return bool(self._documents.all(PIN))

    @property
    def is_locked(self) -> bool:
        return not (self._was_typed or self._fits(""))

    def choose(self, digits: str) -> None:
        """With no digits, there is no PIN."""
        salt, self._was_typed = os.urandom(8).hex(), True
        self._documents.put(PIN, "", {"salt": salt, "hash": _hash(salt, digits)})

    def unlock(self, digits: str) -> bool:
        self._was_typed = self._fits(digits)
        return self._was_typed

    def lock(self) -> None:
        self._was_typed = False

    def _fits(self, digits: str) -> bool:
        stored = self._documents.all(PIN).get("", {})
        return stored.get("hash") == _hash(str(stored.get("salt")), digits)


def _hash(salt: str, digits: str) -> str:
    return sha256((salt + digits).encode(errors="replace")).hexdigest()
