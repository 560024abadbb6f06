"""Turns a site's Markdown into HTML as a build does, with no theme, no search and no site."""

from dataclasses import dataclass, field
from unittest.mock import patch

from mkdocs.config import load_config
from mkdocs.exceptions import BuildError
from mkdocs.structure.files import get_files
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page

from support.sites import Logged, logged, write_site


@dataclass
class Rendered(Logged):
    pages: dict = field(default_factory=dict)

    def article(self, page="index.html"):
        """`page` is the file that a build would write."""
        assert self.ok, self.log
        return self.pages[page].content


def render_files(root, files, plugin=None, **config):
    """Takes what `write_site` does."""
    config = {"plugins": [{"riddlebook": {"slices": False, **(plugin or {})}}], **config}
    return render_site(write_site(root, files, **config))


def render_site(root):
    pages, ok = {}, True
    # Packing the host's assets would take as long as all the rest.
    with logged() as lines, patch("mkdocs_riddlebook._publishing.versions.Host"):
        config = load_config(str(root / "mkdocs.yml"))
        try:
            pages = _run_events(config)
        except BuildError as error:
            lines.append(str(error))
            ok = False
        finally:
            config.plugins.on_shutdown()
    return Rendered(root, ok, "\n".join(lines), pages)


def _run_events(config):
    """Those of `mkdocs.commands.build.build` that a page's content passes through."""
    plugins = config.plugins
    config = plugins.on_config(config)
    files = plugins.on_files(get_files(config), config=config)
    nav = plugins.on_nav(get_navigation(files, config), config=config, files=files)
    pages = [file.page or Page(None, file, config) for file in files.documentation_pages()]
    for page in pages:
        where = {"page": page, "config": config, "files": files}
        page.read_source(config)
        page.markdown = plugins.on_page_markdown(page.markdown, **where)
        page.render(config, files)
        page.content = plugins.on_page_content(page.content, **where)
    plugins.on_env(config.theme.get_env(), config=config, files=files)
    for page in pages:
        plugins.on_page_context({}, page=page, config=config, nav=nav)
    return {page.file.dest_uri: page for page in pages}
