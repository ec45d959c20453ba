"""The files of Class: a quiz for a colleague, and a sitting's marks as a workbook."""

import io
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.engine.files import naming_file, read_bytes
from game.engine.ui.translation import Translator
from game.features.quiz.marks import Marks, Pupil
from game.features.quiz.model import FORMAT, Quiz, damaged, read_quiz
from game.games.higher_lower.model import HIGHER, Question
from game.services import Services
from game.storage.export import save_as_new

QUIZ_SUFFIX, _MAX_MB = ".witsquiz", 1


def read_quiz_file(path: Path) -> Quiz | None:
    """None for a file of another kind. Raises a UserError for a quiz that cannot be used."""
    start = b""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(100)
    if path.suffix.lower() != QUIZ_SUFFIX and FORMAT.encode() not in start:
        return None
    with naming_file(path):
        try:
            return read_quiz(json.loads(read_bytes(path, _MAX_MB)))
        except (ValueError, RecursionError):
            raise damaged() from None


def save_quiz(services: Services, quiz: Quiz) -> None:
    _save(services, quiz.name, QUIZ_SUFFIX, json.dumps(quiz.to_json(), ensure_ascii=False).encode())


def export_marks(services: Services, name: str, marks: Marks, pupils: Sequence[Pupil]) -> None:
    sitting = marks.sitting
    title = f"{name} {sitting.group} {sitting.first.played_at[:10]}"
    _save(services, title, ".xlsx", _workbook(services.t, marks, pupils))


def _save(services: Services, title: str, suffix: str, content: bytes) -> None:
    words = "-".join(re.findall(r"\w+", f"wits-arcade {title}"))
    stem = words.encode()[:200].decode(errors="ignore")
    services.notices.post(save_as_new(services.home.exports, stem, suffix, [content]))


def _workbook(t: Translator, marks: Marks, pupils: Sequence[Pupil]) -> bytes:
    """Unlike a CSV, it says which cells are text, and reads the same in every language."""
    import xlsxwriter  # only here, since it is slow to import

    def tapped(question: Question) -> str:
        entry = question.next if question.answer == HIGHER else question.known
        return t.country(entry.name) if question.answer else ""

    book = xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True})
    sheet, count = book.add_worksheet(), len(marks.questions)
    bold, percent = book.add_format({"bold": 1, "text_wrap": 1}), book.add_format({"num_format": 9})
    right = book.add_format({"bg_color": "#C6EFCE"})
    wrong = book.add_format({"bg_color": "#FFC7CE", "font_strikeout": 1})
    pairs = (" – ".join(t.country(each.name) for each in pair) for pair in marks.questions)
    headings = (f"{n}. {names}" for n, names in enumerate(pairs, 1))
    for column, words in enumerate([t("Pupil"), *headings, t("Correct"), t("Questions"), "%"]):
        sheet.write_string(0, column, words, bold)
    for row, pupil in enumerate(pupils, 1):
        sheet.write_string(row, 0, pupil.label(t))
        for column, question in enumerate(pupil.questions, 1):
            if question.answer:
                style = right if question.right else wrong
                sheet.write_string(row, column, tapped(question), style)
        sheet.write_row(row, count + 1, [pupil.right, pupil.asked])
        sheet.write(row, count + 3, pupil.right / pupil.asked if pupil.asked else None, percent)
    sheet.set_column(0, count, 18)
    sheet.freeze_panes(1, 1)
    book.close()
    return content.getvalue()
