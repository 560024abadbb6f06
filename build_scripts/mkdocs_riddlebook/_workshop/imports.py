"""How the workshop imports an author's code."""

import sys
from collections.abc import Callable
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import CodeType, ModuleType

from mkdocs_riddlebook._site.sources import FOLDERS
from mkdocs_riddlebook._workshop.libraries import is_installed
from mkdocs_riddlebook._workshop.turtles import replace_turtle

ROOT_VARIABLE = "RIDDLEBOOK_ROOT"
# As the `__spec__` of `__main__`, it is what `multiprocessing` runs first in a new process.
MAIN_SPEC = ModuleSpec(f"{__package__}.spawned", None)
# What to do as soon as the module of each name has been imported.
after_import: dict[str, Callable[[], None]] = {}


def set_up(root: Path) -> None:
    for name in FOLDERS:
        _mount(root / name)
    replace_turtle()
    get_code, exec_module = SourceFileLoader.get_code, SourceFileLoader.exec_module

    def from_source(loader: SourceFileLoader, name: str) -> CodeType | None:
        """`__pycache__` misses a quick edit, and writing it would set off a rebuild."""
        if is_installed(str(loader.path)):
            return get_code(loader, name)
        return loader.source_to_code(loader.get_data(loader.path), loader.path)

    def seeded(loader: SourceFileLoader, module: ModuleType) -> None:
        """As with `random`, numpy's unseeded draws must be the same in every build."""
        exec_module(loader, module)
        if loader.name == "numpy.random":
            module.seed(0)
        if action := after_import.get(loader.name):
            action()

    # On the class, so that it also holds for a loader that the author's code makes.
    SourceFileLoader.get_code = from_source  # type: ignore[method-assign, assignment]
    SourceFileLoader.exec_module = seeded  # type: ignore[method-assign, assignment]


def authors_path(file: str, root: Path) -> str | None:
    """Its path from `root`, if `file` is one of the site's modules, or is deeper in widgets/."""
    path = Path(file)
    flat = path.parent.name in FOLDERS and path.parent.parent == root
    if flat or (not is_installed(file) and path.is_relative_to(root / "widgets")):
        return path.relative_to(root).as_posix()
    return None


def _mount(folder: Path) -> None:
    """Make the folder a package without putting it on `sys.path`, where it could shadow one."""
    spec = ModuleSpec(folder.name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[folder.name] = module_from_spec(spec)
    sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (SourceFileLoader, [".py"]))
