from itertools import combinations

import pytest

from tests.support.party_duels import DuelParty
from triptych.core.rng import Rng
from triptych.party.duels.matching import cheapest_pairs
from triptych.party.duels.swiss import swiss_pairings, swiss_rounds
from triptych.party.duels.table import Table


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("seed", range(40))
def test_the_library_has_no_choice_since_one_pairing_is_cheapest(seed):
    rng, count = Rng(seed), 8
    pairs = list(combinations(range(count), 2))
    # Many ties, and kinds so large that the weights pass 64 bits by far.
    costs = {pair: (rng.below(2) * 999, rng.below(2) * 999, rng.below(2) * 999) for pair in pairs}
    lots = Rng(seed)
    drawn = {pair: (*costs[pair], lots.below(1 << 48)) for pair in pairs}

    best, second, *_ = sorted(
        ([sum(kind) for kind in zip(*map(drawn.get, pairing), strict=True)], pairing)
        for pairing in every_pairing(list(range(count)))
    )

    assert best[0] < second[0]
    assert cheapest_pairs(count, costs, Rng(seed)) == best[1]


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7, 8])
@pytest.mark.parametrize("seed", range(5))
def test_no_pairing_has_fewer_rematches(players, seed):
    room, rng = DuelParty(players), Rng(seed)
    table, met = Table(room.party.roster, by_opposition=True), []

    def rematches(pairing):
        earlier = [(None in pair, met.count(set(pair))) for pair in pairing]
        return [sum(n for computer, n in earlier if computer == kind) for kind in (False, True)]

    for _ in range(players + 2):
        pairing = swiss_pairings(table, room.seats, rng)
        everyone = room.seats + [None] * (players % 2)
        assert {seat for pair in pairing for seat in pair} == set(everyone)
        assert rematches(pairing) == min(map(rematches, every_pairing(everyone)))
        for pair in pairing:
            table.record(pair, rng.choice(["X", "O", None]))
            met.append(set(pair))


def test_winners_meet_winners_and_the_computer_takes_the_lowest():
    room = DuelParty(5)
    table = Table(room.party.roster, by_opposition=True)
    for pair, winner in ((0, 1), "X"), ((2, 3), "O"), ((4, None), None):
        table.record(pair, winner)

    top, *others = swiss_pairings(table, room.seats, Rng(0))

    assert top == (3, 0)  # 0 has had X, and 3 has not
    assert [set(pair) for pair in others] in ([{4, 1}, {2, None}], [{4, 2}, {1, None}])


def test_ties_go_by_the_opponents_scores_and_then_by_points():
    table = Table(DuelParty(6).party.roster, by_opposition=True)
    for pair, winner in ((0, 1), "X"), ((2, 3), "X"), ((4, 5), "X"), ((3, None), None):
        table.record(pair, winner)
    table.set_points(4, 900)

    assert [(n.name, n.place, n.score, n.opposition) for n in table.lines().values()] == [
        ("G2", 1, "1", "½"),
        ("G4", 2, "1", "0"),
        ("G0", 3, "1", "0"),
        ("G3", 4, "½", "1"),
        ("G1", 5, "0", "1"),
        ("G5", 5, "0", "1"),
    ]


def test_the_rounds_are_enough_to_leave_one_winner():
    assert [swiss_rounds(n) for n in (3, 4, 8, 9, 28, 128)] == [3, 3, 3, 4, 5, 7]
