"""Players with no screen: their order in a list, a new one, and a name that is being typed."""

from collections.abc import Iterable, Sequence

from game.core.players import (
    AVATARS,
    FIRST_AVATARS,
    MAX_NAME_LENGTH,
    SYMBOLS,
    Player,
    same_name,
    tidy_name,
    unused_name,
)
from game.engine.text import TextDraft
from game.engine.ui.translation import Translator
from game.storage.players import Players
from game.storage.settings import Settings
from game.ui.wording import player_name


def in_name_order(t: Translator, players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: t.sort_key(player_name(t, player)))


def add_player(players: Players, wanted: Player, settings: Settings) -> Player:
    """Add a player, who inherits the current language, speech and looks."""
    player = players.add(wanted.name, wanted.symbol, wanted.avatar)
    for name in ("language", "speech", "text_size", "high_contrast", "reduced_motion"):
        if name != "speech" or settings.speech:  # left unset, it follows the screen reader
            players.keep_setting(player.id, name, getattr(settings, name))
    return player


def avatars_of(player: Player, won: Sequence[str]) -> list[str]:
    """The animals that a player can be: the first dozen, and those that they have won."""
    return [avatar for avatar in AVATARS if avatar in (*FIRST_AVATARS, *won, player.avatar)]


class NameDraft:
    """A player's name, animal and symbol as they are edited."""

    def __init__(self, t: Translator, player: Player, everyone: Iterable[Player]) -> None:
        self.t, self._original = t, player
        self._others = [other for other in everyone if other.id != player.id]
        self.text = TextDraft(player_name(t, player), MAX_NAME_LENGTH)

    @property
    def player(self) -> Player:
        """The player as edited. A name that was left empty is the old one."""
        return self._original._replace(name=tidy_name(self.text.typed or "") or self._original.name)

    @property
    def is_taken(self) -> bool:
        names = (name for each in self._others for name in (each.name, player_name(self.t, each)))
        return any(same_name(self.player.name, name) for name in names)

    def choose_avatar(self, avatar: str) -> None:
        self._original = self._original._replace(chosen_avatar=avatar)

    def choose_symbol(self, symbol: str) -> None:
        """Change the symbol, and with it a ready-made name such as Star."""
        name = self._original.name
        if name.rstrip(" 0123456789") == SYMBOLS[self._original.symbol]:
            name = unused_name(SYMBOLS[symbol], self._others)
        avatar = self._original.avatar
        self._original = self._original._replace(name=name, symbol=symbol, chosen_avatar=avatar)
        self.text.original = player_name(self.t, self._original)
