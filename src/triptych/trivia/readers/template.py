"""Writes a table to fill in. Its layout has no key, so it cannot be misread."""

import csv
import io

_ROWS = (
    ("Question", "Correct answer", "Wrong answer 1", "Wrong answer 2", "Wrong answer 3",
     "Category", "Difficulty", "Explanation", "Seconds", "Picture", "Fixed order"),
    ("Which planet is closest to the Sun?", "Mercury", "Venus", "Mars", "Neptune",
     "Science", "easy", "Mercury is so close that its year lasts only 88 days.", "", "", ""),
    ("Which river flows through Vienna, Budapest and Belgrade?", "Danube", "Rhine", "Elbe", "Volga",
     "Geography", "medium", "The Danube passes through ten countries.", "", "", ""),
    ("Is 91 a prime number?", "No", "Yes", "", "",
     "Maths", "hard", "91 is 7 times 13.", "30", "", ""),
)  # fmt: skip


def template_bytes() -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_ROWS)
    return text.getvalue().encode("utf-8-sig")  # the BOM makes Excel open and save it as UTF-8
