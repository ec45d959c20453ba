"""Tables that are no CSV: those of Markdown, Anki and Quizlet. Also their markup."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

_TAGS = "a|b|i|u|s|p|br|hr|div|span|font|img|sub|sup|em|strong|small|code|ul|ol|li"
_BREAK = re.compile(r"(?:\s*</?(?:br|hr|div|p|li)\b[^<>]*>\s*)+", re.IGNORECASE)
_TAG = re.compile(
    rf"</?(?:{_TAGS})\b[^<>]*>|\[sound:[^]]*\]|\[/?(?:\$+|latex)\]|\\[][()]|~~", re.IGNORECASE
)
# Each has the words that it marks as its one group.
_MARKED = re.compile(
    r"\{\{c\d+::([^:}]*)(?:::[^}]*)?\}\}|!?\[([^]]*)\]\(\w*[:/#.](?:[^()]|\([^()]*\))*\)|\*\*([^*]+)\*\*|`([^`]+)`"
    r"|(?<![^\s(])[*_]{1,2}([^\s*_][^*_]*)[*_]{1,2}(?![^\s),.])"
)
_RULE = re.compile(r":?-+:?")
_ANKI_HEADER = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_OWN_SEPARATOR = re.compile(r"([^\w\s,;|\"'.*()\[\]])\1+|(?<= )[-–=:](?= )")


def without_markup(text: str) -> str:
    if not re.search(r"[<&\[{*`_~\\]", text := text[:2000]):
        return text
    text = _TAG.sub("", _BREAK.sub(", ", text)).strip(", ")
    text = _MARKED.sub(lambda found: found[found.lastindex or 0], text)
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)


def is_markdown_rule(cells: Iterable[object]) -> bool:
    """Whether it is the row of dashes under a Markdown table's headings."""
    filled = [str(cell) for cell in cells if cell != ""]
    return len(filled) > 1 and all(map(_RULE.fullmatch, filled)) and "--" in "".join(filled)


def anki_header(lines: Iterable[str]) -> dict[str, str]:
    """The settings at the top of Anki's export, such as "#separator:tab"."""
    found = takewhile(bool, (_ANKI_HEADER.match(line) for line in lines))
    return {each[1]: each[2].strip() for each in found if each}


def anki_separator(header: Mapping[str, str]) -> str:
    name = header.get("separator", "")
    return _ANKI_SEPARATORS.get(name.lower(), name[:1])


def anki_extras(header: Mapping[str, str]) -> list[int]:
    """The columns that hold a note's id, type, deck or tags, and no words of its card."""
    places = (n for key, n in header.items() if key.endswith(" column") and n.isdecimal())
    return [int(n[:3]) - 1 for n in places]


def own_separator(lines: Sequence[str], delimiter: str) -> str:
    """Quizlet lets its users choose one, such as "/////". "" if a usual delimiter does as well."""
    first = Counter(found[0] for line in lines if (found := _OWN_SEPARATOR.search(line[:500])))
    for separator, count in first.most_common(1):
        if count >= 0.8 * len(lines) > sum(delimiter in line for line in lines):
            return separator if separator[1:] else f" {separator} "
    return ""
