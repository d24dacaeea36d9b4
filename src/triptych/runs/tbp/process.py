"""Someone else's bot as a child process. Nothing that it does can block or flood us."""

import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import IO

from triptych.core.errors import MALFORMED, BadValue, TriptychError, quoted
from triptych.runs.tbp import messages as tbp
from triptych.runs.tbp.messages import M

_LINES_WAITING = 16
_PARTING_SECONDS = 0.2


class BotFailed(TriptychError):
    """An outside bot has lost by misbehaving. The message says how."""


def words_of(command: str) -> list[str]:
    """Split a bot's command as a shell would, though no shell runs it. Raises BadValue."""
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise BadValue(f"--bot is not a command: {error}") from None
    if not words:
        raise BadValue("--bot needs a command")
    words = [word.strip('"') for word in words] if sys.platform == "win32" else words
    if shutil.which(words[0]) is None:
        raise BadValue(f"--bot names {quoted(words[0], 80)}, which is no program that can be run")
    return words


class BotProcess:
    """An outside bot's process, with a queue of the protocol's messages each way."""

    def __init__(self, command: list[str]) -> None:
        """Start the command. Its standard error is ours."""
        self._heard: queue.Queue[bytes] = queue.Queue(_LINES_WAITING)
        self._unsaid: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._closed, self._trouble = False, ""
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            self._closed, self._trouble = True, f"it could not be started: {error.strerror}"
            return
        threading.Thread(target=self._listen, args=(self._process.stdout,), daemon=True).start()
        threading.Thread(target=self._speak, args=(self._process.stdin,), daemon=True).start()

    def say(self, message: tbp.Message) -> None:
        self._unsaid.put(tbp.line_of(message))

    def hear(self, *kinds: type[M], seconds: float = 0) -> M | None:
        """Return its next message of those kinds, if one comes in time. Raises BotFailed."""
        if self._trouble:
            raise BotFailed(self._trouble)
        deadline, passed_over = time.monotonic() + seconds, 0
        while passed_over < _LINES_WAITING or time.monotonic() < deadline:
            try:
                line = self._heard.get(timeout=max(deadline - time.monotonic(), 0))
            except queue.Empty:
                break
            if not line:
                status = self._process.poll()
                raise BotFailed("it exited" + f" with status {status}" * (status is not None))
            try:
                if message := tbp.read_line(line, *kinds):
                    return message
            except MALFORMED as error:
                said = quoted(line[:200].decode(errors="replace").strip())
                raise BotFailed(f"it printed {said}, which is no message: {error}") from None
            passed_over += 1
        return None

    def close(self, *, politely: bool = False) -> None:
        """End the bot and all that it has started. If `politely`, it has a moment to quit."""
        if self._closed:
            return
        self._closed, process = True, self._process
        self.say(tbp.Quit())
        self._unsaid.put(b"")
        if politely:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_PARTING_SECONDS)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            line = b"\n"
            while line and not self._closed:
                if not (line := pipe.readline(tbp.LONGEST_LINE)):
                    with suppress(subprocess.TimeoutExpired):  # for its status
                        self._process.wait(_PARTING_SECONDS)
                while not self._closed:
                    with suppress(queue.Full):
                        self._heard.put(line, timeout=_PARTING_SECONDS)
                        break

    def _speak(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # it has gone, as the listener will find
            while line := self._unsaid.get():
                pipe.write(line)
                pipe.flush()
