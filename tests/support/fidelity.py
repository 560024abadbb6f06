"""Compares a built page's slice with the whole of Pyodide. The benchmark uses it too."""

import gzip
import io
import json
import re
import zipfile
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs_riddlebook._site.runtime import Runtime, archive

from .node import bundle, node

ROOT_OF_A_GAME = re.compile(r'<div [^>]*data-widget="[^>]*>')
PLAY = """
const { readFileSync } = require("node:fs");
const [instance, files, requests] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(files.map((file) => {
  const handle = require(instance).instantiate(new WebAssembly.Module(readFileSync(file)));
  const replies = [];
  try {
    for (const request of requests) replies.push(handle(request));
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  }
  return replies;
})));
"""


def replies_of(slices, requests, folder):
    """Each unpacked slice's replies, up to its first miss."""
    files = [folder / f"{number}.wasm" for number in range(len(slices))]
    for file, content in zip(files, slices, strict=True):
        file.write_bytes(content)
    job = [bundle("src/python/slice/instance.ts", folder), files, requests]
    stdin = json.dumps(job, default=str)
    return json.loads(node("--input-type=commonjs", "--eval", PLAY, stdin=stdin))


def games_on(html):
    """Each widget's setup, with its `slice` or `None`."""

    def attribute(name, root):
        found = re.search(f' {name}="([^"]*)"', root)
        return found and json.loads(unescape(found[1]))

    return [
        {**attribute("data-setup", root), "slice": attribute("data-slice", root)}
        for root in ROOT_OF_A_GAME.findall(html)
    ]


def compare(site, page, visits, authors_visits=None):
    """For each game, its `visits`, those that `missed`, its `replies` and the `different` ones.

    An author's game may get `authors_visits` instead. No visit has a seed that the build has used.
    """
    assets = site / "assets" / "riddlebook"
    games = [game for game in games_on((site / page).read_text("utf-8")) if game["slice"]]
    packages = [name for name in games[0]["slice"]["bundles"] if name != "library"]
    zips = [assets / game["code"]["file"] for game in games if game["code"]]
    zips += [path for name in packages for path in assets.glob(f"{name}.*.zip")]
    script = next(assets.glob("host.*.js")).read_text("utf-8")
    strings, language = (
        json.JSONDecoder().raw_decode(script.rpartition(f'"{name}":')[2])[0]
        for name in ("overrides", "language")
    )
    # The site's own copy of the package has its words, and lacks only what makes the visits.
    published = gzip.decompress(next(assets.glob("riddlebook.*.zip.gz")).read_bytes())
    with zipfile.ZipFile(io.BytesIO(published)) as zipped:
        files = {name: zipped.read(name) for name in zipped.namelist()}
    with TemporaryDirectory() as folder:
        package = Path(folder, "riddlebook.zip")
        package.write_bytes(archive(Runtime().riddlebook(for_build=True) | files))
        job = {
            "instance": bundle("src/python/slice/instance.ts", Path(folder)),
            "slice": assets / games[0]["slice"]["file"],
            "riddlebook": package,
            "zips": zips,
            "widgets": [[game["game"], game["options"], None, "maths" in game] for game in games],
            "visits": visits,
            "authorsVisits": authors_visits or visits,
            "setup": {"strings": strings, "language": language},
        }
        script = Path(__file__).with_suffix(".mjs")
        return json.loads(node(script, stdin=json.dumps(job, default=str)))
