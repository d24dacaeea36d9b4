"""Effects and music: synthesised from note data in a second process, cached, and played."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from triptych.ui.audio.player import Audio
else:

    def __getattr__(name: str) -> object:
        # The render process imports this package too, and has no use for pygame.
        if name == "Audio":
            from triptych.ui.audio.player import Audio

            return Audio
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = ["Audio"]
