import pytest

from tests.support.party import Evening
from triptych.core.errors import BadReplay, IllegalMove
from triptych.party import inputs, nicknames
from triptych.party.party import Party
from triptych.party.quiz import QuizSettings
from triptych.party.record import Setup
from triptych.party.roster import NicknameTaken


def is_generated(name):
    adjective, _, animal = name.partition(" ")
    return adjective in nicknames.ADJECTIVES and animal in nicknames.ANIMALS


@pytest.mark.parametrize(
    "twin",
    [
        "ana lee",
        "AnaLee",
        " Ana \u00a0 Lee ",
        "Ana\u200b Lee",
        "A\u200dna\u3164Lee",
        "\uff21na Lee",
        "Ana Lee\ufe0f",
        "\u0410n\u0430 L\u0435\u0435",  # Cyrillic
        "\u0391\u039d\u0391 L\u0395\u0395",  # Greek
        "Ana\u17b4 Lee\u2065",
    ],
)
def test_a_nickname_that_only_looks_different_is_taken(twin):
    evening = Evening("Ana Lee")

    with pytest.raises(NicknameTaken):
        evening.join(twin)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ana \n Lee ", "Ana Lee"),
        ("\u202eAna\x00", "Ana"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("x" + "\u0316" * 30, "x\u0316\u0316\u0316"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("李明", "李明"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_nickname_is_tidied_and_stays_text(typed, shown):
    assert Evening(typed).names == [shown]


@pytest.mark.parametrize(
    "typed", [" ", "\u200b", "\u3164", "\u2800", "\U000e0fff", "\U0001d159", "...", "x" * 21]
)
def test_a_blank_or_long_nickname_is_refused(typed):
    with pytest.raises(IllegalMove, match="a nickname"):
        Evening(typed)


def test_a_full_party_has_500_different_generated_nicknames():
    evening = Evening()
    for number in range(500):
        evening.join("", key=str(number))

    assert len(set(evening.names)) == 500
    assert all(is_generated(name) and len(name) <= 20 for name in evening.names)
    assert evening.view("late").full
    with pytest.raises(IllegalMove, match="full"):
        evening.join("late")


def test_insisting_on_generated_nicknames_spares_only_the_hosts_own():
    evening = Evening("Rude", "Ben")
    evening.host(inputs.Rename(1, "Benjamin"))

    evening.host(inputs.GeneratedNames(True))
    evening.join("Ruder")

    assert [is_generated(name) for name in evening.names] == [True, False, True]


def test_a_rename_frees_the_old_nickname_and_cannot_take_anothers():
    evening = Evening("ana", "Ben")

    evening.host(inputs.Rename(0, "Ana"))
    evening.host(inputs.Rename(1, "Bo"))
    evening.join("Ben", key="another")

    with pytest.raises(NicknameTaken):
        evening.host(inputs.Rename(1, "ANA"))
    assert evening.names == ["Ana", "Bo", "Ben"]


def test_a_device_has_one_seat():
    with pytest.raises(IllegalMove, match="already"):
        Evening("Ana").join("Ben", key="Ana")


def test_a_removed_device_stays_out_and_its_nickname_is_free():
    evening = Evening("Ana")

    evening.host(inputs.Remove(0))

    assert evening.view("Ana").status == "removed"
    with pytest.raises(IllegalMove, match="removed"):
        evening.join("Anna", key="Ana")
    evening.join("Ana", key="another")
    assert evening.seat("another") == 1


def test_a_locked_door_keeps_out_only_newcomers():
    evening = Evening("Ana")
    evening.connect("Ana", False)

    evening.host(inputs.Lock(True))
    evening.connect("Ana")

    assert evening.view("Ben").locked
    with pytest.raises(IllegalMove, match="locked"):
        evening.join("Ben")
    evening.host(inputs.Lock(False))
    evening.join("Ben")
    assert evening.names == ["Ana", "Ben"]


def test_a_new_device_gets_the_seat_and_its_score_only_when_the_host_allows():
    evening = Evening("Ana")
    evening.start(QuizSettings())
    evening.wait(3000)
    evening.answer("Ana")
    evening.host(inputs.Lock(True))
    evening.server(inputs.ClaimSeat("joker", "Ana"))
    evening.server(inputs.ClaimSeat("tablet", "ANA"))
    assert evening.view("tablet").status == "claiming"

    evening.host(inputs.SettleClaim(evening.host_view.claims[1].claim, allow=True))

    assert (evening.view("tablet").name, evening.view("tablet").total) == ("Ana", 1000)
    assert (evening.view("Ana").status, evening.view("joker").status) == ("replaced", "refused")
    assert evening.host_view.claims == ()


def test_a_claim_lapses_if_its_device_joins_or_its_seat_is_removed():
    evening = Evening("Ana", "Ben")
    evening.server(inputs.ClaimSeat("Cy", "Ana"))
    evening.server(inputs.ClaimSeat("tablet", "Ben"))

    evening.join("Cy")
    evening.host(inputs.Remove(1))

    assert evening.host_view.claims == ()
    with pytest.raises(IllegalMove, match="nobody"):
        evening.server(inputs.ClaimSeat("tablet", "Ben"))


@pytest.mark.parametrize("move", [inputs.Lock(True), inputs.Remove(1), inputs.Join("x", "x")])
def test_a_guest_cannot_act_as_the_host_or_the_server(move):
    with pytest.raises(IllegalMove, match="only the host"):
        Evening("Ana", "Ben").play("Ana", move)


def test_a_party_of_newer_rules_is_refused():
    with pytest.raises(BadReplay, match="newer"):
        Party(Setup(1, rules=99))


def test_nicknames_in_other_alphabets_differ_by_their_letters_and_not_by_case():
    names = ["Иван", "Ivan", "Инна", "Νίκος"]
    evening = Evening(*names)

    for name in names:
        with pytest.raises(NicknameTaken):
            evening.join(name.upper())


def test_a_device_cannot_fill_the_log_with_claims():
    evening = Evening("Ana", "Ben")
    for name in ["Ana", "Ben"] * 5:
        evening.server(inputs.ClaimSeat("joker", name))

    with pytest.raises(IllegalMove, match="too often"):
        evening.server(inputs.ClaimSeat("joker", "Ana"))
    evening.server(inputs.ClaimSeat("tablet", "Ana"))
