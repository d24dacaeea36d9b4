"""Reads one heading, such as "Correct answer", as the role of its column."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from triptych.trivia.readers.columns import Role


class Heading(NamedTuple):
    """What a heading says of its column."""

    role: Role
    words: frozenset[str] = frozenset()
    label: str = ""  # the "b" of "Option B", or the "2" of "Answer 2"

    @property
    def is_link(self) -> bool:
        """Whether it heads links or files, which may or may not be pictures."""
        return bool(self.words & _LINK) and not self.words & (_EXTRA | _PICTURE)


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
    "choix proposition propositions auswahl optionen antwortmoglichkeit antwortmoglichkeiten "
    "opcoes alternativas opzione opzioni optie opties вариант варианты 選択肢 选项"
)
_KEY = _words(
    "correct right key keys solution correcta solucion clave correta gabarito bonne correcte "
    "richtig richtige korrekt losung loesung corretta esatta juist juiste goed "
    "правильный 正解 正确答案"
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
_EXPLANATION = _words(
    "explanation explanations explain feedback rationale reason why justification explicacion "
    "retroalimentacion explicacao justificativa explication retroaction erklarung erlauterung "
    "begrundung ruckmeldung erklaerung erlaeuterung begruendung rueckmeldung "
    "spiegazione uitleg toelichting объяснение пояснение 解説 解析 解释"
)
_PICTURE = _words(
    "image images picture pictures pic img photo illustration figure diagram imagen imagem foto "
    "bild abbildung immagine afbeelding картинка изображение рисунок 画像 图片"
)
_LINK = _words("media link url file filename path attachment")
_ABOUT_A_PICTURE = _words(
    "alt description caption credit credits prompt width height licence license"
)
_TIME = _words(
    "time timer timelimit timeout seconds secs sec duration minutes tiempo segundos tempo temps "
    "duree secondes zeit zeitlimit sekunden secondi tijd seconden время 時間 制限時間 时间"
)
_ABOUT_TIME = _words(
    "limit in to for per allowed max ms min milliseconds limite en em di zeit limiet"
)
_SHUFFLE = _words(
    "shuffle shuffled randomize randomise mezclar barajar embaralhar melanger mischen mescola"
)
_FIXED = _words("fixed fix keep lock locked fijo fixa fixe feste fisso vaste")
_ORDER = _words("order orden ordem ordre reihenfolge ordine volgorde")
_EXTRA = _words(
    "hint note notes comment comments source reference video audio sound points score marks tags "
    "author date typing remark remarks"
)
# What the two columns of a plain list are often named after.
_LISTED = _words(
    "country state province capital city continent currency language nationality river name word "
    "phrase meaning translation synonym antonym abbreviation acronym singular plural element "
    "symbol formula event year date title book author film movie director song artist painting "
    "invention inventor english spanish portuguese french german italian dutch latin russian "
    "japanese chinese korean arabic"
)
# The same in other languages. They are too often a vocabulary's own words to prove a header.
_LISTED_ABROAD = _words(
    "pays capitale ville mot traduction francais anglais allemand espagnol land hauptstadt stadt "
    "wort begriff bedeutung ubersetzung deutsch englisch franzosisch spanisch latein pais ciudad "
    "palabra palavra traduccion traducao significado espanol ingles portugues frances paese stato "
    "parola italiano inglese woord vertaling hoofdstad nederlands engels страна столица слово "
    "kraj stolica slowo słowo polski angielski zeme stat hlavni mesto slovo cesky anglicky ulke "
    "baskent kelime turkce ingilizce ord svenska engelska huvudstad negara kata arti "
    "перевод термин русский английский 単語 意味 英語 日本語 单词 英文 中文"
)
_CORE = (Role.QUESTION, Role.OPTION, Role.WRONG, Role.KEY, Role.ANSWER, Role.TICK)
DETAILS = frozenset(Role).difference(_CORE, [Role.UNKNOWN])  # what stands beside a question
NUMBERING = _words("# number no nr num n id index idx position numero nummer")
_FILLER = _words("text the of your quiz trivia possible multiple s texto texte de la") | {"letter"}
_ORDINALS = {
    word: str(number)
    for words in ("one two three four five six", "first second third fourth fifth sixth")
    for number, word in enumerate(words.split(), 1)
}

_REMARK = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]| [-–—] (?=.{3}).*")  # "(sec)", " - max 75"
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")  # within "questionText"
_WORD = re.compile(r"[^\W\d_]++|[0-9]++|#")
_RUN_TOGETHER = re.compile(  # "correctanswer", "optionb"
    r"\b(question|correct|incorrect|wrong|right|answer|option|choice|op|image)"
    r"(text|type|answers?|option|index|key|image|url|[a-f])\b"
)
_LABEL = re.compile(r"[a-j0-9]")
_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]")
LONGEST_HEADING, MOST_WORDS = 200, 5  # the words in brackets do not count
WIDEST_HEADER = 200  # columns


def heading(cell: str) -> Heading:
    """Read a cell as a heading."""
    if len(cell) > LONGEST_HEADING:
        return Heading(Role.UNKNOWN)
    words = _words_in(_REMARK.sub(" ", cell)) or _words_in(cell)
    labels = [word for word in words if _LABEL.fullmatch(word)]
    named = frozenset(words).difference(labels)
    role = _role(named - _FILLER, bool(labels)) if 0 < len(words) <= MOST_WORDS else Role.UNKNOWN
    if role is Role.UNKNOWN and words == ["text"]:
        role = Role.QUESTION
    return Heading(role, frozenset(_words_in(cell)), labels[0] if labels else "")


def headings_of(cells: Sequence[str]) -> list[Heading]:
    """Read a row as a header, up to its last cell with content."""
    cells = cells[:WIDEST_HEADER]
    reach = max((column + 1 for column, cell in enumerate(cells) if cell), default=0)
    headings = [heading(cell) for cell in cells[:reach]]
    roles = [each.role for each in headings]
    if roles[:1] == [Role.PICTURE] and not {Role.QUESTION, Role.UNKNOWN}.intersection(roles):
        headings[0] = Heading(Role.QUESTION)  # Picture, Answer
    return headings


def could_head_a_column(cell: str) -> bool:
    """Say whether a cell has only words that headings are made of."""
    found = heading(cell)
    if found.role is Role.UNKNOWN:
        return bool(found.words) and found.words <= _LISTED | _LISTED_ABROAD
    return not found.label


def head_a_list(headings: Sequence[Heading]) -> bool:
    """Say whether headings name the two sides of a list, as `Country, Capital` do."""
    if len(headings) < 2 or any(each.role not in DETAILS for each in headings[2:]):
        return False
    asked, answered = (each.words for each in headings[:2])
    named = asked <= _LISTED | _QUESTION and answered <= _LISTED | _ANSWER
    return named and bool(asked and answered) and asked != answered


def _words_in(text: str) -> list[str]:
    """Split a heading into words, in lower case and without accents."""
    text = _CAMEL_HUMP.sub(" ", text).casefold().replace("_", " ")
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", text)
    words = _WORD.findall(_RUN_TOGETHER.sub(r"\1 \2", text))
    return [_ORDINALS.get(word, "option" if word == "op" else word) for word in words]


def _detail(words: frozenset[str], labelled: bool) -> Role | None:
    """Find the role of a heading that may name a question or an answer without being one."""
    if words & _PICTURE:
        if words & (_ABOUT_A_PICTURE | _KIND):
            return Role.UNUSED
        elsewhere = words & (_ANSWER | _OPTION | _KEY | _WRONG | _EXPLANATION | {"hint"})
        return Role.ANSWER_PICTURE if elsewhere or labelled else Role.PICTURE
    if words & (_EXTRA | _LINK):
        return Role.UNUSED
    if words & _EXPLANATION:
        return Role.UNUSED if words & _WRONG and not labelled else Role.EXPLANATION
    if words & _TIME:  # but not "Time taken" or "Start time"
        return Role.SECONDS if words <= _TIME | _ABOUT_TIME | _QUESTION | _ANSWER else Role.UNUSED
    if words & _SHUFFLE:
        return Role.FIXED_ORDER if words & {"no", "not", "don", "never"} else Role.SHUFFLE
    return Role.FIXED_ORDER if words & _FIXED and words & _ORDER else None


def _role(words: frozenset[str], labelled: bool) -> Role:
    """Find the role that a heading's words name. `labelled` says that it has a letter or digit."""
    if detail := _detail(words, labelled):
        return detail
    if words & _WRONG or (words & {"false", "other"} and words & (_ANSWER | _OPTION)):
        return Role.WRONG
    if words & _ANSWER and words & {"alternative", "alternatives"} and not labelled:
        return Role.UNUSED  # answers that a quiz host also accepts, so not wrong options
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
        return Role.UNUSED
    return Role.QUESTION if words and words <= _QUESTION and not labelled else Role.UNKNOWN
