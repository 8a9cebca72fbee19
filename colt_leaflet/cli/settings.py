"""A printer's settings, saved so that they need not be typed again."""

import tomllib
from pathlib import Path
from typing import get_args

import typer

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.paper.job import CHOICES


def settings_path() -> Path:
    return Path(typer.get_app_dir("colt-leaflet")) / "printer.toml"


def saved_settings() -> dict[str, str]:
    path = settings_path()
    try:
        saved = tomllib.loads(path.read_text("utf-8-sig"))
        for name, value in saved.items():
            if value not in get_args(CHOICES.get(name)):
                raise ValueError(f"`{name}` cannot be `{value}`")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        hint = "mend the file, or delete it and run `colt-leaflet calibrate --save` again"
        raise Problem(Place(str(path)), "bad-settings", str(error), hint) from None
    return saved


def as_toml(settings: dict[str, str]) -> bytes:
    return "".join(f'{name} = "{value}"\n' for name, value in settings.items()).encode()


def as_flags(settings: dict[str, str]) -> str:
    return " ".join(f"--{name.replace('_', '-')} {value}" for name, value in settings.items())
