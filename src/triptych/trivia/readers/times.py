"""Reads a question's own time to answer, from the ways in which files write it."""

import re

from triptych.trivia.question import FEWEST_SECONDS, MOST_SECONDS

_NUMBER = r"\d{1,6}(?:[.,]\d{1,20})?"
_MINUTE = r"m|mn|min\w*|м|мин\w*|хв\w*|perc|dk|dakika|phút|分钟|分鐘|分|분"
_SECOND = r"s|se[ckg]\w*|sn|saniye|mp|giây|detik|с|сек\w*|秒钟|秒鐘|秒|초"  # noqa: RUF001
_IN_WORDS = re.compile(
    rf"(?:(?P<minutes>{_NUMBER}) ?(?:{_MINUTE})\.? ?)?"
    rf"(?:(?P<seconds>{_NUMBER}) ?(?:{_SECOND})?\.?)?"
)
_ON_A_CLOCK = re.compile(r"(?:0?0:)?(?P<minutes>\d{1,2}):(?P<seconds>\d\d)")


def time_to_answer(text: str, losses: list[str]) -> int:
    """Read "20", "1 min" or "1:30" as seconds that a card allows, or 0 for no time of its own.

    What could not be kept is added to `losses`.
    """
    text = " ".join(text.casefold().split())
    if not (match := _IN_WORDS.fullmatch(text) or _ON_A_CLOCK.fullmatch(text)):
        losses.append("a time that is not in seconds or minutes")
        return 0
    minutes, seconds = (float(part.replace(",", ".")) for part in match.groups("0"))
    if not (wanted := round(60 * minutes + seconds)):
        return 0
    allowed = min(max(wanted, FEWEST_SECONDS), MOST_SECONDS)
    if allowed != wanted:
        side = "under" if wanted < allowed else "over"
        losses.append(f"a time {side} {allowed} seconds, which becomes {allowed}")
    return allowed
