"""A process that does jobs for a hall. It ends when its input closes, however the hall ends."""

import faulthandler
import logging
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from logging.handlers import BufferingHandler

from gamenight.engine import Job, Refusal

_LONGEST_JOB_SECONDS = 60


def _outcome(pickled: bytes) -> bytes:
    faulthandler.dump_traceback_later(_LONGEST_JOB_SECONDS, exit=True)
    try:
        job: Job = pickle.loads(pickled)
        return pickle.dumps(("done", job.run()))
    except Refusal as refusal:
        return pickle.dumps(("refused", refusal))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))
    finally:
        faulthandler.cancel_dump_traceback_later()


def _serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not end up among the replies.
    logging.getLogger().addHandler(logged := BufferingHandler(capacity=100))
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), replies:
        while True:
            outcome = _outcome(pickle.load(sys.stdin.buffer))
            pickle.dump((outcome, [logged.format(record) for record in logged.buffer]), replies)
            logged.flush()
            replies.flush()


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
