"""Runs fontconfig's programs, which know this computer's fonts."""

import locale
import os
import shutil
import subprocess

# Where Pango's installers leave fontconfig's programs, which may not be on PATH.
_ALSO_IN = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    r"C:\msys64\ucrt64\bin",
    r"C:\msys64\mingw64\bin",
)


def ask_fontconfig(program: str, *arguments: str) -> list[str]:
    """The lines that it prints; none, if it is not installed."""
    folders = os.pathsep.join([*os.get_exec_path(), *_ALSO_IN])
    if not (path := shutil.which(program, path=folders)):
        return []
    answer = subprocess.run([path, *arguments], capture_output=True, check=False)
    return ["\t".join(map(_decoded, line.split(b"\t"))) for line in answer.stdout.splitlines()]


def _decoded(field: bytes) -> str:
    """On Windows a font's name is in UTF-8, but its path may be in the computer's code page."""
    try:
        return os.fsdecode(field)
    except UnicodeDecodeError:
        return field.decode(locale.getencoding(), "replace")
