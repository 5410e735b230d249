"""A worker's own side: it does jobs until its input ends."""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

from stoodno import StoodnoError
from stoodno.web.refusing import Refused
from stoodno.web.server.workers import framed
from stoodno.web.workshop.jobs import Jobs

_MAX_MEMORY = 2 << 30


def main() -> None:
    _keep_modest()
    # Whatever a plugin prints must not land among the answers.
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()

    def send(kind: str, value: object) -> None:
        out.write(framed((kind, value)))
        out.flush()

    jobs = Jobs(pickle.loads(inbox.get())(), lambda *figures: send("progress", figures))
    send("done", None)
    while True:
        try:
            job, arguments = pickle.loads(inbox.get())
            send("done", getattr(jobs, job)(*arguments))
        except (Refused, StoodnoError) as error:
            send("error", error)
        except Exception:
            send("error", RuntimeError(traceback.format_exc()))


def _listen(inbox: SimpleQueue[bytes]) -> None:
    """On a thread, so that a worker ends with its server even in the middle of a job."""
    while size := sys.stdin.buffer.read(4):
        inbox.put(sys.stdin.buffer.read(int.from_bytes(size)))
    os._exit(0)


def _keep_modest() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        os.nice(10)  # the tables come first
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))


if __name__ == "__main__":
    main()
