"""The tool's own words on the page, in English. A pair is a singular and a plural, chosen by `n`."""

from collections.abc import Mapping
from typing import TypeAlias

Words: TypeAlias = Mapping[str, str | tuple[str, str]]

WORDS: Words = {
    # Everywhere
    "yes": "yes",
    "no": "no",
    "none": "none",
    "pair": "{key}: {value}",
    "players": ("{count} player", "{count} players"),
    "player": "Player {n}",
    "actions": "Actions",
    "characters": "Characters",
    "example": "Example",
    "variant": "Variant: {name}",
    "changed": "changed",
    "version": "Version {version}",
    "unofficial": "An unofficial player aid.",
    # On paper
    "player-aid": "Player aid",
    "contents": "Inside",
    "continued": "continued",
    "notes": "Notes",
    "page": "p.\xa0{page}",
    "you-are": "You are",
    "scan": "QR code for {url}",
}
