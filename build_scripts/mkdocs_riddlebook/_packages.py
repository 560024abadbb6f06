"""Extra packages for the browser."""

from mkdocs_riddlebook._build import Build


def bundle_packages(build: Build, listed: list[str]) -> list[tuple[str, str]]:
    """Bundle each entry of the `packages` setting. Returns the faulty entries, and why."""
    return [(entry, "extra packages are not supported yet; remove it") for entry in listed]
