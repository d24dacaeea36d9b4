"""A text file gives the same questions in whatever encoding it was saved."""

# ruff: noqa: RUF001

import pytest

from tests.support.packs import marked, offered, read, refused

QUIZZES = {
    "cp1250": ("Která řeka teče přes české hlavní město?", "Vltava", "Dyje a Střela"),
    "iso-8859-2": ("Która rzeka płynie przez Śląsk i Wrocław?", "Odra", "Wisła i Łyna"),
    "cp1251": ("Какой город стоит на Неве?", "Петербург", "Москва"),
    "koi8-r": ("Какой город стоит на Неве?", "Петербург", "Москва"),
    "cp1252": ("Qu’est-ce qui coûte 5 € à Noël ?", "Un café", "Une bûche"),
    "cp1253": ("Ποια είναι η πρωτεύουσα της Ελλάδας;", "Αθήνα", "Πάτρα"),
    "cp1254": ("Türkiye'nin başkenti aşağıdakilerden hangisidir?", "Ankara", "İzmir"),
    "mac-roman": ("Où se trouve le musée le plus célèbre ?", "À Paris", "À Orléans"),
    "shift-jis": ("日本の首都はどこですか？", "東京", "大阪"),
    "gbk": ("中国的首都是哪一个城市？", "北京", "上海"),
    "euc-kr": ("대한민국의 수도는 어디입니까?", "서울", "부산"),
    "utf-16-le": ("Which café is the oldest?", "Procope", "Flore"),
}


def aiken(question, right, wrong):
    return f"{question}\nA. {right}\nB. {wrong}\nANSWER: A\n"


@pytest.mark.parametrize("encoding", QUIZZES)
def test_the_encoding_is_found(encoding):
    quiz = QUIZZES[encoding]

    assert marked(read(aiken(*quiz).encode(encoding))) == ["{}: *{} / {}".format(*quiz)]


def test_an_accent_is_noticed_however_late_it_comes():
    data = aiken("Up?", "x", "y") + " " * 300_000 + aiken(*QUIZZES["cp1252"])

    assert read(data.encode("cp1252")).questions[1].answer == "Un café"


def test_a_guessed_encoding_is_reported_with_a_sample():
    (note,) = read(aiken(*QUIZZES["cp1251"]).encode("cp1251")).notes

    assert all(words in note for words in ("1251", "Какой город", "--encoding"))


def test_a_named_encoding_overrides_the_guess():
    reading = read(aiken("Cost?", "£5", "£6").encode("cp850"), encoding="cp850")

    assert (marked(reading), reading.notes) == (["Cost?: *£5 / £6"], [])


def test_a_named_encoding_that_does_not_fit_is_reported():
    (note,) = read(aiken("Cost?", "£5", "£6").encode("cp1252"), encoding="utf-8").notes

    assert "line 2" in note


def test_an_unknown_encoding_is_refused():
    assert "klingon" in refused("Up?,x,y,A", encoding="klingon")


@pytest.mark.parametrize("right", ["£1", "€5", "100°C", "Zoë"])
def test_one_western_sign_is_enough(right):
    data = aiken("Cost of a stamp?", right, "None").replace("\n", "\r\n").encode("cp1252")

    assert read(data).questions[0].answer == right


@pytest.mark.parametrize(
    ("question", "right"),
    [("What is 6 × 2 ÷ 4?", "3²"), ("Où est-il ?", "à Noël"), ("¿Qué año?", "El de ñ y í")],
)
def test_a_file_with_too_few_signs_to_tell_by_is_asked_about(question, right):
    ways = offered(aiken(question, right, "None").replace("\n", "\r\n").encode("cp1252"))

    assert ways["--encoding Windows-1252"] == [right]
