"""A static host on the loopback address."""

import os
import re
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Seconds to hold back what a page fetches for itself. A test that then fails did not wait for it.
LATE = float(os.environ.get("RIDDLEBOOK_LATE", "0"))
FETCHED_LATER = re.compile(r"/(?!host\b)[^/]+\.(js|json|woff2)$")


class Files(SimpleHTTPRequestHandler):
    """Subclass it to make a host that misbehaves."""

    def parse_request(self):
        is_sound = super().parse_request()
        if LATE and is_sound and FETCHED_LATER.search(self.path):
            time.sleep(LATE)
        return is_sound

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        pass  # Browsers hang up on downloads when a page closes.


@contextmanager
def serving(folder, handler=Files):
    """Yields the address of `folder`, with a trailing slash."""
    server = _Server(("127.0.0.1", 0), partial(handler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()
