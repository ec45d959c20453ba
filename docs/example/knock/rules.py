"""The list of Knock's modes."""

from game.core.rules import Rules
from game.engine.text import N_

from .model import CLASSIC, Door

RULES = Rules[Door](id="knock", title=N_("Knock"), tagline=N_("Is anybody home?"), modes=(CLASSIC,))
