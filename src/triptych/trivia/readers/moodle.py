"""What Moodle's two formats, GIFT and XML, share: text formats, credit, categories and pictures."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from triptych.trivia.question import Question
from triptych.trivia.readers.markup import Shown, read_html, with_stray_tags_escaped
from triptych.trivia.readers.reading import PictureSource
from triptych.trivia.readers.usable import Unusable, only_picture, short_category, usable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

OPTION_FEEDBACK = "the feedback on single options"
FULL_CREDIT = 100
_MARKDOWN_SIGN = re.compile(r"[*_`\[<&\\#>\n]")
_OWN_FILES = "@@PLUGINFILE@@/"  # how Moodle begins the address of a file that it holds


class Answer(NamedTuple):
    """One option of a Moodle question, as its file gives it."""

    shown: Shown
    credit: float  # percent


def read_text(source: str, text_format: str, *, keep_lines: bool = False) -> Shown:
    """Read text that is `html`, `markdown` or `plain`.

    Any other format is Moodle's default, in which people type HTML but seldom escape a <.
    """
    if text_format == "html":
        return read_html(source, keep_lines=keep_lines)
    if text_format.startswith("plain"):
        return Shown(source)
    if text_format == "markdown" and _MARKDOWN_SIGN.search(source):
        shown = read_html(with_stray_tags_escaped(_markdown().render(source)), keep_lines=True)
    else:
        shown = read_html(with_stray_tags_escaped(source), keep_lines=True)
    # An option that would show nothing, such as <marquee></marquee>, is meant as it is typed.
    return shown if any(shown) else Shown(source)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("table")


def category_named(path: str) -> str:
    """Return the end of a path such as `$course$/top/Science`, in which `//` is a plain slash."""
    name = re.split("(?<!/)/(?!/)", path.strip().rstrip("/"))[-1].strip()
    is_root = name == "top" or name[:1] == name[-1:] == "$"
    return "" if is_root else short_category(name.replace("//", "/"))


def picture_beside(address: str) -> PictureSource:
    """Name the picture of an <img> whose file is not embedded."""
    return PictureSource(address.removeprefix(_OWN_FILES))


def multiple_choice(
    text: Shown,
    answers: Sequence[Answer],
    feedback: Shown,
    category: str,
    *,
    dropped: Iterable[str],
    find_picture: Callable[[str], PictureSource] = picture_beside,
    fixed_order: bool = False,
) -> Question:
    """Make a question whose explanation is the general `feedback`, or raise Unusable."""
    if text.has_media or any(answer.shown.has_media for answer in answers):
        raise Unusable("it needs a sound, a video or a drawing")
    if any(answer.shown.pictures for answer in answers):
        raise Unusable("an option has a picture, and options can only be text")
    marked = [index for index, answer in enumerate(answers) if answer.credit == FULL_CREDIT]
    partly_right = sum(0 < answer.credit < FULL_CREDIT for answer in answers)
    if not marked and partly_right > 1:
        raise Unusable("several answers share the credit, and only one may be right")
    options, losses = [answer.shown.text for answer in answers], list(dropped)
    if partly_right:
        losses.append("part credit, which counts as wrong")
    if any("\n" in option.strip() for option in options):
        losses.append("the line breaks in options")
    if feedback.pictures or feedback.has_media:
        losses.append("the pictures, sounds and videos in explanations")
    return usable(
        text.text,
        options,
        marked,
        category,
        explanation=feedback.text,
        picture=only_picture(map(find_picture, text.pictures)),
        fixed_order=fixed_order,
        keep_lines=True,
        dropped=losses,
    )
