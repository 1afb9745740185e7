"""The browser's data pack, and the app as a static site."""

from anadrome.site.export import write_site

__all__ = ["write_site"]
