"""Takes a JSON record's options and its key out of the shapes in which programs write them."""

from collections.abc import Sequence
from dataclasses import dataclass

from triptych.core.errors import quoted
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.distractors import pair_with
from triptych.trivia.readers.json.fields import Fields, text_of
from triptych.trivia.readers.json.names import Part, as_heading, holds, label_in
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.usable import Unusable, matching, tidy

_MOST_OPTIONS = 26  # before empty and repeated ones are dropped
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}
_LABEL_RUNS = ("abcdefghij", "123456789", "0123456789")


@dataclass(slots=True)
class Answers:
    """A record's options, and whatever says which is right."""

    options: Sequence[str] = ()
    labels: Sequence[str] = ()  # the options' names or ids, if they have any
    marked: Sequence[int] = ()  # the right options, if the record leaves no doubt
    key: str = ""  # otherwise, what says which is right
    key_name: str = ""

    @property
    def first_label(self) -> str:
        """Return `a`, `1` or `0` if the labels run in order from it, as a table's headings do."""
        run = "".join(label_in(label) or "?" for label in self.labels)
        return run[:1] if any(each.startswith(run) for each in _LABEL_RUNS) else ""


def take_answers(fields: Fields) -> Answers:
    """Take a record's options and whatever marks the right one. Raises Unusable."""
    candidates = fields.take(Role.KEY) | fields.take(Role.ANSWER)
    listed, singles = fields.take_one(Role.OPTION), fields.take(Part.ONE_OPTION)
    if wrong := fields.take(Role.WRONG):
        if listed is None and not singles:
            return _right_and_wrong(candidates, wrong, fields)
        fields.drop(*wrong)
    if listed is None:
        listed = _options_among(candidates, singles)
    if listed is None and len(singles) > 1:
        listed, singles = singles, {}
    answers = _options(listed, fields)
    answers.options = _on_one_line(answers.options, fields)
    if not answers.marked and (candidates := candidates or singles):  # "a" is for "answer"
        _read_key(answers, *_take_likeliest(candidates, answers))
    fields.drop(*candidates | singles)
    if answers.key and not answers.options and not pair_with(answers.key):
        unknown = (v for name, v in fields.left.get(Role.UNKNOWN, {}).items() if name != "tags")
        if keys.is_letter(answers.key) or any(isinstance(each, list | dict) for each in unknown):
            raise Unusable('its options were not found; name their field "options"')
    return answers


def _right_and_wrong(right: dict[str, object], wrong: dict[str, object], fields: Fields) -> Answers:
    rights = _texts(right.pop(next(iter(right)))) if right else []
    fields.drop(*right)
    wrongs = [text for value in wrong.values() for text in _texts(value)]
    return Answers(_on_one_line(rights + wrongs, fields), marked=range(len(rights)))


def _on_one_line(options: Sequence[str], fields: Fields) -> list[str]:
    if any("\n" in option.strip() for option in options):
        fields.dropped.append("the line breaks in options")
    return list(map(tidy, options))


def _texts(value: object) -> list[str]:
    return [text_of(each) for each in (value if isinstance(value, list) else [value])]


def _options_among(*groups: dict[str, object]) -> object:
    """Remove and return a list named "answers" or "a", which holds the options if no other does."""
    for group in groups:
        for name, value in group.items():
            if holds(name) is not Role.KEY and isinstance(value, list | dict) and len(value) > 1:
                return group.pop(name)
    return None


def _options(listed: object, fields: Fields) -> Answers:
    """Read options from a list, from an object by label, or from one text."""
    labels: list[str] = []
    if isinstance(listed, dict):
        if all(isinstance(flag, bool) for flag in listed.values()):  # {"Mars": false, ...}
            items: list[object] = [list(pair) for pair in listed.items()]
        else:
            labels = sorted(listed, key=label_in) if all(map(label_in, listed)) else list(listed)
            items = [listed[label] for label in labels]
    elif isinstance(listed, str):
        items = list(listed.split("\n" if "\n" in listed.strip() else "|"))
    else:
        items = listed if isinstance(listed, list) else []
    if len(items) > _MOST_OPTIONS:
        raise Unusable(f"it has {len(items):,} options")
    if all(isinstance(item, str) for item in items):
        return Answers(list(map(str, items)), labels)
    texts, ids, flags = zip(*(_option(item, fields) for item in items), strict=True)
    marked = [index for index, flag in enumerate(flags) if flag]
    return Answers(texts, labels or (ids if all(ids) else ()), marked)


def _option(item: object, fields: Fields) -> tuple[str, str, bool]:
    """Return an option's text, its id and whether it is flagged as right."""
    if isinstance(item, list):
        if len(item) != 2 or not isinstance(item[1], bool):
            raise Unusable("an option is a list, not text")
        return text_of(item[0]), "", item[1]
    if not isinstance(item, dict):
        return text_of(item), "", False
    label, right, texts = "", False, []
    for name, value in item.items():
        kind = holds(name)
        if kind is Part.ID or name == "key":
            label = text_of(value)
        elif kind is Role.KEY or (kind is Role.ANSWER and isinstance(value, bool)):
            right = right or _flag(value)
        elif kind in (Role.QUESTION, Role.OPTION, Role.ANSWER, Part.TITLE, Part.ONE_OPTION):
            texts.append((name, text_of(value)))
        elif kind in (Role.PICTURE, Part.MEDIA) and value:
            raise Unusable("an option has a picture or a sound, and options can only be text")
        elif value:
            fields.dropped.append(f"the field {quoted(name)} of options")
    # In {"label": "A", "value": "Mars"} and {"label": "Mars", "value": "a"}, the other is the id.
    if len(texts) > 1:
        texts.sort(
            key=lambda each: (each[0] != "text", keys.names_a_place(each[1]), each[0] != "label")
        )
    for name, text in texts[1:]:
        if not label:
            label = text
        elif text not in ("", label):
            fields.dropped.append(f"the field {quoted(name)} of options")
    return texts[0][1] if texts else "", label, right


def _flag(value: object) -> bool:
    text = text_of(value).strip().casefold()
    if text not in _FLAGS:
        raise Unusable(f"an option is marked {quoted(text)}, which is neither true nor false")
    return _FLAGS[text]


def _take_likeliest(candidates: dict[str, object], answers: Answers) -> tuple[str, object]:
    """Remove and return the key. Beside it, "solution" may be a remark and "key" an id."""

    def unlikeliness(name: str) -> tuple[bool, ...]:
        value = candidates[name]
        text = tidy(text_of(value))
        is_place = keys.names_a_place(text) or text in answers.labels
        is_option = bool(matching(text, answers.options))
        return name == "key", not _are_flags(value), is_place or not is_option, not is_place

    name = min(candidates, key=unlikeliness) if len(candidates) > 1 else next(iter(candidates))
    return name, candidates.pop(name)


def _are_flags(value: object) -> bool:
    """Tell `[false, true]` and `{"a_correct": "false", "b_correct": "true"}` from other keys."""
    flags = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(flags, list) or len(flags) < 2:
        return False
    return all(text_of(flag).casefold() in ("true", "false") for flag in flags)


def _read_key(answers: Answers, name: str, value: object) -> None:
    """Put a field in `answers`: as marks if it can mean only one thing, or else as the key."""
    if isinstance(value, list | dict) and _are_flags(value):
        flags = value if isinstance(value, list) else [*map(value.get, sorted(value, key=label_in))]
        if len(flags) != (count := len(answers.options)):
            raise Unusable(f"it has {count} options, but {len(flags)} marks for them")
        answers.marked = [index for index, flag in enumerate(flags) if _flag(flag)]
        return
    if isinstance(value, list) and len(value) > 1:
        raise Unusable(f"{len(value)} answers are marked as right, and only one may be")
    answers.key, answers.key_name = tidy(text_of(value)), name
    # A label that is only a place, such as "2", may also be an option's text: the file decides.
    words = as_heading(name).words
    is_sure = "id" in words or not (answers.first_label and keys.names_a_place(answers.key))
    if answers.key in answers.labels and is_sure and "index" not in words:
        answers.marked, answers.key = [answers.labels.index(answers.key)], ""
