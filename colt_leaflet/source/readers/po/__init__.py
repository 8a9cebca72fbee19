"""Gettext PO files: read with their places, and brought up to date."""

from colt_leaflet.source.readers.po.catalogue import Translated, read_catalogue, same_words
from colt_leaflet.source.readers.po.update import Original, updated_catalogue

__all__ = ["Original", "Translated", "read_catalogue", "same_words", "updated_catalogue"]
