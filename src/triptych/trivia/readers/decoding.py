"""Bytes into text whose lines all end in LF."""

import codecs
import re

from triptych.trivia.readers.reading import BadPack

_BOMS = (  # UTF-32's first, since one of them begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*+[A-Za-z]")  # and a terminal's other commands
_FENCE = re.compile(r"\A\s*+```\w*+$|^```\s*+\Z", re.M)  # round text copied from a chat
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "this is an old or password-protected Office file; save it as .xlsx",
    b"%PDF": "this is a PDF; copy its questions into a spreadsheet or a text file",
    b"{\\rtf": "this is rich text; save it as plain text",
}


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    for signature, advice in _NOT_TEXT.items():
        if data.startswith(signature):
            raise BadPack(advice)
    text, notes = _decoded(data)
    if text.count("\0") > 1 + len(text) // 500:
        raise BadPack("this is not a text file or an .xlsx workbook")
    # Joining files leaves a BOM in the middle, and DOS left a Ctrl-Z at the end.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    text = COLOUR_CODE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if text.lstrip().startswith("```"):
        text = _FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)
    return text, notes


def _decoded(data: bytes) -> tuple[str, list[str]]:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding, "replace"), []
    try:
        return data.decode(), []
    except UnicodeDecodeError:
        pass
    lines, guessed = [], []
    for number, line in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
            guessed.append(number)
    note = (
        f"Lines that are not UTF-8 ({len(guessed):,}, from line {guessed[0]}) were read as "
        "Windows-1252. If letters look wrong, save the file as UTF-8."
    )
    return "\n".join(lines), [note]
