"""The guard on anything that cannot be undone."""

from triptych.ui.widgets.base import Reply

DOUBLE_CLICK = 18  # ticks; a second press this soon is no answer to anything


class SecondPress:
    """A first press asks about something, and a later one about the same thing answers."""

    def __init__(self) -> None:
        self.about: object = None  # while it is asking
        self.age = 0  # ticks since it asked

    def objection(self, about: object) -> Reply | None:
        """Takes a press. None means go ahead; anything else is the reply to give instead."""
        if about != self.about:
            self.about, self.age = about, 0
            return Reply.CHANGED
        if self.age < DOUBLE_CLICK:
            return Reply.SILENT
        self.forget()
        return None

    def forget(self) -> None:
        self.about = None

    def update(self, in_view: object) -> None:
        """Once a tick. The question lapses unless it is about what is still `in_view`."""
        self.age += 1
        if in_view != self.about:
            self.forget()
