"""Follows the listed packages' dependencies, as they would be in the browser."""

from collections.abc import Iterator
from difflib import get_close_matches
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._publishing.packages.browser import Browser
from mkdocs_riddlebook._publishing.packages.package import (
    Package,
    installed_version,
    read_installed,
    read_wheel,
)
from mkdocs_riddlebook._site.sources import FOLDERS

_OURSELVES = "mkdocs-riddlebook"
_RESERVED = {"riddlebook", "mkdocs_riddlebook", *FOLDERS}


class Resolver:
    def __init__(self, root: Path, browser: Browser) -> None:
        self.packages: dict[str, Package] = {}
        self._root, self._browser = root, browser
        self._wheels: dict[str, Package] = {}
        self._dependencies: dict[str, set[str]] = {}
        self._followed: set[tuple[str, str]] = set()

    def resolve(self, listed: list[str]) -> list[tuple[str, str]]:
        """Fill `packages`. Returns the faulty entries, and why."""
        problems = []
        wanted = {}
        # A wheel stands in for an installed package wherever it is listed, so read all first.
        for entry in dict.fromkeys(listed):
            try:
                wanted[entry] = self._read_entry(entry)
            except Mistake as mistake:
                problems.append((entry, str(mistake)))
        for entry, requirement in wanted.items():
            try:
                self._add(requirement, None)
            except Mistake as mistake:
                problems.append((entry, str(mistake)))
        return problems

    def needs(self, name: str) -> list[str]:
        """All that must be in place before `name` is imported, dependencies first."""
        seen, order = {name}, []

        def visit(package: Package) -> None:
            # Packages that share a namespace, such as `zope`, are found by one name.
            sharing = {p.name for p in self.packages.values() if p.modules & package.modules}
            for other in sorted(self._dependencies[package.name] | sharing):
                if other not in seen:
                    seen.add(other)
                    visit(self.packages[other])
                    order.append(other)

        visit(self.packages[name])
        return order

    def _read_entry(self, entry: str) -> Requirement:
        if entry.endswith(".whl") and "://" not in entry:
            wheel = read_wheel(self._root, entry, self._browser)
            if self._wheels.setdefault(wheel.name, wheel) is not wheel:
                raise Mistake(f"two wheels of `{wheel.name}` are listed; keep one")
            return Requirement(wheel.name)
        try:
            requirement = Requirement(entry)
        except InvalidRequirement:
            requirement = None
        if not requirement or requirement.url or requirement.marker:
            raise Mistake(
                f"`{entry}` is neither a package's name nor a .whl file in this site; the build "
                "downloads nothing, so install the package and list its name"
            )
        if canonicalize_name(requirement.name) in (_OURSELVES, "riddlebook"):
            raise Mistake(f"`{entry}` is always in the browser; remove it from `packages`")
        return requirement

    def _add(self, requirement: Requirement, parent: Package | None) -> Package:
        name = canonicalize_name(requirement.name)
        try:
            package = self.packages.get(name) or self._find(name)
            if not requirement.specifier.contains(package.version, prereleases=True):
                raise Mistake(
                    f"`{name}` is at {package.version}, not {requirement.specifier}; "
                    "install or list a version that fits"
                )
        except Mistake as mistake:
            if not parent:
                raise
            raise Mistake(f"`{parent.name}` needs `{name}`, but {mistake}") from None
        self.packages[name] = package
        dependencies = self._dependencies.setdefault(name, set())
        for extra in ["", *sorted(requirement.extras)]:
            if (name, extra) not in self._followed:
                self._followed.add((name, extra))
                for needed in self._requirements(package, extra):
                    dependencies.add(self._add(needed, package).name)
        return package

    def _find(self, name: str) -> Package:
        installed = installed_version(name)
        if name not in self._wheels and not installed:
            raise Mistake(f"`{name}` is not installed; {_how_to_install(name)}")
        package = self._wheels.get(name) or read_installed(name, self._browser)
        if package.compiled and not installed:
            raise Mistake(
                f"the wheel of `{name}` runs only in a browser, and the build plays each game "
                f"here; run `pip install {name}` as well"
            )
        if clash := package.modules & _RESERVED:
            raise Mistake(f"`{name}` has a module `{min(clash)}`, as the site does; do without it")
        pythons = package.metadata["Requires-Python"] or ""
        try:
            fits = SpecifierSet(pythons).contains(self._browser.full_python)
        except InvalidSpecifier:
            fits = True  # As pip judges it.
        if not fits:
            raise Mistake(
                f"`{name}` {package.version} is for Python {pythons}, and the browser has "
                f"{self._browser.full_python}; use another version of it"
            )
        return package

    def _requirements(self, package: Package, extra: str) -> Iterator[Requirement]:
        for line in package.metadata.get_all("Requires-Dist", []):
            try:
                needed = Requirement(line)
                applies = not needed.marker or needed.marker.evaluate(self._browser.markers(extra))
            except ValueError:
                raise Mistake(
                    f"`{package.name}` has a dependency that cannot be read, `{line}`; "
                    "use another version of it"
                ) from None
            if applies and canonicalize_name(needed.name) != _OURSELVES:
                yield needed


def _how_to_install(name: str) -> str:
    if providers := metadata.packages_distributions().get(name.replace("-", "_")):
        return f"that module comes from `{providers[0]}`, so list that name"
    known = [each.name for each in metadata.distributions() if each.name]
    install = f"run `pip install {name}`, or list a wheel of it"
    near = get_close_matches(name, known, n=1, cutoff=0.85)
    return f"did you mean `{near[0]}`? If not, {install}" if near else install
