"""Turns the changes on a screen into words, so that no scene has to speak for itself."""

from collections.abc import Callable

from game.engine.text import sentences
from game.engine.ui.scene import Scene
from game.engine.ui.scene_stack import SceneStack
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget


class Narrator:
    """After each layout, says the speech of the widgets that are new, and then the focus."""

    def __init__(self, say: Callable[[str, bool], None]) -> None:
        self.say = say
        self.scene: Scene | None = None
        self.widgets: list[Widget] = []
        self.said: dict[str, tuple[str, int]] = {}
        self.said_once: set[str] = set()
        self.focus = ("", "")
        self._interrupting = False
        self._in_full = False

    def start_over(self) -> None:
        """Read the whole screen next time."""
        self.said, self.focus = {}, ("", "")

    def read_in_full(self) -> None:
        """Read the whole screen next time, with the details that are usually left out."""
        self.start_over()
        self._in_full = True

    def interrupt(self) -> None:
        """The player has just done something, so the next words cut off what is being said."""
        self._interrupting = True

    def read(self, stack: SceneStack, t: Translator) -> None:
        if self.widgets is stack.widgets:
            return
        self.widgets = stack.widgets
        if self.scene is not stack.top:
            self.scene = stack.top
            self.start_over()
        parts = []
        for widget in sorted(stack.widgets, key=lambda widget: not widget.urgent):
            if self._in_full:
                parts.append(widget.detail or widget.speech)
            elif widget.is_said_once:
                parts += {widget.speech} - self.said_once
                self.said_once.add(widget.speech)
            elif self.said.get(widget.id) != (widget.speech, widget.animation_key):
                parts.append(widget.speech)
        self.said = {widget.id: (widget.speech, widget.animation_key) for widget in stack.widgets}
        if (focus := stack.focus) and self.focus != (focus.id, words := describe(focus, t)):
            self.focus = focus.id, words
            if words and words not in parts:
                parts.append(words)
        self.say(sentences(parts), self._interrupting)
        self._interrupting = self._in_full = False


def describe(widget: Widget, t: Translator) -> str:
    if widget.control and widget.control.spoken is not None:
        return widget.control.spoken
    if widget.state == "selected":
        return t("{name}, selected", name=widget.text)
    return widget.text
