"""A static host that records what it is asked for, and misbehaves on request."""

import gzip
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from support.server import Files, serving


@dataclass
class Host:
    """Change it at any time. `faults` maps a pattern for paths to a method of `Handler`."""

    folder: Path
    url: str = ""
    headers: dict = field(default_factory=dict)
    faults: dict = field(default_factory=dict)
    asked: list = field(default_factory=list)
    released: threading.Event = field(default_factory=threading.Event)

    def count(self, pattern):
        return sum(bool(re.search(pattern, path)) for path in self.asked)

    def unplug(self):
        """Playwright's own offline mode does not reach every request of a service worker's."""
        self.faults[""] = "hang_up"


class Handler(Files):
    host: Host

    def do_GET(self):
        self.host.asked.append(self.path)
        self.directory = str(self.host.folder)
        faults = (name for key, name in self.host.faults.items() if re.search(key, self.path))
        getattr(self, next(faults, "behave"))()

    def file(self):
        path = Path(self.translate_path(self.path))
        return path / "index.html" if path.is_dir() else path

    def send(self, body, kind=None, length=None, **headers):
        self.send_response(200)
        self.send_header("Content-Type", kind or self.guess_type(self.file()))
        self.send_header("Content-Length", str(length or len(body)))
        for name, value in {**self.host.headers, **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def behave(self):
        if self.file().is_file():
            self.send(self.file().read_bytes())
        else:
            self.missing()

    def missing(self):
        self.send_error(404)

    def broken(self):
        self.send_error(503)

    def hang_up(self):
        self.close_connection = True

    def silent(self):
        self.rfile.read(1)  # Until the browser gives up.

    def held(self):
        self.host.released.wait(300)
        self.behave()

    def plain_text(self):
        self.send(self.file().read_bytes(), "text/plain")

    def octet_stream(self):
        self.send(self.file().read_bytes(), "application/octet-stream")

    def gz_as_encoding(self):
        self.send(self.file().read_bytes(), Content_Encoding="gzip")

    def gzipped_again(self):
        self.send(gzip.compress(self.file().read_bytes(), 1), Content_Encoding="gzip")

    def cut_off(self):
        body = self.file().read_bytes()
        self.send(body[: len(body) // 2], length=len(body))

    def half_uploaded(self):
        body = self.file().read_bytes()
        self.send(body[: len(body) // 2])

    def home_page(self):
        """What a host for single-page apps sends in place of a 404."""
        self.send((self.host.folder / "index.html").read_bytes(), "text/html")


@contextmanager
def hosting(folder):
    host = Host(folder)
    with serving(folder, type("Handler", (Handler,), {"host": host})) as host.url:
        yield host
