"""The guard on anything that cannot be undone."""

from triptych.ui.widgets.base import Reply

DOUBLE_CLICK = 18  # ticks; a second press this soon is no answer to anything


class SecondPress:
    """Makes an action wait for a second press: the first asks, and the second confirms.

    The second must be about the same thing, and not so soon that it could be a double click.
    """

    def __init__(self) -> None:
        self.about: object = None  # while it is asking
        self.age = 0  # ticks since it asked

    def objection(self, about: object) -> Reply | None:
        """Take a press about something. Return None to go ahead, or the reply to give instead."""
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
        """Count one tick, and withdraw the question unless it is about what is `in_view`."""
        self.age += 1
        if in_view != self.about:
            self.forget()
