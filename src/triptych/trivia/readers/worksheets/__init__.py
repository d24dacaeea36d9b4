"""Questions as people type them: worksheets and Aiken, in plain text, Markdown or Word.

There are five steps, which `questions.read_lines` takes in order.

1. A source gives lines: `lines` from plain text, and `markdown` or `word` through `documents`.
2. `splitting` cuts a line that holds several parts, and `tokens` classifies each by its label.
3. `grammar` groups the tokens into records of stem, options and key. It asks `options` where a
   list of options is, and `stems` where a question with no number starts.
4. Records with no key get one from `answer_lists`, or from `habits` that the file repeats.
5. `keys` finds the option that the key names or that `marks` single out. A question with no
   options borrows wrong ones in `open_questions`.

`words` holds the vocabulary of every step.
"""

# ruff: noqa: RUF001

import re

from triptych.trivia.readers import archives, limits
from triptych.trivia.readers.reading import Choices, Reading
from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.documents import read_document
from triptych.trivia.readers.worksheets.lines import plain_lines
from triptych.trivia.readers.worksheets.questions import read_lines

_LABELLED_LINE = rf"""[ \t*\#>•+-]*+
    (?: (?:{words.KEY}|[AR]\d*+) \**+\ ?[:=：] | [AR]\d++[.)]              # a key
      | \[[ xX]\] | [☐☑☒] | [(（]?{words.LETTER}[.)）．、] | [①-⑧]         # an option
    )"""
_ANSWERED_LINE = rf"""
      [^,;\t|?\n]++ \?\ [(\[] .++ (?<=[)\]])$                             # Peru? (Lima)
    | [^;\t|\n]+? (?:[.!?–—-]\ |\ \() {words.TRUE_OR_FALSE}[.)]?$         # It is so. True
"""
# A worksheet has one of these somewhere.
SIGNATURE = re.compile(
    rf"""^{_LABELLED_LINE} | ^(?:{_ANSWERED_LINE})
    | ^[ \t*\#>•+-]*+ (?: \(?2\)\  | {words.ANSWERS}[*: ]*+$ )
    | [?？.)]\ ++ [(\[*]*+ {words.ANSWER} \**+\ ?[:：] | \?\ A:\          # a key after its question
    | \ \(?B\)\                                                          # options on one line
    | ^_++\ ?[A-Z]?\ ?_*+\s*+1[.)]\                                        # a blank before a number
    | ^\ *+\*\w | ^\d++\.\ \[[ xX]\]                                     # a star or a numbered box
    | [?？:]\**+\ *+\n \s*+ (?:[-*•]\ |1[.)]\ )                           # a list below a question
    | \?\n (?: [-+]\w | \w++\ ?:\  | 2\.\ .*+(?<=\?)$ )                  # more below a question
    | ^1[.)]\ [^?\n]++ \? [^,;\t|\n]*+$                                  # a first question
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
TYPICAL_LINE = re.compile(
    rf"""{_LABELLED_LINE} | {_ANSWERED_LINE}
    | [ \t*\#>•+-]*+ (?: (?:Q|{words.QUESTION})\ ?\d*+[.:)] | \(?\d++[.)]\  )   # a number
    | [-*•]\  | \#++\  | ```                                                   # Markdown
    | [^,;\t|]*+ (?<=[?？])$                                                   # a question
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MARKDOWN = re.compile(
    r"""^\#{2,6}\ \S | \A\s*+\#\ \S | ^\ *+``` | ^\ *+[-*+]\ \[[ xX]\]     # headings, code, boxes
    | ^\ *+ (?:[-*+]\ |\w{1,6}[.)]\ )? \*\*[^*\s].*\*\*                  # bold
    | !\[[^\]\n]{0,200}+\]\( | <details                                  # a picture, a fold
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKDOWN_SIGNS = ("#", "```", "[", "**", "<details")  # far quicker to look for than the pattern


def is_word(data: bytes) -> bool:
    """Tell a Word document, even a damaged one, from other zip archives."""
    if not data.startswith(b"PK\x03\x04"):
        return False
    if (names := archives.names_in(data)) is None:
        return b"word/document" in data
    return any(name.startswith("word/document") for name in names)


def read(text: str, choices: Choices) -> Reading:
    """Read a worksheet in plain text or in Markdown."""
    text = text.replace("\xa0", " ").replace("\0", "")  # either would hide Markdown's marks
    if any(sign in text for sign in _MARKDOWN_SIGNS) and _MARKDOWN.search(text):
        return read_markdown(text, choices)
    limits.check_lines(text.count("\n"))
    return read_lines(plain_lines(text), choices)


def read_markdown(text: str, choices: Choices, *, is_table: bool = False) -> Reading:
    """Read a worksheet, or a table of questions, in Markdown."""
    from triptych.trivia.readers.worksheets import markdown  # its parser is slow to load

    limits.check_lines(text.count("\n"))
    return read_document(markdown.blocks_of(text), choices, "Markdown", is_table=is_table)


def read_word(data: bytes, choices: Choices) -> Reading:
    """Read a worksheet in a .docx file."""
    from triptych.trivia.readers.worksheets import word  # its parser is slow to load

    return read_document(word.blocks_of(data), choices, "Word")
