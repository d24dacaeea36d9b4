"""The `Q:` before a question and the `A:` before its answer, in several languages."""

import re

_MARK = r"(?: ?[0-9]{1,6}[.):]| ?:) ?"
QUESTION_LABEL = re.compile(
    rf"(?:[0-9]{{1,6}}[.)] )?(?:Q|Question|P|Pregunta|F|Frage){_MARK}", re.I
)
ANSWER_LABEL = re.compile(rf"(?:A|R|Ans|Answer|Respuesta|R[eé]ponse|Antwort){_MARK}", re.I)
