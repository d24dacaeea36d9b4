"""A duel in the real UI, played by mouse and keys."""

from triptych.duel.lobby import Lobby
from triptych.trivia.pool import Selection
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.squares import square
from triptych.ui.duel.typesetting import typeset

SETTLED = 100  # ticks, for a verdict and whatever the board does after it


def begin(arcade, board="classic", *, practice=False, seed=1, packs=None, swapped=False, **options):
    selection = Selection(packs) if packs else Selection()
    lobby = Lobby(practice, {"board": board, **options}, ("Owls", "Foxes"), selection, swapped)
    arcade.app.flow.duel.start(lobby, seed)
    arcade.frame()
    return arcade.game


def click_square(arcade, cell):
    arcade.click(square(BOARD, arcade.game.match.board.size, cell).center)


def click_option(arcade, *, right=True):
    question = arcade.game.asking.question
    index = question.right if right else (question.right + 1) % len(question.options)
    arcade.click(typeset(question).options[index].area.center)


def play_rounds(arcade, *cells, right=True):
    for cell in cells:
        click_square(arcade, cell)
        click_option(arcade, right=right)
        arcade.frame(SETTLED)
