"""Taking a worksheet's lines through every step, and making a question of each record."""

from collections.abc import Iterable

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers.reading import Choices, Dropped, PictureSource, Reading
from triptych.trivia.readers.usable import Harvest, Unusable, only_picture, usable
from triptych.trivia.readers.worksheets import answer_lists, habits
from triptych.trivia.readers.worksheets.grammar import Record, records_of
from triptych.trivia.readers.worksheets.keys import Answer, KeyReader
from triptych.trivia.readers.worksheets.lines import Line, Style
from triptych.trivia.readers.worksheets.open_questions import OpenQuestions
from triptych.trivia.readers.worksheets.options import is_feedback
from triptych.trivia.readers.worksheets.stems import is_instruction
from triptych.trivia.readers.worksheets.tokens import ANY_LABEL, Kind, Token, tokens_of


def read_lines(lines: Iterable[Line], choices: Choices, name: str | None = None) -> Reading:
    """Read a worksheet's questions. With no `name`, the format is named after their shape."""
    tokens = tokens_of(lines)
    habits.learn_explanation_label(tokens)
    preface, records = records_of(tokens)
    name = name or _shape(records)

    notes: list[str] = []
    records, stray_answers = answer_lists.hand_out_numbered(records)
    stray_answers += answer_lists.hand_out_unnumbered(records, notes)
    notes += habits.learn_keys(records)
    keys, open_questions = KeyReader(records, choices), OpenQuestions(records)

    harvest = Harvest()
    _report(preface, harvest)
    has_explanations = _has_unlabelled_explanations(records)
    for record in records:
        details, strays = _details_and_strays(record, has_explanations)
        with harvest.record(record.line):
            _check_fits_a_card(record)
            answer = keys.answer(record) if record.options else open_questions.answer(record)
            harvest.take(_question(record, answer, details))
        _report(strays, harvest)
    for line in stray_answers:
        harvest.drop("listed answers whose question could not be told", line)
    notes = open_questions.notes + notes + keys.notes + _note_joined_sentences(records)
    return harvest.reading(name, list(dict.fromkeys(notes)))


def _shape(records: list[Record]) -> str:
    if not any(record.options for record in records):
        return "question-and-answer list"
    return "Aiken" if any(record.key is not None for record in records) else "worksheet"


def _has_unlabelled_explanations(records: list[Record]) -> bool:
    """Whether most questions are followed by a sentence, which is then their explanation."""
    followed = {record for record in records for token in record.tail if token.is_sentence}
    return 2 * len(followed) > max(len(records), 2)


def _details_and_strays(record: Record, is_usual: bool) -> tuple[dict[str, str], list[Token]]:
    """Sort a record's tail into its details, by the names in words.DETAILS, and stray text.

    `is_usual` says that the file's explanations have no labels.
    """
    details: dict[str, str] = {}
    explanation: list[str] = []
    strays = [token for option in record.options for token in option.more if is_feedback(token)]
    is_cut_off = is_explaining = False
    for token in record.tail:
        if token.kind not in (Kind.TEXT, Kind.DETAIL):
            is_cut_off = token.kind is not Kind.KEY  # what follows a rule is not this question's
            continue
        if token.kind is Kind.DETAIL:
            is_explaining = token.label == "explanation"
        else:
            is_cut_off |= token.line.style is Style.HEADING
            goes_on = is_explaining and not (token.after_blank and any(explanation))
            is_explaining = goes_on or _opens_an_explanation(token, is_usual)
        if is_explaining and not is_cut_off:
            explanation.append(token.text)
        elif is_cut_off or token.label in ("", "other", *details):
            strays.append(token)
        else:
            details[token.label] = token.text
    details["explanation"] = " ".join(explanation)
    return details, strays


def _opens_an_explanation(token: Token, is_usual: bool) -> bool:
    if is_instruction(token):
        return False
    if token.after_blank:
        return is_usual and token.is_sentence
    # Prose may have a label in a language that we do not know.
    return token.is_sentence or (token.is_prose and bool(ANY_LABEL.fullmatch(token.whole)))


def _check_fits_a_card(record: Record) -> None:
    if not record.stem:
        raise Unusable("it has no question text")
    in_options = [token for option in record.options for token in (option.first, *option.more)]
    for token in record.stem + in_options:
        if token.line.unreadable:
            raise Unusable(f"it has {token.line.unreadable}, which a card cannot show")
    for token in in_options:
        if token.line.pictures and token.line is not record.stem[-1].line:
            raise Unusable("its options are pictures")
    for option in record.options:
        if option.more and sum(token.line.style is Style.CODE for token in option.more) > 1:
            raise Unusable("an option is several lines of code, and a card gives it only one")


def _question(record: Record, answer: Answer, details: dict[str, str]) -> Question:
    pictures = [picture for token in record.stem for picture in token.line.pictures]
    if details.get("picture"):
        pictures.append(PictureSource(details["picture"]))
    return usable(
        record.text,
        answer.options,
        answer.marked,
        details.get("category", ""),
        details.get("difficulty", ""),
        seconds=details.get("seconds", ""),
        explanation=f"{answer.remark} {details['explanation']}".strip(),
        picture=only_picture(pictures) if pictures else None,
        keep_lines=True,
    )


def _report(strays: list[Token], harvest: Harvest) -> None:
    for token in strays:
        if token.asks:
            with harvest.record(token.line.number):
                raise Unusable("it has no options and no answer")
        elif token.line.pictures:
            harvest.drop("pictures that stand outside a question", token.line.number)
        elif token.line.unreadable:
            harvest.drop(f"{token.line.unreadable} outside any question", token.line.number)
        elif token.text:
            harvest.drop("text that is no part of a question, such as a title", token.line.number)


def _note_joined_sentences(records: list[Record]) -> list[str]:
    """Name the sentences that were joined to the question below them, and may be instructions."""
    joined = [
        record.stem[0]
        for record in records
        if len(record.stem) > 1 and record.stem[0].is_sentence and record.stem[1].text[:1].isupper()
    ]
    if not joined:
        return []
    where = Dropped(quoted(joined[0].text), [token.line.number for token in joined])
    return [
        f"A sentence on the line above a question was taken as its start, as in {where}. "
        "If it is an instruction, put a blank line below it."
    ]
