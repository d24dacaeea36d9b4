"""A Stack bot: it tries every placement, and takes the one that leaves the best-looking board."""

from itertools import pairwise
from pathlib import Path

from triptych import stack
from triptych.runs import replay


def looks(board: stack.Board) -> float:
    """Score a board, where higher is better: low, flat and with no covered holes."""
    rows = [row for row in board.rows() if "." in row]  # full rows are about to go
    columns = ["".join(column).lstrip(".") for column in zip(*rows, strict=True)]
    heights = [len(column) for column in columns]
    holes = sum(column.count(".") for column in columns)
    bumps = sum(abs(left - right) for left, right in pairwise(heights))
    return -(sum(heights) + 8 * holes + bumps)


def choose(game: stack.Game) -> stack.Placement:
    return max(game.placements(), key=lambda place: looks(game.board.with_piece(place.piece)))


if __name__ == "__main__":
    game = stack.new_game("sprint", seed=1, goal=40)
    while not game.over:
        game.place(choose(game))
        for _ in range(15):  # a pause, so that the replay can be followed
            game.tick()
    Path("stack_bot.replay").write_bytes(replay.encode(replay.Replay.of(game)))
    print(f"{game.outcome}: {game.lines} lines in {game.pieces} pieces")
