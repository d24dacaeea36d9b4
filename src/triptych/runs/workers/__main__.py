"""The entry point of every worker's process. Its arguments are the worker's class and module."""

import gc
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Thread

from triptych.runs.workers.framing import REPLY_MARK, decoder_for, line_of


def _run(class_name: str, module: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends it to the parent too
    # The pipes move to descriptors of their own, out of reach of any stray `print` or `input`.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    gc.disable()  # until it is ready for requests, since imports make no garbage worth the search
    worker = getattr(import_module(module), class_name)
    setups, requests = map(decoder_for, worker.message_types()[:2])
    lines: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        while (line := incoming.readline()).endswith(b"\n"):
            lines.put(line)
        lines.put(b"")
        time.sleep(worker.parting_seconds)
        os._exit(0)  # the parent has gone, however busy the work is

    def each_request() -> Iterator[object]:
        gc.freeze()
        gc.enable()
        if sys.platform != "win32":  # not sooner, or its imports would be slowed too
            with suppress(OSError):
                os.nice(worker.niceness)
        yield from map(requests.decode, iter(lines.get, b""))

    def reply(message: object) -> None:
        with suppress(OSError):  # the parent has gone, as `listen` will find
            outgoing.write(REPLY_MARK + line_of(message))
            outgoing.flush()

    Thread(target=listen, daemon=True).start()
    if setup := lines.get():
        worker.serve(setups.decode(setup), each_request(), reply)


if __name__ == "__main__":
    _run(*sys.argv[1:])
