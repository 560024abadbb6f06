"""Material fails on a language that it has no file for, such as `fr-CA`, so it is lent one."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from mkdocs_riddlebook._mistakes import line_of_key
from mkdocs_riddlebook._site.languages.cldr import direction_of
from mkdocs_riddlebook._site.languages.tags import TAG, lineage

_FOLDER = "partials/languages"
_TEMPLATE = """{%% import "partials/languages/%s.html" as nearest %%}
{%% macro t(key) %%}{{ %r.get(key) or nearest.t(key) }}{%% endmacro %%}"""


def lend_languages(config: MkDocsConfig, others: Iterable[str]) -> None:
    """For the theme's language, and the `others` that it will be given later."""
    theme = config.theme
    held = {file.stem for folder in theme.dirs for file in Path(folder, _FOLDER).glob("*.html")}
    if "en" not in held or "language" not in theme:
        return
    by_lower = {name.lower(): name for name in held}
    for tag in sorted({str(theme["language"]), *others} - held):
        if not TAG.fullmatch(tag):
            raise PluginError(_refusal(Path(config.config_file_path or "mkdocs.yml"), tag))
        nearest = next((by_lower[x] for x in reversed(lineage(tag)) if x in by_lower), "en")
        theme.dirs.append(_folder_for(tag, nearest).name)


@cache  # Which also keeps the folder until Python ends.
def _folder_for(tag: str, nearest: str) -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="riddlebook-")
    file = Path(folder.name, _FOLDER, f"{tag}.html")
    file.parent.mkdir(parents=True)
    own = {"language": tag.replace("_", "-"), "direction": direction_of(tag)}
    file.write_text(_TEMPLATE % (nearest, own), "utf-8")
    return folder


def _refusal(file: Path, tag: str) -> str:
    line = line_of_key(file.read_text("utf-8", "replace") if file.is_file() else "", "language")
    fault = f"`{tag}` is no language's tag; give one such as `fr`, `pl` or `pt-BR`"
    if tag == "False":
        fault = "YAML reads a bare `no` as false; for Norwegian, write `nb` or `nn`"
    return f"{file.name}:{line}: {fault}"
