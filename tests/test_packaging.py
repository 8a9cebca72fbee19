"""The package works away from the checkout."""

import os
import re
import signal
import subprocess
import sys
import tomllib
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement

from colt_leaflet.resources import CONTENT, LOCK, TEMPLATES

from helpers import ROOT, files_in, text_of, write

DUEL = """\
    ---
    facts: {hits: 3}
    theme: {look: gaslight}
    rules:
      attack: {icon: "mdi:sword-cross"}
    ---
    # Duel
    ## Attack
    Score {{ hits }} hits ♠.
    """
SHIPPED = [
    "colt_leaflet",
    "content",
    "templates",
    "LICENSE",
    "README.md",
    "pyproject.toml",
    "requirements.lock",
    ".gitignore",
]
# In order, each with some of what it prints.
COMMANDS = {
    "new pig --github-pages": "Started a game",
    "check pig --quick": "no problems",
    "build duel.md --layout sheet --strict --bleed 3 --png": "print shop",
    "diff duel.md --variant long --layout sheet": "5",
    "translate duel.md fr": "fr.po",
    "simulate colt-express --players 3 --games 1": "3 players",
    "calibrate": "build",
    "icons sword": "mdi:sword",
    "schema": '"title"',
}
SERVERS = (
    "serve duel.md --layout sheet --port 0",
    "share --host 127.0.0.1 --port 0",
    "studio duel.md --no-open --port 0",
)


PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def installed(source, site):
    subprocess.run(
        [*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source], check=True
    )
    return files_in(site / "colt_leaflet")


@pytest.fixture
def start(tmp_path):
    """Starts the command that a git URL installs, which a wheel's is the same as."""
    site, repository = tmp_path / "site", tmp_path / "repository"
    subprocess.run(["git", "init", "--quiet", repository], check=True)
    git = ["git", "-C", repository, f"--work-tree={ROOT}", "-c", "commit.gpgsign=false"]
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run([*git, "add", "--", *(ROOT / name for name in SHIPPED)], check=True)
    subprocess.run([*git, *who, "commit", "--quiet", "--message", "Ship"], check=True)
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert installed(f"git+{repository.as_uri()}", site) == installed(wheel, tmp_path / "other")
    own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "HOME"), str(tmp_path))
    options = {"cwd": tmp_path, "env": {**os.environ, **own, "PYTHONPATH": str(site)}}
    script = "from colt_leaflet.resources import TEMPLATES; print(TEMPLATES)"
    where = subprocess.check_output([sys.executable, "-c", script], text=True, **options)
    assert where.startswith(str(site))
    return lambda line: subprocess.Popen(
        [site / "bin/colt-leaflet", *line.split()],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        **options,
    )


def test_an_editable_install_reads_the_checkouts_own_files():
    assert (CONTENT.parent, TEMPLATES.parent) == (ROOT.resolve(),) * 2


def test_every_dependency_is_locked_by_hash_at_a_version_that_will_do():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    text = LOCK.read_text(encoding="utf-8")
    to_run, _ = text.split("# Only for working")
    for part, wanted in (
        (to_run, project["dependencies"]),
        (text, project["optional-dependencies"]["dev"]),
    ):
        for one in map(Requirement, wanted):
            versions = re.findall(rf"(?m)^{one.name}==(\S+)", part)
            assert versions and all(map(one.specifier.contains, versions)), one
    assert not re.search(r"(?m)^\w.*$(?!\n +--hash=sha256:\w{64})", text)


@pytest.mark.slow
def test_every_command_works_from_a_wheel_and_from_a_git_url(tmp_path, start):
    write(tmp_path / "duel.md", DUEL)
    write(tmp_path / "variants/long.yaml", "name: Long\nchange: {hits: 5}\n")
    listed = re.findall(r"(?m)^  (\w+)  ", start("--help").communicate()[0])
    assert sorted(listed) == sorted(line.split()[0] for line in (*COMMANDS, *SERVERS))
    for line, words in COMMANDS.items():
        command = start(line)
        assert (words in command.communicate()[0], command.returncode) == (True, 0), line
    assert "Score 3 hits" in text_of(tmp_path / "build/duel/leaflet-sheet.pdf")
    for line in SERVERS:
        with start(line) as server:
            try:
                found = (re.search(r"http://127\.0\.0\.1:\S+", said) for said in server.stdout)
                with build_opener(ProxyHandler({})).open(next(filter(None, found))[0]) as page:
                    assert b"<html" in page.read(), line
            finally:
                server.send_signal(signal.SIGINT)
                server.communicate()
