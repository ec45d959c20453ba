"""Texts that are written in one place and translated in another."""


def N_(text: str) -> str:
    """Mark a text for the catalogues. Whoever shows it translates it."""
    return text


class Problem(Exception):
    """Something that the player can put right, told in words meant for them."""

    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template.format(**details))
        self.template = template
        self.details = details


def printable(text: str) -> str:
    """One line with no control characters, which would upset a font or a terminal."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def excerpt(value: object) -> str:
    """The start of a player's text, to quote in a message."""
    text = printable(str(value)[:200])
    return text if len(text) <= 40 else text[:39] + "…"
