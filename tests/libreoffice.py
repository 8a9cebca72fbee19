"""LibreOffice as an oracle that we did not write: it saves files, and says what they show."""

import os
import shutil
import subprocess

import pytest

SOFFICE = shutil.which("soffice")


def converted(paths, kind, folder):
    """Saves each file in `folder` as `kind`, such as `ods` or `txt:Text`, and gives their paths."""
    if not SOFFICE:
        message = "There is no LibreOffice: `apt install libreoffice-calc libreoffice-writer`."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    profile = f"-env:UserInstallation={(folder / '.profile').as_uri()}"  # so that runs can overlap
    command = [SOFFICE, profile, "--headless", "--convert-to", kind, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=600)
    return [folder / f"{path.stem}.{kind.partition(':')[0]}" for path in paths]
