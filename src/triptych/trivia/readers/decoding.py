"""Turning a file's bytes into text whose lines all end in LF."""

import re

from msgspec.structs import replace

from triptych.core.errors import quoted
from triptych.trivia.readers.reading import BadPack, Choices, ask

COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*+[A-Za-z]")  # and a terminal's other commands
_FENCE = re.compile(r"\A\s*+```\w*+$|^```\s*+\Z", re.M)  # round text copied from a chat
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": (
        "this is an old or password-protected Office file; save it as .xlsx or .docx"
    ),
    b"%PDF": "this is a PDF; copy its questions into a spreadsheet or a text file",
    b"{\\rtf": "this is rich text; save it as .docx or as plain text",
}
# The encodings in which editors and spreadsheets save text. Given all the rest to choose from,
# chardet takes a short file's "£1" for a DOS code page's "ú1".
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le",
    "utf-32-be", "cp874", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256",
    "cp1257", "cp1258", "iso-8859-1", "iso-8859-2", "koi8-r", "koi8-u", "cp866", "mac-roman",
    "cp932", "euc-jp", "gb18030", "big5", "cp949",
)  # fmt: skip
_USUAL = "Windows-1252"
_A_GUESS = 0.05  # chardet's confidence when a file has only a few accents or signs to go by


def decode(data: bytes, choices: Choices) -> tuple[str, list[str]]:
    """Return a file's text, and a note if its encoding is a guess or does not fit all of it.

    Raises Ambiguous if the file has too little to tell its encoding by.
    """
    for signature, advice in _NOT_TEXT.items():
        if data.startswith(signature):
            raise BadPack(advice)
    codec = choices.encoding or _detected(data, choices)
    try:
        text = data.decode(codec, "replace")
    except (LookupError, UnicodeError):
        raise BadPack(f"the file cannot be read in the encoding {quoted(codec)}") from None
    if text.count("\0") > 1 + len(text) // 500:
        raise BadPack("this is not a text file, an .xlsx workbook or a .docx document")
    text = _cleaned(text)
    return text, _notes(text, codec, guessed=choices.encoding is None)


def _detected(data: bytes, choices: Choices) -> str:
    """Return chardet's choice. If it admits to a guess, and that is not the usual one, ask."""
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) or 1, prefer_superset=True, include_encodings=_ENCODINGS
    )
    codec = found["encoding"] or "utf-8"  # it names none if a short text has a control character
    if found["confidence"] < _A_GUESS:
        texts = {each: data.decode(each, "replace") for each in (_USUAL, codec)}
        if texts[_USUAL] != texts[codec] and "\ufffd" not in texts[_USUAL]:
            at = next(i for i, (a, b) in enumerate(zip(*texts.values(), strict=False)) if a != b)
            ways = {
                f"it is {each}, which gives {_sample(text, at)}": replace(choices, encoding=each)
                for each, text in texts.items()
            }
            raise ask("Which encoding shows the file's letters rightly?", ways)
    return codec


def _sample(text: str, at: int) -> str:
    return quoted(" ".join(text[max(at - 12, 0) : at + 13].split()))


def _cleaned(text: str) -> str:
    # Joining files leaves a BOM in the middle, and DOS left a Ctrl-Z at the end.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    text = COLOUR_CODE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if text.lstrip().startswith("```"):
        text = _FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)
    return text


def _notes(text: str, codec: str, guessed: bool) -> list[str]:
    advice = "save the file as UTF-8, or name its encoding with --encoding"
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        return [f"Some characters, from line {line}, are damaged or are not {codec}; {advice}."]
    if guessed and not codec.lower().startswith("utf") and (letter := _NOT_ASCII.search(text)):
        sample = _sample(text, letter.start())
        return [f"The file was read as {codec}, which gives {sample}. If that is wrong, {advice}."]
    return []
