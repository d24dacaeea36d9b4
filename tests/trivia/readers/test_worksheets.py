"""Worksheets in plain text, as teachers and quiz hosts type them."""

# ruff: noqa: RUF001

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.packs import answers, dropped, marked, offered, read, reasons, refused
from tests.trivia.readers.test_any_bytes import check
from triptych.trivia.readers import limits

BOTH = ["Which is red?: Io / *Mars / Sun", "Which is hot?: Ice / Snow / *Fire"]
QUESTIONS = (
    "1. Which is red?\nA) Io\nB) Mars\nC) Sun\n\n2. Which is hot?\nA) Ice\nB) Snow\nC) Fire\n\n"
)


def sheet(pattern, right="{}", keys="BC"):
    """Two questions. The pattern has {n}, {q}, the options {0} to {2}, and {key}."""
    first = ("Io", right.format("Mars"), "Sun"), "Which is red?"
    second = ("Ice", "Snow", right.format("Fire")), "Which is hot?"
    return "\n".join(
        pattern.format(*options, n=n, q=question, key=keys[n - 1])
        for n, (options, question) in enumerate((first, second), 1)
    )


@pytest.mark.parametrize(
    ("pattern", "keys"),
    [
        ("{n}. {q}\nA) {0}   B) {1}   C) {2}\nAnswer: {key}", "BC"),
        ("{n}. {q}\na. {0} b. {1} c. {2}\nAns. {key}", "bc"),
        ("{n}) {q} (a) {0} (b) {1} (c) {2} Answer: ({key})", "bc"),
        ("{n}.{q}\nA. {0}\tC. {2}\nB. {1}\nKey: {key}", "BC"),
        ("{q}\n1) {0}\n2) {1}\n3) {2}\nAnswer: {key}", "23"),
        ("{n}. {q}\n1. {0}\n2. {1}\n3. {2}\nAnswer: {key}", "23"),
        ("{n}. {q}\n(1) {0} (2) {1} (3) {2}\nAnswer: ({key})", "23"),
        ("Question {n}\n{q}\nOptions:\nA: {0}\nB: {1}\nC: {2}\nThe correct answer is {key}.", "BC"),
        ("Q{n} {q}\n- {0}\n- {1}\n- {2}\nAnswer: {key}", ("Mars", "fire")),
        ("{q}\n{0}\n{1}\n{2}\nAnswer: {key}\n", ("Mars", "Fire")),
        ("{q}\nA. {0}\nB. {1}\nC. {2}\nAnswer:\n{key}\n", "BC"),
        ("{q}\nA. {0}\nB. {1}\nC. {2}\n{key}\n", "BC"),
        ("{q}\nA. {0}\nB. {1}\nC. {2}\nPoints: 1\nImpendulo: {key}", "BC"),
        ("{q}\n1) {0}\n2) {1}\n3) {2}\nPoints: 1\nErantzun zuzena: {key}", "23"),
        ("Вопрос {n}. {q}\nа) {0}\nб) {1}\nв) {2}\nПравильный ответ: {key}", "БВ"),
        ("{n}. {q}\nА) {0}\nВ) {1}\nС) {2}\nЖауап: {key}", "BC"),
        ("{n}、{q}\nA、{0}\nB、{1}\nC、{2}\n【答案】{key}", "BC"),
        ("問{n}．{q}\n①{0} ②{1} ③{2}\n正解：{key}", "②3"),
        ("{n}. {q}\ni) {0}\nii) {1}\niii) {2}\nAnswer: ({key})", ("ii", "iii")),
        ("{n}. {q}\nA {0}\nB {1}\nC {2}\nAns: {key} (as we saw)", "BC"),
        (
            "{n}. {q}\nA) {0}\n... No.\nB) {1}\nC) {2}\nAnswer: {key}\nWhy:\nA) No.\nB) So.",
            "BC",
        ),
        ("Câu {n}: {q}\nA. {0}\nB. {1}\nC. {2}\nĐáp án: {key}", "BC"),
    ],
)
def test_a_key_below_its_options(pattern, keys):
    reading = read(sheet(pattern, keys=keys))

    assert (marked(reading), reading.skipped) == (BOTH, [])


@pytest.mark.parametrize("right", ["{}*", "*{}", "{} ✓", "{} (correct)", "{} (richtig)", "✅ {}"])
@pytest.mark.parametrize(
    "pattern",
    [
        "{n}. {q}\na) {0}\nb) {1}\nc) {2}",
        "{n}. {q}\n1) {0}\n2) {1}\n3) {2}",
        "{q}\nA) {0}  B) {1}  C) {2}",
        "{q}\n- {0}\n- {1}\n- {2}\n",
    ],
)
def test_a_mark_on_the_right_option(pattern, right):
    assert marked(read(sheet(pattern, right))) == BOTH


@pytest.mark.parametrize("number", ["", "{n}. "])
def test_a_star_among_options_with_no_labels(number):
    assert marked(read(sheet(number + "{q}\n{0}\n{1}\n{2}\n", "*{}"))) == BOTH


def test_options_signed_with_plus_and_minus():
    assert marked(read("Up?\n-x\n+y\n\nIn?\n+p\n-q")) == ["Up?: x / *y", "In?: *p / q"]


def test_a_key_written_in_the_questions_gap_is_rubbed_out():
    reading = read("1. 红色的是（B）\nA. 月\nB. 火星\n2. 热的是（ A ）\nA. 火\nB. 冰")

    assert marked(reading) == ["红色的是( ): 月 / *火星", "热的是( ): *火 / 冰"]


@pytest.mark.parametrize(
    "after", [("(1 mark)", "(2 marks)"), ("(1)", "[2]"), ("Say why.", "Give two reasons.")]
)
def test_an_instruction_after_a_question_is_not_its_answer(after):
    assert "no answer" in refused("1. Is it red? {}\n2. Is it hot? {}".format(*after))


def test_the_first_of_some_unmarked_options_is_not_the_answer():
    assert refused(sheet("{n}. {q}\n{0}\n{1}\n{2}"))


def test_instructions_and_blanks_for_pupils_do_not_hide_the_key():
    blanks = QUESTIONS.replace("\n\n", "\nAnswer: ______\n")

    assert marked(read(f"1. Use a pen.\n2. Do not talk.\n\n{blanks}Answers\n1. B\n2. C")) == BOTH


def test_a_worksheet_past_the_limit_of_lines_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_LINES", 10)

    assert "limit of 10 lines" in refused(QUESTIONS + "Answers\n1. B\n2. C")


def test_a_star_that_is_part_of_an_option_stays_and_marks_nothing():
    reading = read("Pointer?\nA. int\nB. int*\nANSWER: B\nSearch?\nA. A*\nB. BFS\nANSWER: B")

    assert marked(reading) == ["Pointer?: int / *int*", "Search?: A* / *BFS"]


def test_a_key_that_contradicts_a_star_is_skipped():
    assert "another is marked" in refused("Up?\n*A. x\nB. y\nANSWER: B")


@pytest.mark.parametrize(
    "key",
    [
        "Answer key\n1. B\n2. C",
        "ANSWERS: 1-B, 2-C",
        "Answer:\n1) b\n2) c",
        "1.B 2.C",
        "Izimpendulo\n1. B\n2. C",
        "Lösungen\n1. B) Mars\n2. C) Fire",
        "Answers\n1. Mars   2. Fire",
        "Solutions\nQ1: B\nQ2: C",
        "Answers\n1. Answer: B\n2. Answer: C",
        "Answers\n1. Ans. B\n2. Ans. C",
        "答案\n1、B\n2、C",
    ],
)
def test_a_key_at_the_end(key):
    reading = read(QUESTIONS + key)

    assert (marked(reading), reading.skipped) == (BOTH, [])


def test_a_key_at_the_end_goes_by_number_and_keeps_its_explanations():
    reading = read(QUESTIONS + "Answers\n2. C - It burns.\n3. A")

    assert [(each.answer, each.explanation) for each in reading.questions] == [
        ("Fire", "It burns.")
    ]
    assert list(reasons(reading)) == [1]
    assert dropped(reading) == {"listed answers whose question could not be told": [13]}


ROUND_1 = "Round 1\n1. Which is red?\n2. Name a star.\n"
ROUND_2 = "Round 2\n1. Who sang Help?\n2. How many legs has an ant?\n"
KEY_1, KEY_2 = "1. Mars\n2. Vega\n", "1. The Beatles\n2. 6\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{ROUND_1}\n{ROUND_2}\nAnswers\nRound 1\n{KEY_1}Round 2\n{KEY_2}",
        f"{ROUND_1}Answers\n{KEY_1}\n{ROUND_2}Answers\n{KEY_2}",
        f"{ROUND_1}{ROUND_2}Round 1 answers:\n{KEY_1}Round 2 answers:\n{KEY_2}",
    ],
)
def test_a_pub_quiz_in_rounds(text):
    assert [(each.text, each.answer) for each in read(text).questions] == [
        ("Which is red?", "Mars"),
        ("Name a star.", "Vega"),
        ("Who sang Help?", "The Beatles"),
        ("How many legs has an ant?", "6"),
    ]


def test_a_star_on_one_question_does_not_make_options_of_a_round():
    text = "Round 1\n1. Red?\n2. Hot? *\n3. Wet?\nAnswers\n1. Mars\n2. Fire\n3. Sea"

    assert answers(read(text)) == ["Mars", "Fire", "Sea"]


def test_answers_that_may_be_either_rounds_are_given_to_neither():
    assert "no answer" in refused(f"{ROUND_1}{ROUND_2}Answers\n{KEY_2}")


@pytest.mark.parametrize(
    "text",
    [
        "Which is red?\nWhich is hot?\n\nAnswers\nMars\nFire",
        "1. Which is red?\n2. Which is hot?\n\nIzimpendulo\n1. Mars\n2. Fire",
        "1. Which is red?\n2. Which is hot?\nAnswers\n1. Which is red? Mars\n2. Which is hot? Fire",
        "1. Which is red? (Answer: Mars)\n2. Which is hot? (Answer: Fire)",
        "Which is red? Respuesta: Mars\nWhich is hot? Respuesta: Fire",
        "1. Which is red? - Mars\n2. Which is hot? - Fire",
        "1. Which is red?\nMars\n\n2. Which is hot?\nFire",
        "Umbuzo: Which is red?\nImpendulo: Mars\nUmbuzo: Which is hot?\nImpendulo: Fire",
        "Which is red? (Mars)\nWhich is hot? (Fire)",
        "Which is red? (Mars)  \nWhich is hot? (Fire) ",
        "1. Which is red? [Mars]\n2. Which is hot? [Fire]",
        "1. Which is red?\n2. Which is hot?\n\nAnswers\nMars\nFire",
        "F: Which is red?\nA: Mars\nF: Which is hot?\nA: Fire",
        "Q: Which is red? A: Mars\nQ: Which is hot? A: Fire",
    ],
)
def test_questions_with_only_their_answers(text):
    assert marked(read(text)) == ["Which is red?: *Mars / Fire", "Which is hot?: *Fire / Mars"]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("number", ["", "{n}. "])
@pytest.mark.parametrize(
    "why", ["Explanation: It is\nwell known.", "ANSWER_EXPLANATION: It is well known."]
)
def test_an_explanation_is_kept_and_not_glued_to_the_next_question(why, number, gap):
    reading = read(
        sheet(f"{number}{{q}}\nA. {{0}}\nB. {{1}}\nC. {{2}}\nANSWER: {{key}}\n{why}{gap}")
    )

    assert marked(reading) == BOTH
    assert [each.explanation for each in reading.questions] == ["It is well known."] * 2


def test_an_explanation_with_an_unknown_label_is_not_glued_either():
    why = "We all saw it in the lesson that we had on Monday."
    reading = read(sheet("{q}\nA. {0}\nB. {1}\nC. {2}\nANSWER: {key}\nIncazelo: " + why))

    assert (marked(reading), reading.questions[0].explanation) == (BOTH, why)


@pytest.mark.parametrize(
    "title",
    ["Year 7 science", "Name: ______ Date: ______", "Science\n=======", "Choose one answer.\n"],
)
@pytest.mark.parametrize("number", ["", "{n}. "])
def test_a_title_is_left_out_and_reported(title, number):
    reading = read(f"{title}\n" + sheet(number + "{q}\nA. {0}\nB. {1}\nC. {2}\nANSWER: {key}"))

    assert (marked(reading), list(dropped(reading).values())) == (BOTH, [[1]])


def test_a_question_states_its_category_difficulty_and_time():
    text = "Up?\nA. x\nB. y\nANSWER: B\nCategory: Art\nDifficulty: hard\nTime: 1 min"
    (question,) = read(text).questions

    assert (question.category, question.difficulty, question.seconds) == ("Art", "hard", 60)


@pytest.mark.parametrize(
    "stem",
    [
        "What does this print?\nfor i in range(2):\n    x = i\nprint(x)",
        "Consider these:\n1. Ice floats.\n2. Iron floats.\nWhich are true?",
        "A. Lincoln was born where?",
        "Choose the best answer: which is up?",
        "Which answers fit:",
        "10 - x = 3. Find x",
        "1984: who wrote it?",
        "Key: C major has how many sharps?",
        "Assertion: Ice floats. Reason: It is light.",
        "How far does it go?\nTime: 5 s\nSpeed: 2 m/s",
        "Consider these:\nI. Ice floats.\nII. Iron floats.",
    ],
)
@pytest.mark.parametrize("number", ["", "7. "])
def test_a_question_keeps_all_of_its_text(stem, number):
    assert marked(read(f"{number}{stem}\nA. x\nB. y\nANSWER: B")) == [f"{stem}: x / *y"]


def test_labels_inside_an_option_do_not_split_it():
    text = "Who?\nA. A. Lincoln and B. Franklin\nB. x\nC. Both A) and B)\nANSWER: C"

    assert marked(read(text)) == ["Who?: A. Lincoln and B. Franklin / x / *Both A) and B)"]


def test_a_number_that_may_be_a_position_or_an_option_is_asked_about():
    text = "1+1?\n1) 2\n2) 3\n3) 1\nAnswer: 2\n2+1?\n1) 3\n2) 1\n3) 2\nAnswer: 3"

    assert offered(text) == {"--key from-1": ["3", "2"], "--key text": ["2", "3"]}


def test_short_answers_among_multiple_choice_borrow_from_each_other():
    text = "1. Up?\nA. x\nB. y\nAnswer: B\n2. Red?\nAnswer: Mars\n3. Hot?\nAnswer: Sun"

    assert answers(read(text)) == ["y", "Mars", "Sun"]


def test_an_exams_written_tasks_are_skipped():
    task = "{}. Draw a tree.\nAnswer: See the figure{}\n"
    reading = read(
        "1. Up?\nA. x\nB. y\nAnswer: B\n" + task.format(2, ".") + task.format(3, " below.")
    )

    assert (answers(reading), list(reasons(reading))) == (["y"], [5, 7])


def test_a_letter_is_never_taken_for_an_answer_when_its_options_are_not_found():
    assert "no options" in refused("Up? x or y\nAnswer: A\nIn? x or y\nAnswer: B")
    assert "no options" in refused("Up? x or y\nAnswer: A) x\nIn? x or y\nAnswer: B) y")


LINES = st.sampled_from([
    "", "", "Up?", "In:", "x", "so on.", "*y", "1.", "1. Up?", "2. In?", "1. B", "2) x", "1) y",
    "A.", "A) x", "*B) y", "B. 2", "C: z", "A: x", "Q:", "i) x", "ii) y", "+x", "-y",
    "- x", "- [x] y", "- [ ]", "B", "Answer:", "Answer: B", "Answer: 2", "Answer: A) x y",
    "Answers", "Why:", "Why: so", "0. z",
    "Time: 5", "Foo: A", "①x ②y", "---", "## Up?", "```", "![](a.png)", "**B) y**", "| 1 | B |",
    "| Up? | x | y |\n|-|-|-|", "| | |\n|-|-|", "\u200b",
])  # fmt: skip


@settings(max_examples=300)
@given(st.lists(LINES, max_size=14))
def test_any_lines_give_questions_or_a_reason(texts):
    check("\n".join(texts).encode())


@pytest.mark.parametrize(
    "key",
    [
        "Answers: B, C",
        "Answer key\nb\nc",
        "Key\nb\nc",
        "Key: B C",
        "Ответы: B; C",
        "Answers: BC",
        "Answers\nBC",
    ],
)
def test_a_key_with_no_numbers_is_read_in_order(key):
    assert marked(read(QUESTIONS + key)) == BOTH
    assert marked(read(f"{QUESTIONS}{key}\n\n" * 2)) == BOTH * 2


@pytest.mark.parametrize(
    "key", ["Answers: B, C, A", "Answer key\nb\nc\na", "Key\nb\nc\na", "Answers: BCA"]
)
def test_a_key_with_no_numbers_needs_a_letter_for_each_question(key):
    assert "no record is usable" in refused(QUESTIONS + key)


def test_two_answers_to_one_question_are_not_shared_with_a_question_that_has_none():
    reading = read(f"{QUESTIONS}Answer: A, C\n\n3. Up?\nA) x\nB) y\nAnswer: B")

    assert answers(reading) == ["y"]


def test_a_key_may_stand_in_columns():
    third = "3. Up?\nA) x\nB) y\n\n"

    assert answers(read(f"{QUESTIONS}{third}Answers\n1. B    3. A\n2. C")) == ["Mars", "Fire", "x"]


def test_a_section_may_follow_the_key():
    text = f"## Quiz\n\n{QUESTIONS}Answers: 1. B, 2. C\n\n## Further reading\n- Atlas\n- Almanac"

    assert marked(read(text)) == BOTH


def test_the_commas_between_answers_on_one_line_are_not_kept():
    text = "1. Peru?\n2. Mali?\n3. Cuba?\n\nAnswers: 1. Lima, 2. Bamako, 3. Havana"

    assert answers(read(text)) == ["Lima", "Bamako", "Havana"]


def test_a_blank_for_the_pupil_may_stand_before_each_number():
    text = sheet("____ {n}. {q}\na. {0}\nb. {1}\nc. {2}") + "\n\nAnswers\n1. B\n2. C"

    assert marked(read(text)) == BOTH


def test_bold_in_a_markdown_table_does_not_give_the_answer_away():
    text = "| Question | A | B | Answer |\n|---|---|---|---|\n| Red? | Io | **Mars** | B |"

    assert marked(read(text)) == ["Red?: Io / *Mars"]


def test_a_key_column_is_no_option_when_the_right_options_are_also_bold():
    rows = "| Red? | Io | **Mars** | B |\n| Up? | **x** | y | A |"
    reading = read(f"| Question | A | B | Answer |\n|---|---|---|---|\n{rows}")

    assert marked(reading) == ["Red?: Io / *Mars", "Up?: *x / y"]


def test_a_markdown_list_of_pairs_may_have_a_column_in_bold():
    rows = "| **Peru** | Lima |\n| **Mali** | Bamako |\n| **Cuba** | Havana |"
    reading = read(f"| Country | Capital |\n|---|---|\n{rows}")

    assert answers(reading) == ["Lima", "Bamako", "Havana"]
    assert "*" not in reading.questions[0].text


def test_a_note_to_the_quizmaster_is_no_part_of_an_answer():
    reading = read(
        "1. Who wrote Emma?\n2. Who wrote Dracula?\n3. Who wrote Kim?\n\nAnswers\n"
        "1. Jane Austen (accept Austen)\n2. Bram Stoker (1 point)\n3. Kipling (Rudyard)\n"
    )

    assert answers(reading) == ["Jane Austen", "Bram Stoker", "Kipling (Rudyard)"]
    assert set(reading.questions[2].wrong) == {"Jane Austen", "Bram Stoker"}
    assert reading.questions[0].explanation == "(accept Austen)"


@pytest.mark.parametrize("number", ["", "{}. "])
@pytest.mark.parametrize("ending", [" {}", " ({})", " - {}"])
def test_statements_that_end_in_true_or_false(number, ending):
    facts = ("The sun is a star.", "True"), ("Ice, we know, is hot.", "FALSE")
    text = "\n".join(
        number.format(n) + fact + ending.format(key) for n, (fact, key) in enumerate(facts, 1)
    )

    assert marked(read(text)) == [
        "The sun is a star.: *True / False", "Ice, we know, is hot.: True / *False"
    ]  # fmt: skip


def test_a_true_statement_may_stand_among_multiple_choice():
    text = "1. Up?\nA. x\nB. It is so. True\nAnswer: B\n2. The sun is a star. True"

    assert marked(read(text)) == ["Up?: x / *It is so. True", "The sun is a star.: *True / False"]


@pytest.mark.parametrize("title", ["", "# Science\n\n"])
@pytest.mark.parametrize("blank", ["__{key}__ ", "_{key}_", "___ {key} ___  "])
def test_a_key_written_in_the_blank_before_each_number(blank, title):
    assert marked(read(title + sheet(blank + "{n}. {q}\na. {0}\nb. {1}\nc. {2}"))) == BOTH


def test_an_examview_test_with_its_answer_section():
    text = sheet("____ {n}. {q}\na. {0}\tc. {2}\nb. {1}") + (
        "\n____ 3. Ice is cold.\n\nScience\nAnswer Section\n\nMULTIPLE CHOICE\n\n"
        "1. ANS: B PTS: 1 DIF: Easy REF: p. 4\nTOP: Space KEY: planets\n"
        "2.\tANS:\tC\tPTS:\t1\n\nTRUE/FALSE\n\n3. ANS: T PTS: 1"
    )
    reading = read(text)
    first = reading.questions[0]

    assert (marked(reading), reading.skipped) == ([*BOTH, "Ice is cold.: *True / False"], [])
    assert (first.difficulty, first.category, first.explanation) == ("easy", "Space", "")


def test_examview_keys_below_their_questions():
    reading = read(sheet("{n}. {q}\na. {0}\nb. {1}\nc. {2}\nANS: {key} PTS: 1 DIF: Hard"))

    assert (marked(reading), reading.questions[1].difficulty) == (BOTH, "hard")


@pytest.mark.parametrize(
    "instruction",
    ["Choose the best answer.", "Answer all of the questions:", "Elige la respuesta correcta."],
)
def test_an_instruction_straight_above_a_question_is_left_out_and_reported(instruction):
    reading = read(f"{instruction}\n" + sheet("{q}\nA. {0}\nB. {1}\nC. {2}\nANSWER: {key}"))

    assert (marked(reading), list(dropped(reading).values())) == (BOTH, [[1]])


def test_an_instruction_between_questions_is_no_explanation():
    record = "Up?\nA. x\nB. y\nANSWER: B\n"
    reading = read(f"{record}Circle one letter.\n{record}")

    assert [(each.text, each.explanation) for each in reading.questions] == [("Up?", "")] * 2
    assert list(dropped(reading).values()) == [[5]]


def test_any_other_sentence_straight_above_a_question_is_kept_and_pointed_out():
    reading = read("Ann has two cats.\nHow many paws?\nA. 4\nB. 8\nANSWER: B")

    assert marked(reading) == ["Ann has two cats. How many paws?: 4 / *8"]
    assert all(words in reading.notes[0] for words in ("Ann has two cats.", "line 1"))


def test_a_programs_list_is_not_taken_for_options_with_no_labels():
    record = 'question: {}\noptions: [\n"x",\n"y",\n],\ncorrect: "{}",\n'

    assert "no options" in refused(record.format("Up?", "x") + record.format("In?", "y"))


def test_a_star_before_every_option_marks_none_of_them():
    reading = read("Up?\n*x\n* y\n*+ z\n\nIn?\n* p\n*q\n* r")

    assert (marked(reading), list(reasons(reading))) == (["Up?: x / y / *z"], [6])


def test_the_word_for_a_key_may_open_an_option():
    text = "Brine?\nA. Gas: air\nB. Solution: salt in water\nANSWER: B"

    assert marked(read(text)) == ["Brine?: Gas: air / *Solution: salt in water"]


def test_a_colon_after_a_tick_box_is_text():
    assert marked(read("## Up?\n- [x] a: 1\n- [ ] a: 2")) == ["Up?: *a: 1 / a: 2"]


@pytest.mark.parametrize(
    "options",
    ["- Io\n- 12\n- E. coli", "Io\n12\nE. coli", "A: Io  B: 12  C: E. coli",
     "A - Io\nB - 12\nC - E. coli"],
)  # fmt: skip
def test_an_option_may_be_a_number_or_open_with_an_initial(options):
    assert marked(read(f"1. Pick:\n{options}\nAnswer: Io")) == ["Pick:: *Io / 12 / E. coli"]


def test_numbered_statements_may_stand_above_options_with_bare_letters():
    stem = "Consider these:\n1. Ice floats.\n2. Iron floats.\nWhich are true?"

    assert marked(read(f"{stem}\nA x\nB y\nANSWER: B")) == [f"{stem}: x / *y"]


@pytest.mark.parametrize("number", ["", "1. "])
def test_a_heading_that_is_wrapped_keeps_both_its_lines(number):
    reading = read(f"## {number}Which of these\nis up?\n- [x] x\n- [ ] y")

    assert marked(reading) == ["Which of these is up?: *x / y"]


def test_the_word_for_a_key_may_be_a_bulleted_option():
    text = "Brine?\n- Gas\n- Solution\n- Solid\nAnswer: B"

    assert marked(read(text)) == ["Brine?: Gas / *Solution / Solid"]


def test_a_questions_code_is_not_taken_for_options_with_no_labels():
    assert refused("1. What prints?\nx = 1;\nprint(x);\none ✓\ntwo\nten")
    assert answers(read("1. What prints?\nx = 1;\nprint(x);\nA one\n*B two")) == ["two"]
