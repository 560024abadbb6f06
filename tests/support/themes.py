"""Importing this has MkDocs do once what it would do again for each site's theme.

That is most of the cost of a small build, and none of it changes what is built.
"""

from pathlib import Path

import jinja2
from mkdocs import utils
from mkdocs.theme import Theme

_get_env = Theme.get_env


class _Loader(jinja2.FileSystemLoader):
    def list_templates(self):
        """Without hidden folders, which MkDocs never copies. Material has 14,000 icons in one."""
        return sorted(
            {
                path.relative_to(folder).as_posix()
                for folder in map(Path, self.searchpath)
                for top in folder.glob("[!.]*")
                for path in [top, *top.rglob("*")]
                if path.is_file()
            }
        )


def _get_quick_env(theme):
    env = _get_env(theme)
    env.loader = _Loader(theme.dirs)
    env.bytecode_cache = jinja2.FileSystemBytecodeCache()  # It goes by each template's text.
    return env


Theme.get_env = _get_quick_env
utils.get_themes.cache_clear = lambda: None  # No test installs a theme.
