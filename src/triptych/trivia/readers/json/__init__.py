"""Reads quizzes in JSON.

1. `records` finds the objects that are questions, at any depth.
2. `opentdb` and `exported` read the two formats whose fields are fixed.
3. In any other file, `names` says what each field holds, and `rows` makes a table's row of each
   record, with `fields` and `answers`. `quiz` has `tables` make questions of those.
"""

from triptych.trivia.readers.json.quiz import read
from triptych.trivia.readers.json.records import recognises

__all__ = ["read", "recognises"]
