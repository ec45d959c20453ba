"""A round's view with no window: what it shows, says and sounds."""

from types import SimpleNamespace

from game.catalog import GAMES
from game.core.model import Score
from game.engine.desktop.audio import Audio
from game.engine.gfx.effects import EffectQueue
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, lay_out
from game.engine.ui.translation import translator
from game.engine.ui.viewport import Viewport
from game.storage.settings import Settings

WINDOW = Viewport((1280, 720), 1, 1, 1, lambda text, size, _: len(text) * size // 2, Device.MOUSE)


class NotedAudio(Audio):
    """Notes each sound in place of playing it."""

    def __init__(self) -> None:
        super().__init__()
        self.played: list[str] = []

    def play_file(self, file: str) -> None:
        self.played.append(file)


def plain_services(store=None):
    asked_for: list[str] = []
    return SimpleNamespace(
        t=translator("en"),
        settings=Settings(),
        audio=NotedAudio(),
        effects=EffectQueue(),
        flags=SimpleNamespace(prefetch=asked_for.extend, asked_for=asked_for),
        store=store
        or SimpleNamespace(
            players=SimpleNamespace(by_id={}), database=SimpleNamespace(unsaved_rounds=[])
        ),
    )


def view_of(round, best: Score | None = None, is_replay: bool = False):
    """The view that the game gives a round, for a player with this best."""
    game = next(game for game in GAMES if game.id == round.model.setup.game)
    play = None if is_replay else round.play
    view = game.screens().round_view(plain_services(), round.model, play)
    view.best = best and SimpleNamespace(result=SimpleNamespace(score=best))
    return view


def heard(view, events) -> list[str]:
    """The sounds that answer these events, the delayed ones too."""
    audio = view.services.audio
    audio.played.clear()
    view.react(events)
    audio.update(10_000)
    return list(audio.played)


def shown(*nodes):
    """The widgets of these nodes, by their ids."""
    return {widget.id: widget for widget in lay_out(Column(*nodes), WINDOW)[0]}


def texts(widgets, *ids: str) -> list[str | None]:
    return [widgets[id].text if id in widgets else None for id in ids]
