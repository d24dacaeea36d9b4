"""Run the arcade as the command does, and write down what each frame shows, for a test to wait on.

python -m tests.window.observed FILE [ARGUMENTS]
"""

import json
import sys
from pathlib import Path

import pygame

from triptych import duel, sentinel
from triptych.cli import main
from triptych.ui.app import App
from triptych.ui.widgets import DOUBLE_CLICK


def shown(app):
    screen = app.screen
    game = getattr(screen, "game", None)
    facts = {"screen": type(screen).__name__, "size": app.ctx.window.canvas.surface.size}
    facts["settled"] = screen.age > DOUBLE_CLICK  # so a press is not taken for the last one's echo
    if isinstance(game, duel.Game):
        facts |= {"asked": len(game.asked), "asking": game.asking is not None}
        facts["settled"] &= not screen.stage.board.beats.busy
    if isinstance(game, sentinel.Game) and (fight := game.fight):
        facts |= {"moves": fight.report.moves, "over": fight.over}
        facts["settled"] &= fight.puzzle.at_rest and not getattr(screen, "arriving", 0)
    return facts


def observe(file):
    draw, handle, releases = App.draw, App.handle, 0

    def counting(app, event):
        nonlocal releases
        releases += event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP)
        handle(app, event)

    def noting(app):
        draw(app)
        if app.nav.screens:
            draft = file.with_suffix(".draft")
            draft.write_text(json.dumps(shown(app) | {"releases": releases}))
            draft.replace(file)

    App.draw, App.handle = noting, counting


if __name__ == "__main__":
    observe(Path(sys.argv.pop(1)))
    main()
