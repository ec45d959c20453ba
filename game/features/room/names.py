"""The rules for a name that is typed on a phone, and shown to a whole class."""

from unicodedata import category

from precis_i18n import get_profile

from game.core.players import MAX_NAME_LENGTH, tidy_name

# Cyrillic and Greek letters that are drawn like Latin ones.
_LOOK_ALIKES = str.maketrans(
    "АВЕІЈКМНОРСЅТХаеіјорсѕухΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEIJKMHOPCSTXaeijopcsyxABEZHIKMNOPTYXov"
)
_NICKNAME = get_profile("NicknameCaseMapped")


def cleaned(typed: str) -> str:
    return tidy_name(tidy_name(typed)[:MAX_NAME_LENGTH])


def folded(name: str) -> str:
    """The same for names that differ only in case or width. Empty if one has hidden letters."""
    try:
        # An emoji often comes with a mark that asks for colour, which is harmless.
        return str(_NICKNAME.enforce(name.replace("\ufe0f", "")))
    except UnicodeError:
        return ""


def shape_of(name: str) -> str:
    """The same for names that look the same on the big screen. Empty if one has no letter."""
    letters = (c for c in folded(name.translate(_LOOK_ALIKES)) if category(c)[0] in "LMNZ")
    shape = " ".join("".join(letters).split())
    return shape if any(map(str.isalnum, shape)) else ""
