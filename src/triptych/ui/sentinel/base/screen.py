"""The base screen."""

from typing import TYPE_CHECKING

from triptych.ui.screen import Screen
from triptych.ui.sentinel.session import Session

if TYPE_CHECKING:
    from triptych.ui.app import App


class BaseScreen(Screen):
    def __init__(self, app: "App", session: Session, page: str = "level") -> None:
        super().__init__(app)
        self.session = session

    def show(self, page: str, focus_skill: str | None = None) -> None:
        pass
