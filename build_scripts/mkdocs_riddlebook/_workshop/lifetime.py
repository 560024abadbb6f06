"""Sees that neither the workshop nor anything that it starts outlives the build.

The build holds one end of something that the system closes however the build ends. On POSIX
that is a pipe to a keeper, which runs no author's code and so cannot be stuck. On Windows it is
a job object.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

_LIFELINE = "RIDDLEBOOK_LIFELINE"
Started = tuple["subprocess.Popen[bytes]", Callable[[], object]]

if sys.platform == "win32":
    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000

    def start(command: list[str], env: dict[str, str], **options: Any) -> Started:
        """The process, and a function that ends it and all that it has started."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags follow two 64-bit times.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = _KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        process = subprocess.Popen(command, env=env, **options)
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(int(vars(process)["_handle"])))

        def end() -> None:
            kernel.CloseHandle(job)
            process.kill()  # In case it could not join the job.

        return process, end

    def keep() -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)

else:
    _PR_SET_CHILD_SUBREAPER = 36

    def start(command: list[str], env: dict[str, str], **options: Any) -> Started:
        """The process, and a function that ends it and all that it has started."""
        theirs, ours = os.pipe()
        lifeline = os.fdopen(ours, "wb", buffering=0)
        with os.fdopen(theirs, "rb"):
            process = subprocess.Popen(
                command,
                env={**env, _LIFELINE: str(theirs)},
                pass_fds=[theirs],
                start_new_session=True,  # A signal for the build's group must spare the keeper.
                **options,
            )

        def end() -> None:
            with lifeline, suppress(OSError):
                lifeline.write(b".")  # Closing is not enough if another plugin has forked.

        return process, end

    def keep() -> None:
        """Become the keeper. This returns only in its child, the workshop."""
        lifeline = int(os.environ.pop(_LIFELINE))
        if sys.platform == "linux":  # Adopt orphans, even those that have left the group.
            with suppress(OSError, AttributeError):
                ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
        workshop = os.fork()
        with suppress(OSError):
            os.setpgid(workshop, 0)  # In both, since either may run first.
        if not workshop:
            os.close(lifeline)
            return

        def end(*_: object) -> None:
            with suppress(OSError):
                os.killpg(workshop, signal.SIGKILL)

        os.close(0)
        os.close(1)
        signal.signal(signal.SIGTERM, end)
        threading.Thread(target=lambda: end(os.read(lifeline, 1)), daemon=True).start()
        while os.wait()[0] != workshop:
            pass
        end()
        with suppress(OSError):
            os.waitpid(-1, os.WNOHANG)  # It raises if there are none, which spares the search.
            while orphans := list(_children()):
                for orphan in orphans:
                    os.kill(orphan, signal.SIGKILL)
                    os.waitpid(orphan, 0)
        os._exit(0)

    def _children() -> Iterator[int]:
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                after_name = (process / "stat").read_bytes().rpartition(b")")[2].split()
                if after_name[1:2] == [b"%d" % os.getpid()]:
                    yield int(process.name)
