"""A board game's rules, written once, as printed aids and a phone page.

The names in `__all__` are the whole public interface (see docs/commands.md).
"""

from typing import TYPE_CHECKING

__version__ = "2.0.0"
__all__ = ["GameError", "build", "check", "load"]

if TYPE_CHECKING:
    from colt_leaflet.api import GameError, build, check, load


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `colt-leaflet --help` answers at once.
    if name in __all__:
        import colt_leaflet.api as api

        return getattr(api, name)
    raise AttributeError(f"module 'colt_leaflet' has no attribute {name!r}")
