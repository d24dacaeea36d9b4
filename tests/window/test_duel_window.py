"""Duel in a real window, played with the real mouse."""

import pygame

from triptych import duel
from triptych.runs import replay as replays
from triptych.trivia.bank import builtin_questions
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.squares import square
from triptych.ui.duel.typesetting import typeset

SEED = 11
ROUNDS = [((0, 0), True), ((1, 1), False), ((0, 1), True), ((2, 2), True), ((0, 2), True)]


def clicks():
    """With no earlier match to remember, the seed alone deals the questions."""
    pygame.font.init()
    game = duel.new_game("classic", SEED, questions=builtin_questions())
    for (row, column), right in ROUNDS:
        game.tick([f"pick:{row}.{column}"])
        question = game.asking.question
        index = question.right if right else (question.right + 1) % 4
        yield square(BOARD, 3, (row, column)).center, typeset(question).options[index].area.center
        game.tick([f"answer:{index}"])


def test_a_match_is_won_with_real_clicks_and_its_replay_verifies(desktop, triptych_home):
    window = desktop.observe("play", "duel", "classic", "--seed", SEED)
    for number, (cell, option) in enumerate(clicks(), 1):
        window.shows(asking=False, settled=True)
        window.click(cell)
        window.shows(asked=number, asking=True)
        window.click(option)

    folder = triptych_home / "replays"
    (file,) = desktop.eventually(lambda: list(folder.glob("*.replay")), "the match's replay")
    match = replays.verify(replays.read(file)).match
    assert (match.rows, match.winner) == (("XXX", "...", "..O"), "X")
