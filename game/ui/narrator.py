"""Turns the changes on a screen into words, so that no scene has to speak for itself."""

from collections.abc import Iterable, Sequence

from game.ui.translation import Translator
from game.ui.widget import Widget


class Narrator:
    def __init__(self) -> None:
        self.said: dict[str, tuple[str, int]] = {}
        self.focus = ("", "")

    def start_over(self) -> None:
        """Tell the whole screen next time."""
        self.said, self.focus = {}, ("", "")

    def news(self, widgets: Sequence[Widget], focus: Widget | None, t: Translator) -> str:
        saying = {widget.id: (widget.speech, widget.beat) for widget in widgets if widget.speech}
        parts = [
            words for id, (words, beat) in saying.items() if self.said.get(id) != (words, beat)
        ]
        self.said = saying
        if focus and self.focus != (focus.id, words := describe(focus, t)):
            self.focus = focus.id, words
            parts.append(words)
        return sentences(dict.fromkeys(parts))


def sentences(parts: Iterable[str]) -> str:
    """With full stops, where a voice takes a breath."""
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def describe(control: Widget, t: Translator) -> str:
    if control.role == "stepper":
        return f"{control.data}: {control.text}"
    if control.state == "selected":
        return t("{name}, selected", name=control.text)
    if control.state == "unavailable":
        return t("{name}, unavailable", name=control.text)
    return control.text
