"""Markdown as a worksheet's lines."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from triptych.trivia.readers.markup import read_html, with_stray_tags_escaped
from triptych.trivia.readers.reading import PictureSource
from triptych.trivia.readers.worksheets.lines import Line, Style, Table

# Lists are left to the grammar, which needs their labels as typed, and so are indents. Without
# `lheading`, a rule below a key does not turn its whole question into a heading.
_BLOCKS_OFF = ("list", "code", "lheading", "html_block", "inline")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]++:.*+\n|[ -].*+\n)++---$", re.M)
_COMMENT = re.compile(r"^<!--(?:(?!<!--).)*?-->", re.M | re.S)
_FOLDING = re.compile(r"</?(?:details|summary|p|div|quiz)\b[^<>]*+>", re.I)
_MAY_HAVE_MARKUP = re.compile(r"[*_`<\\]|&#?\w++;|\][(\[]")
_BOLD_TAG = re.compile(r"<(/?)(?:b|strong|mark|u|ins)>", re.I)
_LINK_ALONE = re.compile(r"\[[^\]]*+\]\(\S++\)\.?")
_FILLED_BLANK = re.compile(
    r"_++ ?[A-Za-z] ?_++ *+\d++[.)] [^*_`<]*+$"
)  # `__B__ 1. Up?` is not bold
_DEEPEST = 8  # emphases within one another
_EMPHASES = {"strong": "bold", "em": "in italics"}


def blocks_of(text: str) -> list[Line | Table]:
    """Read the lines and tables of a Markdown text."""
    for hidden in (_FRONT_MATTER, _COMMENT):
        text = hidden.sub(lambda found: "\n" * found[0].count("\n"), text)
    references: dict[str, object] = {}
    parser = MarkdownIt("commonmark").disable(_BLOCKS_OFF)
    if "|" in text:  # looking for a table slows every line
        parser.enable("table")
    tokens = parser.parse(text, references)
    return list(_Document(references).blocks(tokens))


class _Document:
    def __init__(self, references: dict[str, object]) -> None:
        self._references = references
        self._inline_parser = MarkdownIt("commonmark")
        self._spans = lru_cache(maxsize=1024)(self._parse_spans)  # key lines repeat

    def blocks(self, tokens: list[Token]) -> Iterator[Line | Table]:
        table: Table | None = None
        end = 0
        for opening, token in pairwise([Token("", "", 0), *tokens]):
            start = token.map[0] if token.map else end
            if token.type == "table_open":
                table = []
            elif token.type == "table_close" and table is not None:
                yield table
                table = None
            elif token.type == "tr_open" and table is not None:
                table.append([])
            elif token.type == "inline" and table is not None:
                table[-1].append(list(self._lines(token.content, start + 1, False, Style.WRAPPED)))
            elif token.map and token.type in ("inline", "fence", "hr"):
                yield from self._block(token, opening.type == "heading_open", start, start > end)
                end = token.map[1]

    def _block(
        self, token: Token, is_heading: bool, start: int, after_blank: bool
    ) -> Iterator[Line]:
        if token.type == "hr":
            yield Line(start + 1, "---", after_blank)
        elif token.type == "fence":
            for number, code in enumerate(token.content.rstrip().split("\n"), start + 2):
                yield Line(number, code, style=Style.CODE)
        else:
            style = Style.HEADING if is_heading else Style.WRAPPED
            yield from self._lines(token.content, start + 1, after_blank, style)

    def _lines(self, source: str, first: int, after_blank: bool, style: Style) -> Iterator[Line]:
        rows = source.split("\n")
        for index, row in enumerate(rows):
            if row.count("**") % 2 and index + 1 < len(rows) and rows[index + 1].endswith("**"):
                row, rows[index + 1] = f"{row} {rows[index + 1]}", ""  # bold that is wrapped
            if row and (not _MAY_HAVE_MARKUP.search(row) or _FILLED_BLANK.match(row)):
                yield Line(first + index, row, after_blank, style)
                after_blank = False
                continue
            if _LINK_ALONE.fullmatch(row):
                parts = [Line(0, f"Reference: {row}")]
            else:
                parts = self._spans(row)
            for part in parts:
                if part.text.strip() or part.pictures:
                    yield Line(
                        first + index, part.text, after_blank, style, part.emphases, part.pictures
                    )
                    after_blank = False

    def _parse_spans(self, row: str) -> list[Line]:
        """Turn one line of Markdown into text. A <br> or a <summary> in it makes several."""
        (inline,) = self._inline_parser.parseInline(row.removesuffix("\\"), self._references)
        spans = _Spans(inline.children or [])
        return [Line(0, text, False, Style.WRAPPED, *spans.features) for text in spans.lines]


def _picture(address: str) -> PictureSource:
    """Name a picture by its address. A file's may be escaped, or end in GitHub's `?raw=true`."""
    return PictureSource(address if ":" in address else unquote(address.partition("?")[0]))


class _Spans:
    """The text, the emphases and the pictures of one line's inline tokens."""

    def __init__(self, tokens: list[Token]) -> None:
        self._parts: list[tuple[str, bool]] = []  # each with whether it is HTML
        self._emphases: list[tuple[str, str]] = []
        self._pictures: list[PictureSource] = []
        self._opened: list[tuple[int, bool]] = []  # where each emphasis starts; whether it is text
        for index, token in enumerate(tokens):
            self._add(token, tokens[index + 1].content if index + 1 < len(tokens) else "")
        self.lines = self._text().split("\n")
        self.features = tuple(self._emphases), tuple(self._pictures)

    def _add(self, token: Token, following: str) -> None:
        bold = _BOLD_TAG.fullmatch(token.content) if token.type == "html_inline" else None
        if token.type == "image":
            self._pictures.append(_picture(str(token.attrs["src"])))
        elif token.tag in _EMPHASES and token.nesting > 0:
            self._open(token.markup, following)
        elif token.tag in _EMPHASES:
            self._close(_EMPHASES[token.tag], token.markup)
        elif token.type == "html_inline":
            if bold and bold[1]:
                self._close("bold", "")
            self._parts.append((token.content, True))
            if bold and not bold[1] and len(self._opened) < _DEEPEST:
                self._opened.append((len(self._parts), False))
        else:
            self._parts.append((token.content, False))

    def _open(self, markup: str, following: str) -> None:
        """Start an emphasis, unless its marks are text, as in `2*3*4` and `__init__`."""
        before = self._parts[-1][0][-1:] if self._parts else ""
        is_product = before.isascii() and before.isalnum()
        is_text = is_product or (
            markup == "__" and following.isidentifier() and following.islower()
        )
        self._parts.append((markup * is_text, False))
        self._opened.append((len(self._parts), is_text))

    def _close(self, kind: str, markup: str) -> None:
        start, is_text = self._opened.pop() if self._opened else (len(self._parts), False)
        if is_text:
            self._parts.append((markup, False))
        elif text := "".join(part for part, is_html in self._parts[start:] if not is_html):
            self._emphases.append((kind, text))

    def _text(self) -> str:
        if not any(is_html for _, is_html in self._parts):
            return "".join(part for part, _ in self._parts)
        source = "".join(
            _FOLDING.sub("<br>", part)
            if is_html
            else part.replace("&", "&amp;").replace("<", "&lt;")
            for part, is_html in self._parts
        )
        shown = read_html(with_stray_tags_escaped(source))
        self._pictures += map(_picture, shown.pictures)
        return shown.text
