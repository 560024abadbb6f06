"""Extra packages for the browser: the plugin's `packages` setting."""

from mkdocs_riddlebook._publishing.packages.bundles import bundle_packages

__all__ = ["bundle_packages"]
