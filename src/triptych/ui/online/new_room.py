"""Choosing what a new room is for."""

from pygame import FRect

from triptych.core.options import SWITCH, Option, Options, Value
from triptych.duel.money import sol_text
from triptych.online.kinds import ROOM_MODES, kind_of
from triptych.online.terms import Terms
from triptych.online.wire import Create, Look
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import HAIRLINE, MARGIN, QUIET, SMALL, TEXT
from triptych.ui.footer import Hint
from triptych.ui.online.kinds import draw_picture, emblem, style_of
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.widgets import Button, Focus, Reply, Tiles, option_rows

_TILES = FRect(MARGIN, 96, 1152, 96)
_RULES, _ABOUT = FRect(MARGIN, 208, 640, 456), FRect(720, 208, 496, 384)
_OPEN = FRect(720, 608, 496, 56)
_ROOM_OPTIONS = (
    Option("rated", "Rated", SWITCH, True, "Off, it is practice and moves nobody's rating."),
    Option(
        "listed", "Listed", SWITCH, False, "On, anyone here can find it. Off, only its code does."
    ),
)


class NewRoomScreen(Screen):
    """The screen on which a new room's game and terms are chosen."""

    def __init__(
        self, ctx: Context, online: OnlineRoutes, session: OnlineSession, last_choices: Options
    ) -> None:
        """Start from `last_choices`, which are changed in place when a room is opened."""
        super().__init__(ctx)
        self._online, self._session, self._last_choices = online, session, last_choices
        every = [Terms(mode) for mode in ROOM_MODES]
        self._chosen: Options = {option.key: option.default for option in _ROOM_OPTIONS}
        for terms in every:
            self._chosen |= kind_of(terms).modes[terms.mode].resolve({})
        self._chosen |= last_choices
        index = ROOM_MODES.index(str(self._chosen.get("mode", ROOM_MODES[0])))
        tiles = [
            (emblem(terms)[0], kind_of(terms).title(terms), emblem(terms)[1]) for terms in every
        ]
        self.tiles = Tiles(_TILES, tiles, index, lambda _: self._lay_out())
        self._open = Button(_OPEN, "", self._create, "plus", primary=True)
        self._lay_out()
        session.send(Look())

    @property
    def terms(self) -> Terms:
        chosen = self._chosen
        options = {option.key: chosen[option.key] for option in self._options()}
        mode = ROOM_MODES[self.tiles.index]
        terms = Terms(mode, options, bool(chosen["rated"]), bool(chosen["listed"]))
        return kind_of(terms).resolve(terms)

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self.tiles.act(action)
        return self._create() if action == "confirm" else super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "New room", "Choose a game")
        terms, x = Terms(ROOM_MODES[self.tiles.index]), _RULES.x + 24
        canvas.card(_RULES)
        canvas.card(_ABOUT)
        draw_picture(canvas, terms.mode, _ABOUT.centerx, _ABOUT.y + 124, 1.9)
        style = style_of(terms)
        summary = style.summary or style.kind.modes[terms.mode].summary
        words = FRect(_ABOUT.x + 24, _ABOUT.y + 248, _ABOUT.w - 48, 56)
        canvas.paragraph(summary, words, 20, TEXT, "centre")
        small_print = style.small_print(self._session, self._stake)
        canvas.paragraph(small_print, words.move(0, 64), SMALL + 2, QUIET, "centre")
        canvas.fill(FRect(x, _RULES.bottom - 56, _RULES.w - 48, 1), HAIRLINE)
        self.focus.draw(canvas)
        canvas.text(self.focus.help, x, _RULES.bottom - 28, SMALL + 2, QUIET, room=_RULES.w - 48)

    def hints(self) -> list[Hint]:
        change, mode = Hint("left right", "Change"), Hint("previous next", "Game")
        return [CHOOSE, change, mode, Hint("confirm", self._open.label), BACK]

    def _options(self) -> list[Option]:
        style = style_of(terms := Terms(ROOM_MODES[self.tiles.index]))
        return style.offered(style.kind.modes[terms.mode], self._session.overview, self._chosen)

    def _lay_out(self, focused: Option | None = None) -> None:
        def get(option: Option) -> Value:
            return self._chosen[option.key]

        for option in self._options():
            if get(option) not in option.values:  # it was chosen on another server
                self._chosen[option.key] = option.default
        first = FRect(_RULES.x + 8, _RULES.y + 12, _RULES.w - 16, 54)
        rows = option_rows(first, (*self._options(), *_ROOM_OPTIONS), get, self._put)
        terms = self.terms
        style = style_of(terms)
        waits = terms.mode in style.slow_modes
        self.tiles.help = "A turn may take a day, so the match can wait for you." * waits
        self._stake = terms.stake
        self._open.label = "Open the room"
        if self._stake:  # its maker's stake goes in at once
            self._open.label += f" and stake {sol_text(self._stake)} SOL"
        current = next((row for row in rows if row.option is focused), None)
        self.focus = Focus([self.tiles, *rows, self._open], current, accent=style.accent)

    def _put(self, option: Option, value: Value) -> None:
        self._chosen[option.key] = value
        if self.terms.stake != self._stake:
            self._lay_out(option)

    def _create(self) -> Reply:
        terms = self.terms
        self._last_choices |= {**self._chosen, "mode": terms.mode}
        return self._online.ask(Create(terms))
