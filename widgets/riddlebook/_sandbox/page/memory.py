"""The memory that a worker may use. It works in the browser only."""

from functools import cache
from importlib import import_module

MEMORY_BYTES = 256_000_000


@cache
def limit_memory() -> None:
    """Make greedy code meet `MemoryError` long before a phone would end the whole tab.

    WebAssembly memory that is reserved but untouched costs nothing, so reserve the allowance and
    then take away the means to grow. Emscripten treats that as memory having run out.
    """
    emscripten = import_module("pyodide_js")._module
    emscripten._free(emscripten._malloc(MEMORY_BYTES))
    import_module("js").WebAssembly.Memory.prototype.grow = None
