"""The lobby: a mode, two sides and a pool of questions."""

from pygame import FRect

from triptych.duel.modes import BOARD, CATEGORY, DIFFICULTY, GAME, HINTS_ON, MODES, TIMER
from triptych.store.duel_standings import summaries
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import undrawable
from triptych.ui.draw.theme import DANGER, DUEL, GOLD, HAIRLINE, MARGIN, QUIET, SMALL, Colour
from triptych.ui.duel.lobby.draft import Draft
from triptych.ui.duel.lobby.mode_tiles import ModeTiles
from triptych.ui.duel.lobby.name_field import NameField
from triptych.ui.duel.lobby.players import CARD, PlayersCard, row
from triptych.ui.duel.lobby.pool_row import PoolRow, pool_colour
from triptych.ui.duel.lobby.pool_screen import PoolScreen
from triptych.ui.duel.lobby.stake_row import StakeRow
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.footer import Hint
from triptych.ui.form_screen import FormScreen
from triptych.ui.screen import BACK, CHOOSE, CHOOSE_ANY_WAY, draw_heading
from triptych.ui.widgets import Button, Focus, OptionRow, Press, Reply, Tabs, Widget, option_rows

_TILES = FRect(MARGIN, 96, 1152, 200)
_QUESTIONS = FRect(648, CARD.y, 568, CARD.h)
_BUTTONS = FRect(MARGIN, 608, 568, 56)
_START = FRect(648, 608, 568, 56)
_OPTIONS = (DIFFICULTY, TIMER, HINTS_ON, CATEGORY)


class LobbyScreen(FormScreen):
    """The screen on which a match is set up and started."""

    def __init__(self, ctx: Context, routes: DuelRoutes) -> None:
        super().__init__(ctx)
        self._routes = routes
        self.draft = Draft(ctx)
        self._start_button = Button(_START, "", self._start, "play", primary=True)

    def enter(self) -> None:
        """Reload the packs, records and choices, which another screen may have changed."""
        draft, ctx, was = self.draft, self.ctx, self.focus.current
        draft.load()
        self._matches = summaries(ctx.records.recent(game=GAME))
        self._saves = summaries(ctx.saves.entries())
        self.tiles = ModeTiles(_TILES, draft.board, lambda board: draft.put(BOARD, board))
        self._players = PlayersCard(draft, self._matches, self._gather)
        self._gather()
        label = was.label if isinstance(was, Button) else None
        same = (w for w in self.focus.widgets if isinstance(w, Button) and w.label == label)
        self.focus.current = next(same, self._start_button)
        self._name_start()

    def leave(self) -> None:
        super().leave()
        self.draft.save()

    def on_menu_action(self, action: str) -> Reply | None:
        current = self.focus.current
        if action in ("previous", "next"):
            return self.tiles.act(action)
        if action == "confirm" and isinstance(current, NameField):
            return current.begin()
        if action == "confirm" and not isinstance(current, Button):
            return self._start()
        if action == "down" and current is self._start_button:
            self.focus = Focus(self.focus.widgets, self.tiles)
            return Reply.MOVED
        return super().on_menu_action(action)

    def update(self) -> None:
        super().update()
        self._name_start()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Duel", "Earn every mark with a right answer")
        self._players.draw(canvas)
        canvas.card(_QUESTIONS)
        self.focus.draw(canvas)
        for card, (text, ink) in zip((CARD, _QUESTIONS), self._notes(), strict=True):
            line = FRect(card.x + 24, card.bottom - 42, card.w - 48, 42)
            canvas.fill(FRect(line.topleft, (line.w, 1)), HAIRLINE)
            canvas.text(text, line.x, line.centery, SMALL, ink, room=line.w)
        self.draw_keyboard(canvas)

    def hints(self) -> list[Hint]:
        current, mode = self.focus.current, Hint("previous next", "Mode")
        if self.typing:
            return self.typing_hints()
        if isinstance(current, NameField):
            names = Hint("left right", "Other names"), Hint("confirm", "Type a name")
            return [CHOOSE, *names, *[mode] * self.on_pad, BACK]
        if isinstance(current, OptionRow | Tabs):
            return [CHOOSE, Hint("left right", "Change"), mode, Hint("confirm", "Start"), BACK]
        use = Hint("confirm", "Start" if current is self._start_button else "Select")
        return [CHOOSE_ANY_WAY, mode, use, BACK]

    def _buttons(self) -> list[Widget]:
        routes = self._routes
        rows: list[tuple[str, Press, str, str]] = [
            ("Question packs", routes.packs, "pack", "Bring in a quiz of your own."),
            ("History", routes.history, "records", "Replays, accuracy and the leaderboard."),
        ]
        if self.draft.lobby.has_stake:
            rows.append(("Wallets", routes.wallets, "wallet", "Open matches, and receipts."))
        elif self._saves:
            save = self._saves[0]
            about = "Go on with {}: {} against {}.".format(MODES[save.board].name, *save.names)
            rows.append(("Resume", lambda: self.ctx.routes.resume(save.entry), "redo", about))
        widths = (216, 160, 160) if len(rows) > 2 else (276, 276)
        buttons: list[Widget] = []
        for (label, press, icon, about), width in zip(rows, widths, strict=True):
            x = buttons[-1].area.right + 16 if buttons else _BUTTONS.x
            area = FRect(x, _BUTTONS.y, width, _BUTTONS.h)
            buttons.append(Button(area, label, press, icon, help=about))
        return buttons

    def _gather(self) -> None:
        draft = self.draft
        pool = PoolRow(row(_QUESTIONS, 0).move(0, -8), draft, self._choose_pool)
        options = (DIFFICULTY, HINTS_ON) if draft.lobby.has_stake else _OPTIONS
        rows = option_rows(row(_QUESTIONS, 1), options, draft.get, draft.put)
        if draft.lobby.has_stake:
            rows.append(StakeRow(row(_QUESTIONS, 3), draft))
        players, buttons = self._players.widgets(), self._buttons()
        widgets = [self.tiles, *players, pool, *rows, *buttons, self._start_button]
        self.focus = Focus(widgets, self.focus.current, accent=DUEL)

    def _name_start(self) -> None:
        button, draft = self._start_button, self.draft
        verb = "Practise" if draft.lobby.practice else "Start"
        stake = f" for {draft.lobby.stake} SOL" * draft.lobby.has_stake
        button.label, button.dim = f"{verb} {MODES[draft.board].name}{stake}", not draft.size

    def _notes(self) -> tuple[tuple[str, Colour], tuple[str, Colour]]:
        """Return the line under each card: the focused widget's help, or how things stand."""
        draft, current = self.draft, self.focus.current
        left = self._players.kind.help, QUIET
        right = (draft.pool_problem, pool_colour(draft)) if draft.pool_problem else None
        if (field := self.typing) and field.problem:
            left = field.problem, DANGER
        elif field and undrawable(field.typed):
            left = "No font here has some of those letters, so they show as boxes.", GOLD
        elif current and current.help and current.area.x < _QUESTIONS.x:
            left = current.help, QUIET
        elif current and current.help and not (right and self._sizes_pool(current)):
            right = current.help, QUIET
        return left, right or (draft.sources_text, QUIET)

    @staticmethod
    def _sizes_pool(widget: Widget) -> bool:
        return not isinstance(widget, OptionRow) or widget.option is DIFFICULTY

    def _choose_pool(self) -> None:
        self.ctx.nav.open(PoolScreen(self.ctx, self.draft))

    def _start(self) -> Reply:
        if not self.draft.size:
            return self.ctx.decline(self.draft.pool_problem)
        self.draft.save()
        return self._routes.start(self.draft.lobby)
