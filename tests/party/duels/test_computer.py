import pytest

from tests.support.party_duels import cards, rows
from triptych.core.rng import Rng
from triptych.duel import Match, new_match
from triptych.duel.grid import Grid
from triptych.party.duels.computer import choose_option, choose_square


@pytest.mark.parametrize(
    ("picture", "square"),
    [
        ("X X . \n O O . \n X . .", (1, 2)),  # it wins before it blocks
        ("X X . \n . O . \n . . .", (0, 2)),
        ("X . . \n . . . \n . . .", (1, 1)),
    ],
)
def test_it_wins_or_else_blocks_or_else_takes_the_best_square(picture, square):
    match = Match("classic", 0, Grid.from_rows(rows(picture)), turn="O")
    assert {choose_square(match, Rng(seed)) for seed in range(10)} == {square}


def test_in_ultimate_it_takes_a_small_board_that_it_can_win():
    match = new_match("ultimate")
    for cell in (4, 4), (3, 3), (1, 1), (3, 4), (1, 4):
        match = match.play(cell)
    assert choose_square(match, Rng(0)) == (3, 5)


def test_it_misses_its_share_of_questions():
    rng, question = Rng(0), cards(1)[0].question
    misses = sum(choose_option(question, 25, rng) != question.right for _ in range(2000))
    assert 440 < misses < 560  # three standard deviations
