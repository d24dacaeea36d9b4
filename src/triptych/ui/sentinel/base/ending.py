"""The ending screen."""

from typing import TYPE_CHECKING

from triptych.ui.screen import Screen
from triptych.ui.sentinel.session import Session

if TYPE_CHECKING:
    from triptych.ui.app import App


class EndingScreen(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session = session
