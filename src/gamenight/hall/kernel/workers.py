"""Has jobs done in other processes, which start when they are first needed.

Not `ProcessPoolExecutor`: its processes outlive a hall that is killed, import the launching script
again, and are all given up when one dies.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import Enum, auto
from typing import Any

from gamenight.engine import Job

log = logging.getLogger(__name__)

_MOST_WORKERS = 4
# -P keeps the working folder's files from standing in for installed modules.
_COMMAND = [sys.executable, "-P", "-m", "gamenight.hall.kernel.worker"]


class JobFailed(Exception):
    """A job raised something other than a refusal, or its process died twice."""


class Queue(Enum):
    """Each has processes of its own, so that no job waits behind those of a slower kind."""

    PLAY = auto()
    SLOW_BOTS = auto()
    SMALL_FILES = auto()
    LARGE_FILES = auto()
    HOST = auto()
    MEDIA = auto()


class Workers:
    """A pool of processes for jobs that would hold up the event loop."""

    def __init__(self) -> None:
        # Two even on a small machine, so that one long job holds up no other.
        spare_cores = max(2, (os.cpu_count() or 1) - 1)
        # Each thread does nothing but wait on a process of its own.
        several = dict.fromkeys((Queue.PLAY, Queue.SLOW_BOTS), min(_MOST_WORKERS, spare_cores))
        sizes = dict.fromkeys(Queue, 1) | several
        self._threads = {queue: ThreadPoolExecutor(sizes[queue], "worker") for queue in Queue}
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock, self._closed = threading.Lock(), False
        self.pending: dict[asyncio.Future[Any], Queue] = {}

    def start(self, job: Job, queue: Queue = Queue.PLAY) -> asyncio.Future[Any]:
        """Jobs are taken in order. One that is cancelled before its turn is never done."""
        future = asyncio.wrap_future(self._threads[queue].submit(self._run, job, queue))
        self.pending[future] = queue
        future.add_done_callback(self._ended)
        return future

    async def finish(self, answer: Any) -> Any:
        """A game's answer, or if that is a job, its result."""
        return await self.start(answer) if isinstance(answer, Job) else answer

    def close(self) -> None:
        for future in self.pending:
            future.cancel()
        with self._lock:
            self._closed = True
            for process in self._processes.values():
                process.kill()
        for threads in self._threads.values():
            threads.shutdown(cancel_futures=True)
        for thread in list(self._processes):
            self._discard_process(thread)

    def _ended(self, future: asyncio.Future[Any]) -> None:
        queue = self.pending.pop(future)
        if queue is Queue.LARGE_FILES and queue not in self.pending.values() and not self._closed:
            # Only its end makes a process give back all the memory that a large file took.
            self._threads[queue].submit(lambda: self._discard_process(threading.get_ident()))

    def _run(self, job: Job, queue: Queue) -> Any:
        request = pickle.dumps(pickle.dumps(job))
        for _ in range(2):  # The process may have been killed while it was idle.
            process = self._own_process(queue)
            assert process.stdin and process.stdout
            try:
                process.stdin.write(request)
                process.stdin.flush()
                pickled, warnings = pickle.load(process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._discard_process(threading.get_ident())
                continue
            for warning in warnings:
                log.warning("%s", warning)
            how, outcome = pickle.loads(pickled)
            if how == "done":
                return outcome
            raise outcome if how == "refused" else JobFailed(outcome)
        raise JobFailed("The worker's process died.")

    def _own_process(self, queue: Queue) -> subprocess.Popen[bytes]:
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise JobFailed("The hall is closing.")
            if thread not in self._processes:
                self._processes[thread] = _launch(lowest_priority=queue is Queue.SLOW_BOTS)
            return self._processes[thread]

    def _discard_process(self, thread: int) -> None:
        with self._lock:
            process = self._processes.pop(thread, None)
        if process:
            process.kill()
            with suppress(OSError):
                process.communicate()


def _launch(lowest_priority: bool) -> subprocess.Popen[bytes]:
    """With few cores, people's moves come first, then quick jobs, and slow bots last."""
    flags, pipe = 0, subprocess.PIPE
    if sys.platform == "win32" and lowest_priority:
        flags = subprocess.IDLE_PRIORITY_CLASS
    command = [*_COMMAND, "19" if lowest_priority else "10"]
    # The hall's standard error may be the screen that its host is playing on.
    return subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, creationflags=flags
    )
