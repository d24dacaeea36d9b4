"""What every screen is given."""

from collections.abc import Callable
from pathlib import Path

from triptych.core.errors import TriptychError, sentence
from triptych.store import preferences
from triptych.store.profile import Profile
from triptych.ui.audio.player import Audio
from triptych.ui.input.devices import Devices
from triptych.ui.input.layout import read_layout
from triptych.ui.input.names import cap_text, proper_name
from triptych.ui.navigator import Navigator, Routes
from triptych.ui.notices import Notices
from triptych.ui.widgets import Reply
from triptych.ui.window import Window


class Context:
    """The services that screens share: stored data, sound, notices, devices and navigation.

    It knows no game's screens and nothing of the loop, so any screen may depend on it.
    """

    routes: Routes  # set by whoever joins the games, which need a context first

    def __init__(
        self, window: Window, home: Path, log: Callable[[str], None], audio: Audio, nav: Navigator
    ) -> None:
        self.window, self.audio, self.nav, self._log = window, audio, nav, log
        self.notices = Notices()
        self.devices = Devices()
        profile = self._profile = Profile(home, self.warn, proper_name, read_layout())
        self.settings, self.records, self.saves = profile.settings, profile.records, profile.saves
        self.campaigns, self.duels, self.home = profile.campaigns, profile.duels, home
        self.age = 0  # in ticks

    @property
    def calm(self) -> bool:
        """Whether the player has asked for reduced motion."""
        return bool(self.settings[preferences.REDUCE_MOTION])

    def warn(self, text: str) -> None:
        """Show a warning, and write it to the terminal."""
        self.notices.show(text, warning=True)
        self._log(text)

    def refuse(self, error: TriptychError, *, log: bool = True) -> Reply:
        """Show the error that stopped something which the player asked for."""
        if log:
            self._log(sentence(error))
        return self.decline(sentence(error))

    def decline(self, why: str) -> Reply:
        """Show why a press was refused, and return the reply to it."""
        self.notices.show(why, refusal=True)
        return Reply.REFUSED

    def cap(self, context: str, action: str) -> str:
        """Name what to press for `action` on the device in use."""
        device = self.devices.last_used
        controls = self.settings.shown_controls(context, device, action)
        return cap_text(device, controls[0]) if controls else ""

    def apply_settings(self) -> None:
        """Make the volumes and the window follow the settings."""
        settings = self.settings
        self.audio.set_volumes(int(settings[preferences.MUSIC]), int(settings[preferences.EFFECTS]))
        self.window.set_full_screen(bool(settings[preferences.FULL_SCREEN]))

    def answer(self, reply: Reply | None, *, repeated: bool = False) -> None:
        """Play the sound of a widget's reply. A held key is refused only once."""
        if reply and not (repeated and reply is Reply.REFUSED):
            self.audio.play(reply.value)
        if reply and reply is not Reply.REFUSED:
            self.notices.outdate_refusal()

    def close(self) -> None:
        self._profile.close()
        self.audio.close()
