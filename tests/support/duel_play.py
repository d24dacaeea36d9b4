"""Duel positions drawn as text, and games on questions whose answers a test knows."""

from dataclasses import replace

from triptych.duel import Game, new_match
from triptych.duel.game import pick
from triptych.duel.grid import Grid
from triptych.duel.nested import Nested
from triptych.duel.setup import Setup, resolved
from triptych.trivia.question import Question

SECOND = 60  # ticks
BOARDS = "classic", "shifting", "scaleup", "blitz", "ultimate"
MODES = *BOARDS, "vs-ai"


def rows(picture):
    """Spaces and blank lines are only for the eye."""
    return tuple("".join(line.split()) for line in picture.splitlines() if line.strip())


def match_from(picture, mode="classic", rounds=0, seed=0):
    """After `rounds` rounds, so it is X's turn if that is even."""
    board = Grid.from_rows(rows(picture))
    return replace(new_match(mode, seed), board=board, rounds=rounds, turn="XO"[rounds % 2])


def ultimate_from(picture, turn="X", target=None):
    drawn, places = rows(picture), [(top, left) for top in range(3) for left in range(3)]
    small = {
        (top, left): [row[3 * left :][:3] for row in drawn[3 * top :][:3]] for top, left in places
    }
    owners = {place: _owner("".join(board)) for place, board in small.items()}
    outer = Grid.from_rows(["".join(owners[top, left] for left in range(3)) for top in range(3)])
    still_open = tuple(p for p in places if owners[p] == "." and "." in "".join(small[p]))
    board = Nested(tuple(map(Grid.from_rows, small.values())), outer, still_open, target)
    return replace(new_match("ultimate"), board=board, turn=turn, rounds="XO".index(turn))


def _owner(cells):
    lines = "012", "345", "678", "036", "147", "258", "048", "246"
    marks = ["".join(cells[int(index)] for index in line) for line in lines]
    return "X" if "XXX" in marks else "O" if "OOO" in marks else "."


def question(number=0, options=("Apple", "Bean", "Cherry", "Date"), right=1, **more):
    return Question(f"Question {number}?", tuple(options), right, **more)


def pool(size, **more):
    return [question(number, **more) for number in range(size)]


class Script:
    """A source of questions that are all alike, and unshuffled. It notes what it is told."""

    def __init__(self, **like):
        self.like, self.dealt, self.told = like, [], []

    def deal(self, player):
        self.dealt.append(player)
        return question(len(self.dealt), **self.like)

    def judged(self, player, question, correct):
        self.told.append((player, question.text, correct))


def scripted(mode="classic", seed=0, like=None, lone=False, **options):
    """Ann is X and Bob is O. In practice, Bob is the computer."""
    computer = "O" if mode == "vs-ai" else None
    setup = Setup(mode, seed, resolved(mode, options), ("Ann", "Bob"), computer=computer, lone=lone)
    return Game(setup, Script(**like or {}))


def answer(game, correct=True):
    asked = game.asking
    wrong = set(range(len(asked.question.options))) - asked.struck - {asked.question.right}
    return game.tick([f"answer:{asked.question.right if correct else min(wrong)}"])


def take_turn(game, cell, correct=True):
    return game.tick([pick(cell)]) + answer(game, correct)


def wait_until(game, step):
    """The next inputs are taken `step` ticks into the game. Returns the events on the way."""
    return [event for _ in range(step - game.steps) for event in game.tick()]
