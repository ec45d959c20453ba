"""The mascot as a widget, and its voice."""

from functools import partial

from game.engine.desktop.audio import Sound
from game.engine.ui.layout import Length, Node
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import MINT
from game.engine.ui.widget import Control, Widget
from game.services import Services
from game.ui.mascot.art import GREY, MascotArt
from game.ui.mascot.model import Mood

ASPECT = 1.15


class _Voice(Sound):
    """The mascot's wordless voice."""

    HELLO = "voice-hello"
    GIGGLE = "voice-giggle"
    CHEER = "voice-cheer"
    PROUD = "voice-proud"
    OOPS = "voice-oops"
    YAWN = "voice-yawn"


_VOICES = {
    Mood.CHEERING: _Voice.CHEER,
    Mood.PROUD: _Voice.PROUD,
    Mood.WINCING: _Voice.OOPS,
    Mood.SORRY: _Voice.OOPS,
    Mood.ASLEEP: _Voice.YAWN,
}


def speak(services: Services, mood: Mood, delay_ms: int = 0) -> None:
    services.audio.play(_VOICES.get(mood, _Voice.HELLO), delay_ms=delay_ms)


def mascot(services: Services, mood: Mood, max_height: Length, *, key: int = 0) -> Node:
    """The mascot, who giggles when poked. It acts its mood again whenever `key` changes."""
    art = MascotArt(mood, GREY if mood is Mood.ASLEEP else MINT)
    poke = Control(partial(services.audio.play, _Voice.GIGGLE), focusable=False, silent=True)
    widget = Widget("mascot", "picture", state=mood.value, art=art, control=poke, animation_key=key)
    return Picture(widget, ASPECT, 64, max_height)
