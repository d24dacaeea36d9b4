"""Importing a pack of each format: reading its file and storing its questions."""

import csv
import html
import io
import json
import tempfile
import time
import zipfile
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from benchmarks import pack_pictures
from benchmarks.report import Figure
from triptych.store.packs import Packs, read_file
from triptych.trivia.question import Question
from triptych.trivia.readers import export_records
from triptych.trivia.readers.columns import column_letters

FEW, MANY = 5_000, 50_000
BUDGET_SECONDS, MOST_GROWTH = 5, 15
Rows = Iterable[Sequence[object]]


def quiz(count: int) -> list[Question]:
    return [
        Question(
            f"Which café, by the guide's list, is number {n} on the river's left bank?",
            tuple(f"The {name} & Crown {n}" for name in ("Rose", "Swan", "Mitre", "Anchor")),
            n % 4,
        )
        for n in range(count)
    ]


def csv_bytes(rows: Rows, delimiter: str = ",", encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def sheet_xml(rows: Rows) -> str:
    def cell(place: str, value: object) -> str:
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{html.escape(value)}</t></is></c>'
        kind = ' t="b"' if isinstance(value, bool) else ""
        return f'<c r="{place}"{kind}><v>{value + 0}</v></c>'

    return "".join(
        f'<row r="{number}">'
        + "".join(cell(f"{column_letters(c)}{number}", v) for c, v in enumerate(row) if v != "")
        + "</row>"
        for number, row in enumerate(rows, 1)
    )


def xlsx_bytes(sheets: Mapping[str, str], parts: Mapping[str, str] | None = None) -> bytes:
    """Write the least that is a workbook, from each sheet's rows as XML."""
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    listed = "".join(f'<sheet name="{name}" r:id="r{n}"/>' for n, name in enumerate(sheets))
    links = "".join(
        f'<Relationship Id="r{n}" Type="{kinds}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in range(len(sheets))
    )
    book = f'<Relationship Id="r" Type="{kinds}/officeDocument" Target="xl/workbook.xml"/>'
    members = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kinds}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, rows in enumerate(sheets.values()):
        members[f"xl/worksheets/sheet{n}.xml"] = (
            f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        )
    return zip_bytes({**members, **(parts or {})})


def zip_bytes(members: Mapping[str, str | bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return data.getvalue()


def _opentdb(encode: Callable[[str], str]) -> Callable[[list[Question]], bytes]:
    def record(question: Question) -> dict[str, object]:
        return {
            "type": encode("multiple"),
            "difficulty": encode("easy"),
            "category": encode("Food & Drink"),
            "question": encode(question.text),
            "correct_answer": encode(question.answer),
            "incorrect_answers": list(map(encode, question.wrong)),
        }

    return lambda quiz: json.dumps({"response_code": 0, "results": [*map(record, quiz)]}).encode()


def _lines(record: Callable[[Question], Iterable[str]]) -> Callable[[list[Question]], bytes]:
    return lambda quiz: "\n\n".join("\n".join(record(question)) for question in quiz).encode()


def _lettered(question: Question, mark: str) -> list[str]:
    return [f"{'ABCD'[n]}{mark} {option}" for n, option in enumerate(question.options)]


def _gift(question: Question) -> list[str]:
    marked = (f"{'~='[n == question.right]}{text}" for n, text in enumerate(question.options))
    return [f"::Title::[html]<p>{question.text}</p>{{", *marked, "}"]


def _moodle_xml(quiz: list[Question]) -> bytes:
    def text(words: str) -> str:
        return f"<text><![CDATA[<p>{html.escape(words)}</p>]]></text>"

    lines = ["<quiz>"]
    for question in quiz:
        lines.append('<question type="multichoice">')
        lines.append(f'<questiontext format="html">{text(question.text)}</questiontext>')
        for n, option in enumerate(question.options):
            lines.append(
                f'<answer fraction="{100 * (n == question.right)}">{text(option)}</answer>'
            )
        lines.append("</question>")
    return "\n".join([*lines, "</quiz>"]).encode()


def _json(fields: Callable[[Question], dict[str, object]]) -> Callable[[list[Question]], bytes]:
    def write(quiz: list[Question]) -> bytes:
        records = [{"question": question.text} | fields(question) for question in quiz]
        return json.dumps({"quiz": {"questions": records}}).encode()

    return write


def _kahoot(quiz: list[Question]) -> Rows:
    yield ["", "Question", *(f"Answer {n}" for n in "1234"), "Time limit", "Correct answer(s)"]
    yield from ([n, each.text, *each.options, 20, each.right + 1] for n, each in enumerate(quiz, 1))


def _word(quiz: list[Question]) -> bytes:
    """Write the least that is a Word document, with each answer in bold."""
    schemas = "http://schemas.openxmlformats.org"
    body = "".join(
        f"<w:p><w:r>{'<w:rPr><w:b/></w:rPr>' * (index == question.right)}"
        f"<w:t>{html.escape(line)}</w:t></w:r></w:p>"
        for question in quiz
        for index, line in enumerate([question.text, *_lettered(question, ".")], -1)
    )
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    return zip_bytes({
        "[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
        f'<Override PartName="/word/document.xml" ContentType="{kind}"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships">'
        f'<Relationship Id="r1" Target="word/document.xml" '
        f'Type="{schemas}/officeDocument/2006/relationships/officeDocument"/></Relationships>',
        "word/document.xml": f'<w:document xmlns:w="{schemas}/wordprocessingml/2006/main">'
        f"<w:body>{body}</w:body></w:document>",
    })  # fmt: skip


def _ticked(quiz: list[Question]) -> Rows:
    yield ["Question", *(f"{name} {n}" for n in "1234" for name in ("Option", "Correct"))]
    for each in quiz:
        yield [each.text, *(cell for text in each.options for cell in (text, text == each.answer))]


def _anki(quiz: list[Question]) -> bytes:
    notes = (["Pubs", f"<b>{html.escape(q.text)}</b>", html.escape(q.answer)] for q in quiz)
    return b"#separator:tab\n#html:true\n#deck column:1\n" + csv_bytes(notes, "\t")


WRITERS: Mapping[str, Callable[[list[Question]], bytes]] = {
    "Open Trivia DB, entities": _opentdb(html.escape),
    "Open Trivia DB, URL": _opentdb(quote),
    "Open Trivia DB, base64": _opentdb(lambda text: b64encode(text.encode()).decode()),
    "Triptych JSON": lambda quiz: json.dumps(export_records(quiz)).encode(),
    "OpenTriviaQA": _lines(lambda q: [f"#Q {q.text}", f"^ {q.answer}", *_lettered(q, "")]),
    "Aiken": _lines(lambda q: [q.text, *_lettered(q, "."), f"ANSWER: {'ABCD'[q.right]}"]),
    "Markdown": _lines(
        lambda q: [f"## {q.text}", *(f"- [{' x'[o == q.answer]}] {o}" for o in q.options)]
    ),
    "Word": _word,
    "GIFT": _lines(_gift),
    "Moodle XML": _moodle_xml,
    "JSON, with a key": _json(lambda q: {"options": q.options, "answer": q.answer}),
    "JSON, with flags": _json(
        lambda q: {"answers": [{"text": each, "correct": each == q.answer} for each in q.options]}
    ),
    "Kahoot CSV": lambda quiz: csv_bytes(_kahoot(quiz)),
    "Kahoot workbook": lambda quiz: xlsx_bytes({"Quiz": sheet_xml(_kahoot(quiz))}),
    "TSV, no header": lambda quiz: csv_bytes(([q.text, *q.options, q.answer] for q in quiz), "\t"),
    "CSV, tick columns": lambda quiz: csv_bytes(_ticked(quiz)),
    "Anki export": _anki,
    "Questions and answers": lambda quiz: csv_bytes([q.text, q.answer] for q in quiz),
}


def measure() -> Iterator[Figure]:
    for name, write in WRITERS.items():
        few, many = (_seconds(write(quiz(count)), count) for count in (FEW, MANY))
        yield Figure(
            f"Import: {name}",
            f"{FEW:,} in {few:.2f} s; {MANY:,} in {many:.2f} s ({many / few:.1f}x)",
            f"{BUDGET_SECONDS} s; about 10x",
            many < BUDGET_SECONDS and many / few < MOST_GROWTH,
        )
    yield from pack_pictures.measure(BUDGET_SECONDS)


def _seconds(data: bytes, count: int) -> float:
    """Time an import, as the better of two rounds.

    Each round reads MANY questions in all, so that noise affects small and large files alike.
    """
    times = []
    with tempfile.TemporaryDirectory() as folder:
        file, packs = Path(folder, "quiz"), Packs(Path(folder))
        file.write_bytes(data)
        for _ in range(2):
            start = time.perf_counter()
            for _ in range(MANY // count):
                added = packs.add("quiz", read_file(file).questions, replace=True)
            times.append((time.perf_counter() - start) / (MANY // count))
            assert added.count == count
    return min(times)
