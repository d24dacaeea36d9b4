"""Keeps the chatter of C drivers off the terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_STDERR = 2


@contextmanager
def silenced_stderr() -> Iterator[None]:
    """Discard all that is written to standard error's descriptor inside this block.

    ALSA and Wayland write straight to it, where replacing `sys.stderr` cannot stop them.
    """
    with ExitStack() as undo:
        with suppress(OSError):  # a program started from an icon may have no stderr at all
            saved = os.dup(_STDERR)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, _STDERR)
            sink = os.open(os.devnull, os.O_WRONLY)
            os.dup2(sink, _STDERR)
            os.close(sink)
        yield
