"""The pack screens, staged for `triptych screenshot`."""

import time
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw

from triptych.store.packs import Packs, read_file
from triptych.trivia.bank import builtin_questions
from triptych.ui.app import App
from triptych.ui.draw.picture import wait_for_pictures
from triptych.ui.duel.packs.files_screen import FilesScreen
from triptych.ui.duel.packs.folders import Place
from triptych.ui.duel.packs.questions_screen import QuestionsScreen
from triptych.ui.shots.staging import Shot, settle

_QUIZ = """Question;A;B;C;D;Correct;Time;Picture;Explanation;Hint
Which shape has a right angle?;P;Q;R;None of them;B;30;shapes.png;The square corner of Q is 90°.;
"What does this print?
for n in range(3):
    total = n
print(total)";0;2;3;6;B;45;;The loop ends with n at 2.;Count from 0
Which gas do plants take in to make sugar?;Oxygen;Carbon dioxide;Nitrogen;Argon;B;;;;
Which of these are metals?;Iron;Sulfur;Copper;Neon;A,C;;;;
Which bird is this?;Wren;Robin;Crow;Gull;B;;robin.jpg;;
What is the unit of electrical resistance?;Volt;Ampere;Watt;Ohm;D;;;;
Sound can travel through a vacuum.;True;False;;;B;10;;Sound needs matter to carry it.;
Which planet has the shortest year?;Venus;Mars;Mercury;Saturn;C;;;;
"""
_SUMS = """Question,Option 1,Option 2,Option 3,Option 4,Correct
What is 12 ÷ 4?,3,4,2,1,3
What is the square root of 4?,4,1,2,3,2
What is 7 − 3?,2,4,1,3,4
How many sides has a triangle?,1,3,4,2,3
What is 5 to the power of 0?,2,3,4,1,1
What is half of 8?,4,2,3,1,4
"""
_FILES: Mapping[str, int] = {  # with their sizes
    "Capitals of the world.xlsx": 18_400,
    "Friday quiz 2.csv": 3_100,
    "Friday quiz 10.csv": 4_700,
    "Moodle export.xml": 52_000,
    "Tudors worksheet.docx": 36_900,
    "Year 8 science.csv": 820,
    "Seating plan.pdf": 212_000,
}
_PACKS: Mapping[str, tuple[tuple[str, ...], int]] = {  # categories, and how thinly they are picked
    "Capitals of the world": (("Geography",), 5),
    "Friday pub quiz": (("General Knowledge", "History", "Pop Culture", "Science", "Maths"), 7),
    "Times tables": (("Maths",), 4),
    "Year 8 science": (("Science",), 9),
}


def _wait_until_ready(app: App) -> None:
    while getattr(app.screen, "busy", False):
        time.sleep(0.005)
        app.screen.update()  # not the app's, or the backdrop would depend on how long it took


def _packs(app: App) -> None:
    for name, (categories, step) in _PACKS.items():
        questions = [q for q in builtin_questions() if q.category in categories]
        Packs(app.ctx.home).add(name, questions[::step])
    app.flow.duel.packs()
    settle(app)


def _write_quiz(app: App, name: str, text: str) -> Path:
    shapes = Image.new("RGB", (720, 400), "white")
    pen = ImageDraw.Draw(shapes)
    pen.regular_polygon((130, 190, 110), 3, fill="#35D6F0")
    pen.polygon([(290, 80), (290, 245), (450, 245)], "#FFA63D")
    pen.regular_polygon((595, 165, 95), 6, fill="#B98CFF")
    for x, letter in ((130, "P"), (360, "Q"), (595, "R")):
        pen.text((x, 320), letter, "black", anchor="mm", font_size=64)
    shapes.save(app.ctx.home / "shapes.png")
    (app.ctx.home / name).write_text(text, "utf-8")
    return app.ctx.home / name


def _show_pictures(app: App) -> None:
    app.draw()
    wait_for_pictures()


def _questions(app: App) -> None:
    questions = read_file(_write_quiz(app, "quiz.csv", _QUIZ)).questions
    app.nav.open(QuestionsScreen(app.ctx, "Year 8 science", questions))
    settle(app)
    _show_pictures(app)


def _import(app: App, name: str, text: str, *actions: str) -> None:
    app.flow.duel.import_file(_write_quiz(app, name, text))
    _wait_until_ready(app)
    settle(app, *actions)
    _show_pictures(app)


def _files(app: App) -> None:
    home = app.ctx.home
    folder = home / "Documents" / "Quizzes"
    for name in ("Autumn term", "Spring term"):
        (folder / name).mkdir(parents=True)
    for name, size in _FILES.items():
        (folder / name).write_bytes(bytes(size))
    icons = {"Desktop": "folder", "Documents": "file", "Downloads": "import"}
    known = [Place("Home", home, "home"), *(Place(n, home / n, icon) for n, icon in icons.items())]
    app.nav.open(FilesScreen(app.ctx, app.flow.duel, known))
    for actions in (("confirm",), ("down",) * 2):
        _wait_until_ready(app)
        settle(app, *actions)


SHOTS: dict[str, Shot] = {
    "duel-packs": _packs,
    "duel-pack-questions": _questions,
    "duel-import": lambda app: _import(app, "Year 8 science.csv", _QUIZ),
    "duel-import-doubt": lambda app: _import(app, "Mental maths.csv", _SUMS, "down"),
    "duel-files": _files,
}
