"""Make and check the built-in questions.

python3 dev.py questions generate        rewrite the generated files
python3 dev.py questions paper FOLDER    a category's unchecked written questions, without keys
python3 dev.py questions mark FILE       mark lines of `ID LETTER` or `ID ? reason`
"""

import sys
from pathlib import Path

from questions import BANK, LEDGERS, blind
from questions.written import Folder, Malformed, folders


def generate(bank: Path) -> int:
    from questions import generate  # here, so that the blind check needs no fact tables

    print(f"{generate.generate(bank)} questions from {len(generate.TEMPLATES)} templates")
    return 0


def set_paper(name: str, known: dict[str, Folder]) -> int:
    if name not in known:
        raise Malformed(f"no folder {name!r}; choose from {', '.join(known)}")
    for line in blind.paper(known[name]):
        print(line)
    return 0


def mark(file: Path, known: dict[str, Folder]) -> int:
    marks = blind.mark(known.values(), blind.read_answers(file.read_text("utf-8")))
    for question, reason in marks.removed:
        print(f"removed from {question.folder}: {question.line}\n  {reason}")
    for question_id in marks.unknown:
        print(f"no question has the id {question_id}", file=sys.stderr)
    print(f"{len(marks.passed)} passed, {len(marks.removed)} removed")
    return int(bool(marks.unknown))


def main(args: list[str], bank: Path = BANK, ledgers: Path = LEDGERS) -> int:
    try:
        match args:
            case ["generate"]:
                return generate(bank)
            case ["paper", name]:
                return set_paper(Path(name).name, folders(bank, ledgers))
            case ["mark", file]:
                return mark(Path(file), folders(bank, ledgers))
    except (Malformed, OSError, UnicodeError) as error:
        print(f"questions: {error}", file=sys.stderr)
        return 2
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
