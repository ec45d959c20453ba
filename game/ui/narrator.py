"""Turns the changes on a screen into words, so that no scene has to speak for itself."""

from collections.abc import Callable, Iterable

from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.translation import Translator
from game.ui.widget import Widget


class Narrator:
    """After each layout, says the speech of the widgets that are new, and then the focus."""

    def __init__(self, say: Callable[[str, bool], None]) -> None:
        self.say = say
        self.scene: Scene | None = None
        self.said: dict[str, tuple[str, int]] = {}
        self.focus = ("", "")
        self.interrupting = False

    def start_over(self) -> None:
        """Read the whole screen next time."""
        self.said, self.focus = {}, ("", "")

    def interrupt(self) -> None:
        """The player has just done something, so the next words cut off what is being said."""
        self.interrupting = True

    def read(self, stack: SceneStack, t: Translator) -> None:
        if self.scene is not stack.scene:
            self.scene = stack.scene
            self.start_over()
        saying = {w.id: (w.speech, w.animation_key) for w in stack.widgets if w.speech}
        parts = [words for id, (words, key) in saying.items() if self.said.get(id) != (words, key)]
        self.said = saying
        if (focus := stack.focus) and self.focus != (focus.id, words := describe(focus, t)):
            self.focus = focus.id, words
            parts.append(words)
        self.say(sentences(dict.fromkeys(parts)), self.interrupting)
        self.interrupting = False


def sentences(parts: Iterable[str]) -> str:
    """Join phrases with full stops, where a voice takes a breath."""
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def describe(widget: Widget, t: Translator) -> str:
    if widget.control and widget.control.name:
        return f"{widget.control.name}: {widget.text}"
    if widget.state == "selected":
        return t("{name}, selected", name=widget.text)
    if widget.state == "unavailable":
        return t("{name}, unavailable", name=widget.text)
    return widget.text
