"""What a column holds, by the words of its heading."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    QUESTION = auto()
    OPTION = auto()
    WRONG = auto()
    KEY = auto()
    ANSWER = auto()  # the key, unless another column is plainly that
    CATEGORY = auto()
    DIFFICULTY = auto()
    KIND = auto()
    EXTRA = auto()  # known to be of no use here
    UNKNOWN = auto()


class Heading(NamedTuple):
    role: Role
    words: frozenset[str] = frozenset()
    label: str = ""  # the "b" of "Option B", or the "2" of "Answer 2"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# In English, Spanish, Portuguese, French, German, Italian and Dutch, without accents.
_QUESTION = _words(
    "question questions q prompt stem clue term front statement pregunta preguntas enunciado "
    "pergunta questao frage fragen domanda vraag вопрос 問題 質問 问题 题目"
)
_ANSWER = _words(
    "answer answers ans response definition back respuesta respuestas resposta reponse reponses "
    "antwort antworten risposta antwoord ответ 答え 解答 答案"
)
_OPTION = _words(
    "option options opt choice choices alternative alternatives opcion opciones opcao alternativa "
    "choix proposition auswahl opzione optie вариант 選択肢 选项"
)
_KEY = _words(
    "correct right key keys solution correcta solucion clave correta gabarito bonne correcte "
    "richtig richtige korrekt losung corretta esatta juist juiste goed правильный 正解 正确答案"
)
_WRONG = _words(
    "wrong incorrect distractor distractors distracter decoy fake foil incorrecta incorreta errada "
    "mauvaise fausse incorrecte falsch falsche sbagliata errata fout foute"
)
_CATEGORY = _words(
    "category categories topic subject theme categoria tema materia categorie kategorie thema fach"
)
_DIFFICULTY = _words(
    "difficulty level dificultad nivel dificuldade difficulte niveau schwierigkeit difficolta"
)
_KIND = _words("type kind tipo typ")
_EXTRA = _words(
    "explanation explanations feedback rationale reason hint note notes comment comments source "
    "reference image picture media link url video audio time timer seconds points score marks tags "
    "author date typing remark remarks explicacion tiempo explication temps erklarung zeit"
)
# What the two columns of a plain list are often named after.
_LISTED = _words(
    "country state province capital city continent currency language nationality river name word "
    "phrase meaning translation synonym antonym abbreviation acronym singular plural element "
    "symbol formula event year date title book author film movie director song artist painting "
    "invention inventor english spanish portuguese french german italian dutch latin russian "
    "japanese chinese korean arabic"
)
_BESIDE_A_LIST = (Role.CATEGORY, Role.DIFFICULTY, Role.EXTRA)
NUMBERING = _words("# number no nr num n id index idx position numero nummer")
_FILLER = _words("text the of your quiz trivia possible multiple s texto texte de la") | {"letter"}
_ORDINALS = {
    word: str(number)
    for words in ("one two three four five six", "first second third fourth fifth sixth")
    for number, word in enumerate(words.split(), 1)
}

_REMARK = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]| [-–—] (?=.{3}).*")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]++|[0-9]++|#")
_RUN_TOGETHER = re.compile(
    r"\b(question|correct|incorrect|wrong|right|answer|option|choice|op)"
    r"(text|type|answers?|option|index|key|[a-f])\b"
)
_LABEL = re.compile(r"[a-j0-9]")
_LONGEST, _MOST_WORDS = 200, 5


def heading(cell: str) -> Heading:
    if len(cell) > _LONGEST:
        return Heading(Role.UNKNOWN)
    words = _words_in(_REMARK.sub(" ", cell)) or _words_in(cell)
    labels = [word for word in words if _LABEL.fullmatch(word)]
    named = frozenset(words).difference(labels)
    role = _role(named - _FILLER, bool(labels)) if 0 < len(words) <= _MOST_WORDS else Role.UNKNOWN
    if role is Role.UNKNOWN and words == ["text"]:
        role = Role.QUESTION
    return Heading(role, frozenset(_words_in(cell)), labels[0] if labels else "")


def head_a_list(headings: Sequence[Heading]) -> bool:
    """`Country, Capital`: only its words tell such a header from the rows below it."""
    if len(headings) < 2 or any(each.role not in _BESIDE_A_LIST for each in headings[2:]):
        return False
    asked, answered = (each.words for each in headings[:2])
    named = asked <= _LISTED | _QUESTION and answered <= _LISTED | _ANSWER
    return named and bool(asked and answered) and asked != answered


def _words_in(text: str) -> list[str]:
    text = _CAMEL_HUMP.sub(" ", text).casefold().replace("_", " ")
    if not text.isascii():
        text = re.sub("(?<=[a-z])[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", text)
    words = _WORD.findall(_RUN_TOGETHER.sub(r"\1 \2", text))
    return [_ORDINALS.get(word, "option" if word == "op" else word) for word in words]


def _role(words: frozenset[str], labelled: bool) -> Role:
    if words & _EXTRA:
        return Role.EXTRA
    if words & _WRONG or (words & {"false", "other"} and words & (_ANSWER | _OPTION)):
        return Role.WRONG
    if words & _ANSWER and words & {"alternative", "alternatives"} and not labelled:
        return Role.EXTRA  # answers that a quiz host also accepts, so not wrong options
    if words & _KEY and words <= _KEY | _ANSWER | _OPTION | NUMBERING:
        return Role.KEY
    for role, names in (
        (Role.KIND, _KIND),
        (Role.DIFFICULTY, _DIFFICULTY),
        (Role.CATEGORY, _CATEGORY),
    ):
        if words & names:
            return role
    if words <= _OPTION | _ANSWER | {"#"} and (labelled or words & _OPTION):
        return Role.OPTION
    if words & _ANSWER and words <= _ANSWER | NUMBERING:
        return Role.ANSWER
    if words & NUMBERING and words <= NUMBERING | _QUESTION:
        return Role.EXTRA
    return Role.QUESTION if words and words <= _QUESTION and not labelled else Role.UNKNOWN
