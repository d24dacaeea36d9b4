"""Tables of other shapes: ticks, mixed rows, feedback, unknown headers and answers first."""

import shlex

import pytest

from benchmarks.packs import csv_bytes
from tests.support.packs import answers, dropped, marked, read, reasons
from triptych.trivia.readers import Ambiguous, read_pack

QUIZ = [
    ("Which planet is red?", ["Venus", "Mars", "Saturn"], 1),
    ("Which organ filters the blood?", ["Kidney", "Lung", "Skin"], 0),
    ("Which metal is a liquid?", ["Iron", "Zinc", "Mercury"], 2),
]
EXPECTED = [
    "Which planet is red?: Venus / *Mars / Saturn",
    "Which organ filters the blood?: *Kidney / Lung / Skin",
    "Which metal is a liquid?: Iron / Zinc / *Mercury",
]
ANSWERS = ["Mars", "Kidney", "Mercury"]
FEEDBACK = ["Think again next time.", "We saw this in the lab.", "Look at your notes."]


def sheet(header, row):
    """The quiz as CSV, with each row made from a question's text, options and right index."""
    return csv_bytes([*([header.split(",")] if header else []), *(row(*each) for each in QUIZ)])


def woven(*columns):
    return [cell for cells in zip(*columns, strict=True) for cell in cells]


def readings(source):
    """What each alternative gives, the first first. Each must settle the file by itself."""
    data = source if isinstance(source, bytes) else source.encode()
    with pytest.raises(Ambiguous) as caught:
        read_pack(data)
    ways = caught.value.doubt.alternatives
    assert len({tuple(shlex.split(way.flags)) for way in ways}) == len(ways) > 1
    return [read_pack(data, way.choices) for way in ways if way.choices.header is not False]


def wrong_of(options, right):
    return options[:right] + options[right + 1 :]


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("TRUE", "FALSE"),
        (1, 0),
        ("x", ""),
        ("WAHR", "FALSCH"),
        ("✓", "x"),
        ("kyllä", "ei"),
        (100, 0),
    ],
)
@pytest.mark.parametrize(
    ("header", "arrange"),
    [
        ("Question,Option 1,Correct 1,Option 2,Correct 2,Option 3,Correct 3", woven),
        ("Question,Answer,Correct?,Answer,Correct?,Answer,Correct?", woven),
        ("Question,A,,B,,C,", woven),
        ("Kysymys,Vastaus 1,Oikein 1,Vastaus 2,Oikein 2,Vastaus 3,Oikein 3", woven),
        ("", woven),
        ("Question,Correct,A,Correct,B,Correct,C", lambda options, ticks: woven(ticks, options)),
        ("", lambda options, ticks: woven(ticks, options)),
        ("Question,A,B,C,A correct,B correct,C correct", lambda options, ticks: options + ticks),
        ("", lambda options, ticks: options + ticks),
    ],
)
def test_each_option_may_have_a_tick_column(header, arrange, yes, no):
    def row(text, options, right):
        return [text, *arrange(options, [yes if n == right else no for n in range(3)])]

    reading = read(sheet(header, row))

    assert (marked(reading), reading.skipped, reading.dropped) == (EXPECTED, [], [])


def test_a_row_with_no_tick_or_several_is_skipped():
    reading = read("""
        Question,Answer 1,Correct 1,Answer 2,Correct 2,Explanation
        Red?,Io,,Mars,x,It rusts.
        Hot?,Sun,x,Io,,
        Both?,Sun,x,Io,x,
        Neither?,Sun,,Io,,
    """)

    assert marked(reading) == ["Red?: Io / *Mars", "Hot?: *Sun / Io"]
    assert "2 answers" in reasons(reading)[4]
    assert "no answer is marked" in reasons(reading)[5]


@pytest.mark.parametrize("header", ["", "Question,A,B,Answer,Points\n"])
def test_a_key_from_0_beside_points_is_no_pair_of_ticks(header):
    rows = "Red?,Mars,Io,0,1\nHot?,Sun,Io,0,1\nCold?,Sun,Io,1,1"

    assert answers(read(header + rows)) == ["Mars", "Sun", "Io"]


def test_yes_as_an_option_is_no_tick():
    assert marked(read("Is ice cold?,No,Yes,B")) == ["Is ice cold?: No / *Yes"]


@pytest.mark.parametrize("star", ["*{}", "{}*", "{} (correct)", "✓ {}"])
@pytest.mark.parametrize("header", ["", "Question,A,B,C"])
def test_a_star_may_mark_the_right_option(header, star):
    def row(text, options, right):
        return [
            text,
            *(star.format(each) if n == right else each for n, each in enumerate(options)),
        ]

    assert marked(read(sheet(header, row))) == EXPECTED


@pytest.mark.parametrize("repeated", [True, False])
def test_each_option_may_have_a_row(repeated):
    rows = [
        [text if repeated or n == 0 else "", option, n == right]
        for text, options, right in QUIZ
        for n, option in enumerate(options)
    ]

    assert marked(read(csv_bytes([["Question", "Answer", "Correct"], *rows]))) == EXPECTED


@pytest.mark.parametrize("names", ["True,False", "Richtig,Falsch", "Igaz,Hamis"])
def test_the_header_may_hold_the_options_with_a_cross_below_one(names):
    reading = read(f"Question,{names}\nThe Sun is a star.,x,\nThe Moon is a planet.,,x")

    assert answers(reading) == names.split(",")
    assert {each.options for each in reading.questions} == {tuple(names.split(","))}


@pytest.mark.parametrize("key", ["ABC", "012", None], ids=["letter", "number", "text"])
@pytest.mark.parametrize("header", ["", "Kysymys,Eka,Palaute,Toka,Palaute,Kolmas,Palaute,Oikea"])
@pytest.mark.parametrize("arrange", [woven, lambda options, remarks: options + remarks])
def test_feedback_that_no_heading_explains_is_asked_about(header, key, arrange):
    def row(text, options, right):
        return [text, *arrange(options, FEEDBACK), (key or options)[right]]

    likeliest = readings(sheet(header, row))[0]

    assert marked(likeliest) == EXPECTED
    assert len(likeliest.dropped) == 3


def test_feedback_as_short_as_the_options_shows_in_what_the_key_never_marks():
    def row(text, options, right):
        return [text, *woven(options, [f"{each}ish" for each in options]), "ABC"[right]]

    assert EXPECTED in map(marked, readings(sheet("", row)))


@pytest.mark.parametrize("place", [1, 4], ids=["before the options", "before the key"])
def test_one_remark_among_the_options_is_asked_about(place):
    def row(text, options, right):
        cells = [text, *options, "ABC"[right]]
        return [*cells[:place], f"We learnt about {options[0]} last week.", *cells[place:]]

    assert marked(readings(sheet("", row))[0]) == EXPECTED


def test_two_series_of_option_headings_are_asked_about():
    header = "Question,Option A,Response A,Option B,Response B,Option C,Response C,Correct"
    data = sheet(header, lambda text, options, n: [text, *woven(options, FEEDBACK), "ABC"[n]])

    assert marked(readings(data)[0]) == EXPECTED


@pytest.mark.parametrize("name", ["Feedback {}", "Explanation {}", "Rückmeldung {}", "Feedback"])
def test_the_right_options_feedback_is_the_explanation(name):
    names = woven(["Option 1", "Option 2", "Option 3"], [name.format(n) for n in "123"])
    header = ",".join(["Question", *names, "Correct"])
    reading = read(sheet(header, lambda text, each, n: [text, *woven(each, FEEDBACK), n + 1]))

    assert marked(reading) == EXPECTED
    assert [each.explanation for each in reading.questions] == [FEEDBACK[n] for n in (1, 0, 2)]
    assert dropped(reading) == {"the feedback on single options": [2, 3, 4]}


def test_a_mistyped_option_heading_does_not_shift_the_key():
    data = sheet("Question,Option A,Optoin B,Option C,Key", lambda q, o, n: [q, *o, "ABC"[n]])

    assert marked(read(data)) == EXPECTED


def test_the_answers_text_after_its_letter_is_no_option():
    assert marked(read(sheet("", lambda q, o, n: [q, *o, "ABC"[n], o[n]]))) == EXPECTED


def test_points_after_a_numbered_key_are_not_silently_taken_for_it():
    data = sheet("", lambda text, options, n: [text, *options, n + 1, 3 - n])

    assert EXPECTED in map(marked, readings(data))


@pytest.mark.parametrize(
    "cell",
    [
        "Löwe|Blauwal|Bär",
        "A Löwe|B Blauwal|C Bär",
        "a) Löwe | b) Blauwal | c) Bär",
        "1. Löwe|2. Blauwal|3. Bär",
        "Löwe, Blauwal, Bär",
        "Löwe / Blauwal / Bär",
        "Löwe\nBlauwal\nBär",
        "['Löwe', 'Blauwal', 'Bär']",
    ],
)
@pytest.mark.parametrize("heading", ["Antwortmöglichkeiten", "Zur Wahl"])
def test_rows_keep_their_own_options_and_only_the_others_borrow(heading, cell):
    rows = [
        ["Größtes Tier?", "Blauwal", cell],
        ["Unser Stern?", "Sonne", ""],
        ["Am Rhein?", "Köln"],
    ]
    reading = read(csv_bytes([["Frage", "Lösung", heading], *rows], ";"))

    assert marked(reading)[0] == "Größtes Tier?: Löwe / *Blauwal / Bär"
    assert [set(each.options) for each in reading.questions[1:]] == [
        {"Blauwal", "Sonne", "Köln"}
    ] * 2
    assert "(2 of 3)" in reading.notes[-1]


def test_a_letter_that_belongs_to_an_option_stays():
    reading = read("Question,Options,Answer\nOne sharp?,A major|B major|C major,B major")

    assert marked(reading) == ["One sharp?: A major / *B major / C major"]


@pytest.mark.parametrize("bare", [1, 5], ids=["few", "most"])
@pytest.mark.parametrize(("header", "gap"), [("Question,A,B,C,Answer", ",,,"), ("", "")])
def test_rows_with_only_an_answer_may_stand_among_lettered_ones(header, gap, bare):
    more = "".join(f"Which is town {n}?{gap},Town {n}\n" for n in range(bare))
    reading = read(sheet(header, lambda q, o, n: [q, *o, "ABC"[n]]) + more.encode())

    assert marked(reading)[:3] == EXPECTED
    assert answers(reading)[3:] == [f"Town {n}" for n in range(bare)]


def test_a_letter_with_no_options_is_not_an_answer():
    reading = read("Question,A,B,Answer\nUp?,x,y,B\nIn?,x,y,A\nLost?,,,B")

    assert (answers(reading), list(reasons(reading))) == (["y", "x"], [4])


@pytest.mark.parametrize("join", [lambda wrong: wrong[:1], lambda wrong: ["|".join(wrong)]])
def test_wrong_answers_under_an_unknown_heading_are_asked_about(join):
    data = sheet("Question,Answer,Väärin", lambda q, o, n: [q, o[n], *join(wrong_of(o, n))])
    own, borrowed = readings(data)

    assert [each.wrong[0] for each in own.questions] == ["Venus", "Lung", "Iron"]
    assert list(dropped(borrowed)) == ["column C, 'Väärin'"]


@pytest.mark.parametrize(
    "text",
    [
        "Kysymys,Vastaus\nMikä on Suomen pääkaupunki?,Helsinki\nMikä on pisin joki?,Kemijoki",
        "Ερώτηση,Απάντηση\nΠοια είναι η πρωτεύουσα της Κύπρου;,Λευκωσία\nΠοιο είναι το νησί;,Κρήτη",  # noqa: RUF001
        "문제,정답\n한국의 수도는?,서울\n가장 큰 섬은?,제주도",
        "Pays,Capitale\nFrance,Paris\nPérou,Lima",
        "Esemény,Év\nMohács,1526\nTrianon,1920",
        "Koira,Käännös\nkissa,cat\nhevonen,horse",
    ],
)
def test_a_first_row_unlike_the_rest_may_be_a_header(text):
    expected = [line.split(",")[1] for line in text.split("\n")]

    assert [answers(each) for each in readings(text)] == [expected[1:]]
    assert answers(read(text, header=False)) == expected


def test_an_unknown_header_above_keys_needs_no_asking():
    reading = read(sheet("Swali,Moja,Mbili,Tatu,Jibu", lambda q, o, n: [q, *o, "ABC"[n]]))

    assert (marked(reading), reading.skipped) == (EXPECTED, [])
    assert reading.notes[0] == "The header is on line 1."


def test_an_unknown_header_above_right_and_wrong_answers():
    def row(text, options, right):
        return ["Science", text[:-1], options[right], *wrong_of(options, right), FEEDBACK[right]]

    likeliest = readings(sheet("Aihe,Kysymys,Oikea,Väärä 1,Väärä 2,Huomautus", row))[0]

    assert answers(likeliest) == ANSWERS
    assert likeliest.questions[0].wrong == ("Venus", "Saturn")
    assert (likeliest.questions[0].category, likeliest.questions[0].explanation) == (
        "Science",
        FEEDBACK[1],
    )


def test_the_user_may_say_that_a_row_like_the_rest_is_a_header():
    assert answers(read("Maa,Kaupunki\nSuomi,Helsinki\nNorja,Oslo", header=True)) == [
        "Helsinki",
        "Oslo",
    ]


def test_with_no_header_further_columns_are_asked_about():
    guessed, plain = readings(
        sheet("", lambda q, o, n: ["Science", q, *o, "ABC"[n], 20, FEEDBACK[n]])
    )

    assert marked(guessed) == marked(plain) == EXPECTED
    first = guessed.questions[0]
    assert (first.category, first.seconds, first.explanation) == ("Science", 20, FEEDBACK[1])
    assert list(dropped(plain)) == ["column A", "column G", "column H"]


@pytest.mark.parametrize(
    "row",
    [
        lambda text, options, n: ["ABC"[n], text, *options],
        lambda text, options, n: [options[n], text, *options],
        lambda text, options, n: [*options, "ABC"[n], text],
        lambda text, options, n: ["ABC"[n], *options, text],
        lambda text, options, n: [*options, text, "ABC"[n]],
    ],
)
def test_with_no_header_the_key_or_the_options_may_come_first(row):
    assert marked(read(sheet("", row))) == EXPECTED


def test_with_no_header_the_answer_may_come_before_its_question():
    assert answers(read(sheet("", lambda text, options, n: [options[n], text]))) == ANSWERS


@pytest.mark.parametrize("end", ["?", ""])
@pytest.mark.parametrize("place", [1, 3])
def test_right_and_wrong_answers_before_the_question_are_offered(place, end):
    def row(text, options, right):
        cells = [options[right], *wrong_of(options, right)]
        return [*cells[:place], text[:-1] + end, *cells[place:]]

    expected = [(text[:-1] + end, options[n], set(options)) for text, options, n in QUIZ]
    offered = [
        [(each.text, each.answer, set(each.options)) for each in reading.questions]
        for reading in readings(sheet("", row))
    ]

    assert expected in offered


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("keys", ["BAC", "213", ANSWERS])
@pytest.mark.parametrize("split", [{1}, {0, 1, 2}], ids=["one row", "every row"])
def test_a_separator_in_an_explanation_loses_nothing(separator, keys, split):
    why = [f"See page 4{separator} then the chart" if n in split else "See it" for n in range(3)]
    rows = [["Question", "Option 1", "Option 2", "Option 3", "Answer", "Explanation", "Topic"]]
    rows += [[q, *options, keys[n], why[n], "Science"] for n, (q, options, _) in enumerate(QUIZ)]
    reading = read("\n".join(map(separator.join, rows)))

    assert marked(reading) == EXPECTED
    assert [(each.explanation, each.category) for each in reading.questions] == [
        (each, "Science") for each in why
    ]


def test_a_separator_before_the_key_still_skips_a_row_that_has_an_explanation():
    reading = read("""
        Question,Option 1,Option 2,Option 3,Answer,Explanation
        Red?,Io,Mars,Sun,2,It rusts
        Hot?,Io,Mars,Sun,3,It has 15,000,000 degrees
        Least?,1,000,5,2,3,It is small
    """)

    assert [each.explanation for each in reading.questions] == [
        "It rusts",
        "It has 15,000,000 degrees",
    ]
    assert "quotes" in reasons(reading)[4]


def test_a_rare_separator_is_found_if_the_key_bears_it_out():
    reading = read("Spain, its capital:#Madrid, Rome, Oslo#Madrid\nHelium, in short:#Fe, H, He#He")

    assert answers(reading) == ["Madrid", "He"]


@pytest.mark.parametrize("separator", [", ", "; "])
def test_commas_part_options_where_every_row_has_as_many(separator):
    lettered = sheet("Question,Options,Answer", lambda q, o, n: [q, separator.join(o), "ABC"[n]])
    odd_one = f'Where?,"Rome{separator}Paris{separator}Texas{separator}Oslo",C'.encode()
    reading = read(lettered + odd_one)

    assert (marked(reading), list(reasons(reading))) == (EXPECTED, [5])


def test_commas_part_wrong_answers_where_every_row_has_as_many():
    data = sheet(
        "Question,Answer,Wrong", lambda q, o, n: [q, o[n], ", ".join([*wrong_of(o, n), "Ice"])]
    )

    assert read(data).questions[0].wrong == ("Venus", "Saturn", "Ice")


def test_a_key_may_have_a_digit_for_each_option():
    masks = ["1 0 0", "0 1 0", "0 0 1"]

    assert marked(read(sheet("", lambda q, o, n: [q, *o, masks[n]]))) == EXPECTED


def test_a_list_whose_first_row_is_like_the_rest_says_that_it_was_taken():
    assert "Line 1, 'Maa', was read as a question" in read("Maa,Kaupunki\nNorja,Oslo").notes[0]


def test_a_separator_in_the_notes_of_a_list_makes_no_wrong_answer():
    reading = read("Question,Answer,Notes\nRed?,Mars,It rusts, you see\nHot?,Sun,It burns")

    assert marked(reading) == ["Red?: *Mars / Sun", "Hot?: *Sun / Mars"]


def test_a_true_or_false_column_beside_the_answers_is_asked_about():
    text = "Question,Answer,Correct\nRed?,Mars,TRUE\nHot?,Sun,TRUE"

    assert ["Mars", "Sun"] in map(answers, readings(text))


def test_long_right_answers_that_are_always_second_are_no_feedback():
    rows = [
        f"Rule {n}?,Yes {n},No (the council has to agree {n}),Never {n},Paid {n},B"
        for n in range(9)
    ]

    assert {len(each.options) for each in read("\n".join(rows)).questions} == {4}


CAPITALS = "Italia,Rooma Kreikka,Ateena Norja,Oslo Puola,Varsova Suomi,Helsinki Viro,Tallinna"
UNSORTED = "Suomi,Helsinki\nItalia,Rooma\nViro,Tallinna\nNorja,Oslo\nPuola,Varsova\nKreikka,Ateena"
LISTS = {
    "sorted": ("Valtio,Kaupunki", CAPITALS),
    "repeats": ("Maa,Manner", "Peru,Amerikka Kiina,Aasia Chile,Amerikka Intia,Aasia Nepal,Aasia"),
    "codes": ("Maa,Tunnus", "Suomi,Fi Italia,It Viro,Ee Norja,No Puola,Pl"),
    "endings": ("Slovo,Nemecky", "spat,schlafen jist,essen pit,trinken jit,gehen cist,lesen"),
    "alphabet": ("Λέξη,Σημασία", "Кот,Γάτα Дом,Σπίτι Лес,Δάσος Вода,Νερό Хлеб,Ψωμί"),
}


@pytest.mark.parametrize(("header", "rows"), LISTS.values(), ids=LISTS)
def test_a_header_shaped_like_its_rows_shows_by_breaking_their_pattern(header, rows):
    expected = [row.split(",")[1] for row in rows.split()]

    assert [answers(each) for each in readings("\n".join([header, *rows.split()]))] == [expected]
    assert answers(read("\n".join(rows.split()))) == expected


@pytest.mark.parametrize("gap", ["", "---,---"])
def test_a_first_row_above_a_blank_line_or_a_rule_may_be_a_header(gap):
    (reading,) = readings(f"Maa,Kaupunki\n{gap}\n{UNSORTED}")

    assert reading.questions == read(UNSORTED).questions


def test_a_header_like_its_rows_is_among_the_choices_when_the_columns_are_asked_about():
    text = "Maa,Oikea,Muu,Toinen\nSuomi,Helsinki,Turku,Oulu\nNorja,Oslo,Bergen,Narvik"

    assert marked(readings(text)[0]) == [
        "Suomi: *Helsinki / Turku / Oulu",
        "Norja: *Oslo / Bergen / Narvik",
    ]
