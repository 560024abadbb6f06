"""Starts `python -P -m MODULE` as a fork of a Python that has already done the slow imports.

The process is a real one, with its own environment, folder, streams, signals and exit status.
This file is also the program that waits to be forked.
"""

import gc
import os
import pickle
import runpy
import select
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from importlib import import_module

# Python or a library reads these as it starts, so a fork cannot take up a change in them.
READ_AT_START = ("PYTHON", "LANG", "LC_", "TZ", "MPL")
LONGEST_REQUEST = 2**17
ABOVE_ANY_DESCRIPTOR = 900


def read_at_start(environment):
    return {name: text for name, text in environment.items() if name.startswith(READ_AT_START)}


class WarmPython:
    """It starts on first use, and imports `modules`."""

    def __init__(self, modules, environment):
        self._modules, self._environment = modules, dict(environment)
        self._process = None

    def popen(self, command, **options):
        """As `subprocess.Popen`, which it falls back on where a fork would not be the same."""
        options["env"] = environment = dict(options.get("env", os.environ))
        same = read_at_start(environment) == read_at_start(self._environment)
        if not (same and sys.platform == "linux" and command[1:3] == ["-P", "-m"]):
            return subprocess.Popen(command, **options)
        if not self._process:
            self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", __file__, *self._modules],
                    stdin=theirs,
                    env=self._environment,
                    start_new_session=True,
                )
        return Fork(self._requests, command, **options)

    def close(self):
        if self._process:
            self._requests.close()
            self._process.wait()


class Fork:
    """As much of a `Popen` as the tests need. The fork's parent sends its id and its status."""

    stdin = stdout = returncode = None

    def __init__(self, requests, command, *, env, cwd, **options):
        given = {number: number for number in (1, 2, *options.pop("pass_fds", ()))}
        pipes = []
        if options.pop("stdin", None) == subprocess.PIPE:
            given[0], ours = os.pipe()
            self.stdin = os.fdopen(ours, "wb")
            pipes.append(given[0])
        if (stdout := options.pop("stdout", None)) == subprocess.PIPE:
            ours, given[1] = os.pipe()
            self.stdout = os.fdopen(ours, "rb")
            pipes.append(given[1])
        elif stdout:
            given[1] = stdout.fileno()
        if options.pop("stderr", None) == subprocess.STDOUT:
            given[2] = given[1]
        assert options == {"start_new_session": True}, f"a fork cannot take {options}"

        self.args = command
        self._news, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            request = pickle.dumps((command[3:], env, str(cwd), list(given)))
            socket.send_fds(requests, [request], [theirs.fileno(), *given.values()])
        for pipe in pipes:
            os.close(pipe)
        self.pid = int(self._news.recv(32))

    def poll(self, seconds=0):
        if self.returncode is None and select.select([self._news], [], [], seconds)[0]:
            with self._news:
                self.returncode = int(self._news.recv(32))
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def kill(self):
        if self.poll() is None:
            os.kill(self.pid, signal.SIGKILL)


def wait_to_be_forked():
    """Returns only in a fork, with its request and the descriptors that came with that."""
    requests, listeners = socket.socket(fileno=0), {}
    ended, wake = socket.socketpair()
    wake.setblocking(False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake.fileno())
    gc.freeze()  # Or each fork's collector would touch, and so copy, every page of memory.
    while ready := select.select([requests, ended], [], [])[0]:
        if ended in ready:
            ended.recv(4096)
            for process in list(listeners):
                done, status = os.waitpid(process, os.WNOHANG)
                if done:
                    with listeners.pop(process) as listener, suppress(OSError):
                        listener.send(b"%d" % os.waitstatus_to_exitcode(status))
            continue
        request, descriptors, *_ = socket.recv_fds(requests, LONGEST_REQUEST, 8)
        if not request:
            break
        listener = socket.socket(fileno=descriptors.pop(0))
        if not (process := os.fork()):
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            listener.send(b"%d" % os.getpid())
            for each in (requests, ended, wake, listener, *listeners.values()):
                each.close()
            return pickle.loads(request), descriptors
        listeners[process] = listener
        for descriptor in descriptors:
            os.close(descriptor)
    os._exit(0)


def become(request, descriptors):
    arguments, environment, folder, numbers = request
    descriptors = [os.open(os.devnull, os.O_RDONLY), *descriptors]
    # In two steps, since a descriptor may have the number that another must get.
    for spare, descriptor in enumerate(descriptors, ABOVE_ANY_DESCRIPTOR):
        os.dup2(descriptor, spare)
        os.close(descriptor)
    for spare, number in enumerate([0, *numbers], ABOVE_ANY_DESCRIPTOR):
        os.dup2(spare, number)
        os.close(spare)
    # A test run in the background would pass on its deafness to Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.argv = arguments
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    sys.path.append(os.path.dirname(os.path.dirname(__file__)))  # noqa: PTH120
    for module in sys.argv[1:]:
        import_module(module)
    sys.path.pop()
    become(*wait_to_be_forked())
