"""Small packages to bundle, and what a built site made of them."""

import io
import zipfile
from textwrap import dedent

from mkdocs_riddlebook._site.runtime import archive


def package_files(name, files, version="1.0", metadata=()):
    info = f"{name.replace('-', '_').replace('.', '_')}-{version}.dist-info"
    header = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", *metadata]
    files = {**files, f"{info}/METADATA": "\n".join(header), f"{info}/licenses/LICENSE": "Free."}
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in files)
    return {
        path: dedent(content).encode() if isinstance(content, str) else content
        for path, content in files.items()
    }


def wheel(name, files, version="1.0", metadata=(), tag="py3-none-any"):
    """A wheel as `write_site` takes it: its path in the site, and its bytes."""
    path = f"wheels/{name.replace('-', '_')}-{version}-{tag}.whl"
    return {path: archive(package_files(name, files, version, metadata))}


def game_that_says(imports, expression):
    """A site whose one game, `probe`, announces `expression` once "Ask" is pressed."""
    game = f"""
        {imports}
        from riddlebook import View, parts

        def start(options, deal):
            return "Ready."

        def update(state, move):
            return str({expression})

        def view(state, draft):
            return View(state, controls=parts.button("Ask", "ask"), outcome=None)
    """
    return {"widgets/probe.py": game, "index.md": "```widget\nname: probe\n```\n"}


def bundles(built):
    """The files of each bundled package, by its name."""
    assert built.ok, built.log
    found = {}
    for path in (built.site / "assets/riddlebook").glob("package-*.zip"):
        with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as zipped:
            name = path.name.removeprefix("package-").partition(".")[0]
            found[name] = {each: zipped.read(each) for each in zipped.namelist()}
    return found
