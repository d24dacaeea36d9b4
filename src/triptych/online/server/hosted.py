"""The server as the arcade starts it. It says where it listens, and ends when the window goes."""

import logging
import os
import sys
import threading
from dataclasses import replace
from logging.handlers import RotatingFileHandler
from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.online.invitation import Address
from triptych.online.server.config import Config
from triptych.online.server.listening import EVERY_NETWORK, PortTaken
from triptych.online.server.logs import log_to, note
from triptych.online.server.running import Stop, serve
from triptych.online.wire import Message, Moved, Refusal, encode

_LOG_BYTES = 1024 * 1024


def _say(message: Message) -> None:
    sys.stdout.buffer.write(encode(message) + b"\n")
    sys.stdout.buffer.flush()


def _began(address: Address, stop: Stop) -> None:
    def stop_with_the_window() -> None:
        os.read(sys.stdin.fileno(), 1)  # nothing is ever sent, so this waits for the end
        stop()

    threading.Thread(target=stop_with_the_window, daemon=True).start()
    _say(Moved(str(address)))


def _host(config: Config) -> None:
    config.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    log_to(RotatingFileHandler(config.folder / "server.log", "a", _LOG_BYTES, 1, "utf-8"))
    try:
        serve(config, _began)
    except PortTaken:
        serve(replace(config, port=0), _began)


if __name__ == "__main__":
    home, reach = Path(sys.argv[1]), sys.argv[2]
    try:
        _host(Config(home, EVERY_NETWORK) if reach == "network" else Config(home))
    except (TriptychError, OSError) as error:
        note("cannot_run", logging.ERROR, why=str(error))
        _say(Refusal("closing", f"the server cannot run: {error}", fatal=True))
