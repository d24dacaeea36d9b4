"""Options: named choices among listed values, used for modes, handling and settings."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from triptych.core.errors import BadValue, quoted

Value = bool | int | str
Options = dict[str, Value]

SWITCH = (False, True)
_SWITCH_WORDS = {False: ("false", "off", "no", "0"), True: ("true", "on", "yes", "1")}


def spelling(value: object) -> str:
    """Return a value as it is typed on the command line."""
    return str(value).strip().lower()


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    """One named choice: its allowed values, its default, and how a menu words it."""

    key: str
    label: str
    values: tuple[Value, ...] | range  # a range where there are too many to list
    default: Value
    help: str
    unit: str = ""
    only_with: tuple[str, Value] | None = None  # applies only if that option has that value

    def applies(self, chosen: Mapping[str, Value]) -> bool:
        """Whether this option has any effect, given the values chosen for the others."""
        return self.only_with is None or chosen.get(self.only_with[0]) == self.only_with[1]

    def parse(self, given: object) -> Value:
        """Return the listed value that `given` spells, or raise BadValue.

        Case, type and outer spaces do not matter: 40, "40" and " Endless" are all accepted.
        """
        word = spelling(int(given) if isinstance(given, float) and given.is_integer() else given)
        if word in ("true", "false") and "off" in self.values:
            word = "on" if word == "true" else "off"
        if isinstance(self.values, range):
            if re.fullmatch("[0-9]{1,18}", word) and int(word) in self.values:
                return int(word)
            raise self._refusal(given)
        for value in self.values:
            if word in (_SWITCH_WORDS[value] if isinstance(value, bool) else (str(value),)):
                return value
        raise self._refusal(given)

    def _refusal(self, given: object) -> BadValue:
        return BadValue(f"{self.key} cannot be {quoted(given)}; choose from {self.choices_text()}")

    def choices_text(self) -> str:
        """List the allowed values for a message, with a run of numbers shortened to `1-20`."""
        if isinstance(self.values, range):
            return f"{self.values[0]}-{self.values[-1]}"
        numbers = [value for value in self.values if type(value) is int]
        if len(numbers) > 3 and numbers == list(range(numbers[0], numbers[-1] + 1)):
            words = [spelling(value) for value in self.values if type(value) is not int]
            return ", ".join([f"{numbers[0]}-{numbers[-1]}", *words])
        return ", ".join(map(spelling, self.values))

    def show(self, value: Value) -> str:
        """Word a value for showing beside its label: `40 lines`, `Endless`, `On`."""
        if isinstance(value, bool):
            return "On" if value else "Off"
        if isinstance(value, str):
            return value.replace("_", " ").capitalize()
        unit = self.unit.removesuffix("s") if value == 1 else self.unit
        return f"{value} {unit}" if unit.isalpha() else f"{value}{unit}"

    def phrase(self, value: Value) -> str:
        """Word a value so that it needs no label: `40 lines`, `Type A`, `Pro`."""
        if isinstance(value, bool):
            return self.label if value else ""
        shown = self.show(value)
        return f"{self.label} {shown}" if len(shown) <= 2 else shown


@dataclass(frozen=True, slots=True, eq=False)
class TextOption(Option):
    """An option whose value is free text that matches `pattern`, or is empty.

    Its `unit` describes the pattern in words, for error messages.
    """

    pattern: str = ".*"

    def parse(self, given: object) -> Value:
        text = given.strip() if isinstance(given, str) else None
        if text is None or not (text.isprintable() and re.fullmatch(f"({self.pattern})?", text)):
            raise BadValue(f"{self.key} cannot be {quoted(given)}; it is {self.choices_text()}")
        return text

    def choices_text(self) -> str:
        return f"{self.unit}, or empty"


def span(first: int, last: int) -> tuple[int, ...]:
    """Return the whole numbers from `first` to `last`, both included."""
    return tuple(range(first, last + 1))


def resolve(options: Iterable[Option], given: Mapping[str, object], owner: str) -> Options:
    """Return a value for every option: the one given, or else its default.

    Raises BadValue for a bad value, or for an unknown key, naming `owner` as what lacks it.
    """
    known = {option.key: option for option in options}
    chosen = {key: option.default for key, option in known.items()}
    for key, value in given.items():
        if key not in known:
            advice = f"choose from {', '.join(known)}" if known else "it has none"
            raise BadValue(f"{owner} has no option {quoted(key)}; {advice}")
        chosen[key] = known[key].parse(value)
    return chosen
