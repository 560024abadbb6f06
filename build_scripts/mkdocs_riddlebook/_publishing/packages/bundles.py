"""Gives each package to the browser, and to the workshop that plays the games at build time."""

import ast
import logging
import shutil
import warnings
import weakref
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._publishing.packages.browser import Browser
from mkdocs_riddlebook._publishing.packages.package import Package
from mkdocs_riddlebook._publishing.packages.precompile import (
    NotCompiled,
    find_compiler,
    precompiled,
)
from mkdocs_riddlebook._publishing.packages.resolve import Resolver
from mkdocs_riddlebook._site.runtime import archive
from mkdocs_riddlebook._site.sources import imports_in
from riddlebook._inner import STANDARD_LIBRARY

log = logging.getLogger("mkdocs.plugins.riddlebook")


def bundle_packages(build: Build, listed: list[str]) -> list[tuple[str, str]]:
    """Bundle each entry of the `packages` setting. Returns the faulty entries, and why."""
    browser = Browser.of(build.runtime)
    resolver = Resolver(build.sources.root, browser)
    problems = resolver.resolve(listed)
    # A game that imports a faulty entry should not also be told to list it.
    build.shipping.in_browser |= {Path(entry).name.split("-")[0] for entry, _ in problems}
    build.shipping.in_browser |= {entry.lower().replace("-", "_") for entry, _ in problems}

    compiler = None if problems else find_compiler(browser)
    packages = dict(sorted(resolver.packages.items()))
    library = set(build.runtime.python["library"])  # With those only partly in the core.
    uses_library = {name for name, package in packages.items() if _may_import(package, library)}
    for name, package in packages.items():
        needs = resolver.needs(name)
        # Fetching the library on demand would break off the package's import half way.
        first = [STANDARD_LIBRARY] if uses_library & {name, *needs} else []
        zipped = _zip_for_browser(build, package, compiler)
        build.assets.add_bundle(
            _bundle(name), zipped, package.modules, [*first, *map(_bundle, needs)]
        )
        build.shipping.in_browser |= package.modules
        if not (package.installed or package.compiled):  # Those are imported as installed.
            build.package_paths.append(_folder_for_workshop(build, package))
    return problems


def _bundle(name: str) -> str:
    return f"package-{name}"


def _zip_for_browser(build: Build, package: Package, compiler: list[str] | None) -> bytes:
    files, form = package.files, "source"
    if compiler:
        try:
            files, form = precompiled(build, package, compiler), "bytecode"
        except NotCompiled as reason:
            form = f"source, because {reason}"
    zipped = archive(files)
    size = f"{len(zipped) / 1000:,.0f} kB"
    log.info("riddlebook: bundled %s %s (%s) as %s", package.name, package.version, size, form)
    return zipped


def _may_import(package: Package, modules: set[str]) -> bool:
    """Whether importing some part of the package may import one of `modules`."""
    if package.compiled:
        return True
    for path, source in package.files.items():
        if not path.endswith(".py") or {"tests", "__main__.py"} & set(path.split("/")):
            continue
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(source)
        except (SyntaxError, ValueError):
            return True  # It may be written for a newer Python than the build's.
        found = imports_in(tree, "package")
        if any(not each.lazy and each.module.partition(".")[0] in modules for each in found):
            return True
    return False


def _folder_for_workshop(build: Build, package: Package) -> Path:
    name = f"{package.name}-{package.digest}"
    folder = build.cache.folder / name
    if _holds(folder, package):
        return folder
    with suppress(OSError):
        build.cache.prepare()
        shutil.rmtree(folder, ignore_errors=True)
        with TemporaryDirectory(dir=build.cache.folder) as draft:
            _unpack(package, Path(draft, name)).rename(folder)
    if _holds(folder, package):
        return folder
    scratch = mkdtemp()  # The site's folder is read-only, or something is in the way.
    weakref.finalize(build, shutil.rmtree, scratch, ignore_errors=True)
    return _unpack(package, Path(scratch, name))


def _holds(folder: Path, package: Package) -> bool:
    """Whether `folder` has the package's files, undamaged, and no others."""
    with suppress(OSError):
        files = (path for path in folder.rglob("*") if not path.is_dir())
        found = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
        return found == package.files
    return False


def _unpack(package: Package, folder: Path) -> Path:
    for path, content in package.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder
