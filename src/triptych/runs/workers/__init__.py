"""The one way to run work in a process of its own: declare a subclass of `Worker`."""

from triptych.runs.workers.worker import Restarts, Worker

__all__ = ["Restarts", "Worker"]
