"""What the blocks that play a game share."""

import unicodedata
from html import escape

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.settings import Settings
from mkdocs_riddlebook._site.names import STOCK_GAMES
from riddlebook._inner import suggest


def find_game(build: Build, settings: Settings) -> tuple[str, str]:
    """The game's name and its module. The author's game comes before a stock one."""
    settings.require("name", "hot-cold")
    name = unicodedata.normalize("NFC", settings.text("name") or "")
    stem = name.replace("-", "_").replace(" ", "_")
    paths = [path for path in build.sources.files if path.endswith(".py")]
    own = [path[8:-3] for path in paths if path.startswith("widgets/")]
    with settings.locating("name"):
        if stem in own:
            return name, build.sources.module(stem)
        for other in own:
            if other.replace("-", "_").replace(" ", "_") == stem:
                raise Mistake(f"Python cannot import widgets/{other}.py; rename it to {stem}.py")
        if stem in STOCK_GAMES:
            return name, f"riddlebook.games.{stem}"
        if f"build_scripts/{stem}.py" in paths:
            raise Mistake(f"{stem}.py is in build_scripts/; move the game to widgets/")
        names = [each.replace("_", "-") for each in [*own, *STOCK_GAMES]]
        raise Mistake(f"there is no game `{name}`; {suggest(name, names)}")


def heading(title: str | None) -> str:
    return f'<p class="rb-title">{escape(title)}</p>' if title else ""
