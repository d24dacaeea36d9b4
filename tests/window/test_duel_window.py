"""Duel in a real window, played with the real mouse."""

import time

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
        yield square(BOARD, 3, (row, column)).center
        yield typeset(question).options[index].area.center
        game.tick([f"answer:{index}"])


def test_a_match_is_won_with_real_clicks_and_its_replay_verifies(desktop, triptych_home):
    child = desktop.launch("play", "duel", "classic", "--seed", SEED)
    desktop.xdotool(
        "windowsize", "--sync", child.window, 1280, 720, "windowmove", child.window, 0, 0
    )
    time.sleep(1)
    for spot in clicks():
        desktop.xdotool("mousemove", *map(round, spot), "sleep", 0.05, "click", 1)
        time.sleep(1)

    folder = triptych_home / "replays"
    (file,) = desktop.eventually(lambda: list(folder.glob("*.replay")), "the match's replay")
    match = replays.verify(replays.read(file)).match
    assert (match.rows, match.winner) == (("XXX", "...", "..O"), "X")
