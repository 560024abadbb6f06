"""The site that a command is run in."""

from pathlib import Path

from mkdocs_riddlebook._mistakes import Mistake


def settings_file(root: Path) -> Path:
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if (root / name).is_file():
            return root / name
    raise Mistake(f"there is no mkdocs.yml in {root}; run this in your site's folder")
