"""A process that does jobs for a hall. It ends when its input closes, however the hall ends."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress

from gamenight.engine import Job, Refusal


def _outcome(pickled: bytes) -> bytes:
    try:
        job: Job = pickle.loads(pickled)
        return pickle.dumps(("done", job.run()))
    except Refusal as refusal:
        return pickle.dumps(("refused", (refusal.code, str(refusal))))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # With few cores, people's moves come first.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not end up among the replies.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), replies:
        while True:
            replies.write(_outcome(pickle.load(sys.stdin.buffer)))
            replies.flush()


if __name__ == "__main__":
    _serve()
