"""The least that makes an .xlsx, an .ods or an .xls file."""

import io
import struct
import zipfile
from html import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts: dict[str, str]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx_parts(*sheets: list[list[object]], more: str = "") -> dict[str, str]:
    def cell(place: str, value: object) -> str:
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>' if value is not None else ""

    def sheet(rows: list[list[object]]) -> str:
        lines = (
            f"<row>{''.join(cell(chr(65 + c) + str(r), v) for c, v in enumerate(row))}</row>"
            for r, row in enumerate(rows, 1)
        )
        return (
            f'<worksheet xmlns="{MAIN}"><sheetData>{"".join(lines)}{more}</sheetData></worksheet>'
        )

    numbers = range(1, len(sheets) + 1)
    names = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in numbers
    )
    book = f'<Relationship Id="b" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    return {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    } | {f"xl/worksheets/sheet{n}.xml": sheet(sheets[n - 1]) for n in numbers}


def ods_parts(rows: list[list[object]], more: str = "") -> dict[str, str]:
    def cell(value: object) -> str:
        if isinstance(value, str):
            inside = f'office:value-type="string"><text:p>{escape(value)}</text:p>'
            return f"<table:table-cell {inside}</table:table-cell>"
        number = f' office:value-type="float" office:value="{value}"' * (value is not None)
        return f"<table:table-cell{number}/>"

    lines = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    sheet = f'<table:table table:name="S">{lines}{more}</table:table>'
    body = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
    }


def shared_strings(rows: list[list[object]]) -> dict[str, int]:
    texts = dict.fromkeys(cell for row in rows for cell in row if isinstance(cell, str))
    return {text: index for index, text in enumerate(texts)}


def sharing_xlsx_parts(rows: list[list[object]]) -> dict[str, str]:
    """As a spreadsheet saves it, with each text once."""
    strings = shared_strings(rows)

    def cell(place: str, value: object) -> str:
        kind = ' t="s"' * (value in strings)
        return f'<c r="{place}"{kind}><v>{strings.get(value, value)}</v></c>'

    lines = (
        f"<row>{''.join(cell(chr(65 + c) + str(r), v) for c, v in enumerate(row))}</row>"
        for r, row in enumerate(rows, 1)
    )
    items = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    return xlsx_parts([], more="".join(lines)) | {"xl/sharedStrings.xml": f"<sst>{items}</sst>"}


def xls(rows: list[list[object]]) -> bytes:
    def record(kind: int, body: bytes = b"") -> bytes:
        return struct.pack("<HH", kind, len(body)) + body

    def part(kind: int, records: bytes) -> bytes:
        return record(0x809, struct.pack("<HH12x", 0x600, kind)) + records + record(0x0A)

    def book(sheet_start: int) -> bytes:
        return part(5, record(0x85, struct.pack("<I2xBx", sheet_start, 1) + b"S") + table)

    strings = shared_strings(rows)
    table = record(0xFC, struct.pack("<II", len(strings), len(strings)))
    for text in strings:  # a long one runs over several records
        flag, encoding = (b"\0", "ascii") if text.isascii() else (b"\1", "utf-16-le")
        for at in range(0, len(text), 4000):
            length = b"" if at else struct.pack("<H", len(text))
            table += record(0x3C, length + flag + text[at : at + 4000].encode(encoding))
    cells = (
        record(0xFD, struct.pack("<HH2xI", r, c, strings[value]))
        if value in strings
        else record(0x203, struct.pack("<HH2xd", r, c, value))
        for r, row in enumerate(rows)
        for c, value in enumerate(row)
    )
    return compound_file(book(len(book(0))) + part(0x10, b"".join(cells)))


def compound_file(stream: bytes) -> bytes:
    """Its sectors hold the stream, then the folder, and then the links between them all."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF
    count = max(8, len(stream) // 512 + 1)
    link_sectors = range(count + 1, count + 2 + (count + 1) // 127)

    def numbers(values: list[int], length: int) -> bytes:
        return struct.pack(f"<{length}I", *values, *[free] * (length - len(values)))

    def entry(name: str, kind: int, child: int, start: int, size: int) -> bytes:
        named = struct.pack("<64sHBx", name.encode("utf-16-le"), 2 * len(name) + 2, kind)
        return named + struct.pack("<3I36xIQ", free, free, child, start, size)

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x8I", 62, 3, 0xFFFE, 9, 6, len(link_sectors), count, 0, 4096, end, 0, end, 0
    )
    folder = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, 0, 512 * count)
    return (
        header
        + numbers([*link_sectors], 109)
        + stream.ljust(512 * count, b"\0")
        + folder.ljust(512, b"\0")
        + numbers([*range(1, count), end, end], 128 * len(link_sectors))
    )
