"""A reader's worker, as the host's python.ts starts and feeds it."""

import io
import json
import zipfile
from copy import copy
from typing import Any, Self

from mkdocs_riddlebook._slicing.disk import Disk, Unsupported
from mkdocs_riddlebook._slicing.kit import Kit
from mkdocs_riddlebook._slicing.machine import Machine
from mkdocs_riddlebook._slicing.order import Supplies

_PACKAGE = "/lib/riddlebook.zip"
_START = f"""
import sys
sys.path.insert(0, {_PACKAGE!r})
from riddlebook import _slice
"""


class Worker:
    def __init__(self, kit: Kit, supplies: Supplies) -> None:
        self.kit, self.supplies = kit, supplies
        files = {kit.layout.library: kit.core, _PACKAGE: supplies.riddlebook}
        self._disk = Disk(files, kit.layout.folders)
        self.machine = Machine(kit, kit.image, self._disk)
        addresses = self.machine.ask(kit.layout.evaluate, f"exec({_START!r}) or _slice.addresses()")
        self.bridge, self.helpers = map(int, addresses.split())
        self.bundles: list[str] = []  # Those that it has mounted.
        modules = {name: bundle["modules"] for name, bundle in supplies.bundles.items()}
        words = {"strings": supplies.strings, "language": supplies.language}
        self.ask(json.dumps({"action": "setup", "bundles": modules, **words}))
        self.machine.is_pure = True  # Although importing `random` has seeded it.

    def twin(self) -> Self:
        """Another, in the same state."""
        twin = copy(self)
        twin._disk, twin.bundles = self._disk.twin(), [*self.bundles]
        twin.machine = Machine(self.kit, bytes(self.machine.image()), twin._disk)
        return twin

    def ask(self, request: str) -> str:
        return self.machine.ask(self.bridge, request)

    def run(self, function: str, *arguments: object) -> Any:
        """Call a function in `riddlebook._slice`, and mount whatever it turns out to import."""
        call = json.dumps([function, arguments])
        while "missing" in (reply := json.loads(self.machine.ask(self.helpers, call))):
            self.mount_bundle(reply["missing"])
        if "error" in reply:
            raise Unsupported(f"cannot be made ready for a slice ({reply['error']})")
        return reply["result"]

    def mount_bundle(self, name: str) -> None:
        bundles: Any = self.supplies.bundles
        for each in [*bundles[name]["needs"], name]:
            if each not in self.bundles:
                self.mount(bundles[each]["file"], each)
                self.bundles.append(each)

    def mount(self, file: str, bundle: str = "") -> None:
        zipped, path = self.supplies.files[file], f"/lib/{file}"
        if any(name.endswith(".so") for name in zipfile.ZipFile(io.BytesIO(zipped)).namelist()):
            raise Unsupported("imports a package with native code")
        self._disk.files[path] = bytearray(zipped)
        request = json.dumps({"action": "mount", "bundle": bundle or file, "path": path})
        while missing := json.loads(self.ask(request)).get("missing"):
            self.mount_bundle(missing)
