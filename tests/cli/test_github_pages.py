"""`new --github-pages`: the workflow's own commands are run here, as GitHub would run them."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from helpers import PIG, files_in, run, text_of, write

WORKFLOW = ".github/workflows/pages.yml"


@pytest.mark.slow
def test_the_workflow_installs_the_tool_from_the_repository_and_builds_a_shelf(tmp_path):
    game = write(tmp_path / "pig/game.yaml", PIG).parent
    run("translate", game, "fr")
    before = files_in(game)
    assert "Settings" in run("new", game, "--github-pages").stdout
    assert before.items() < files_in(game).items()

    job = yaml.safe_load((game / WORKFLOW).read_text(encoding="utf-8"))["jobs"]["build"]
    steps = {step["name"]: step["run"] for step in job["steps"] if "run" in step}
    runner, tool = tmp_path / "runner", tmp_path / "tool"
    shutil.copytree(game, runner / job["env"]["GAME"])
    environment = {
        **os.environ,
        **job["env"],
        "PATH": os.pathsep.join([f"{tool}/bin", os.path.dirname(sys.executable), os.defpath]),  # noqa: PTH120
        "PYTHONPATH": str(tool),
    }
    install = f"{steps['Install colt-leaflet']} --quiet --no-index --target {tool}"
    # Those that are here already will do: pip still refuses a lock that lacks a pin or a hash.
    libraries = f"{steps['Install its libraries']} --quiet --no-index --dry-run"
    for script in (libraries, install, steps["Build"]):
        subprocess.run(["bash", "-ec", script], cwd=runner, env=environment, check=True)

    assert (tool / "bin/colt-leaflet").is_file() and list(tool.glob("*/__pycache__/*.jinja"))
    lock = (game / ".github/colt_leaflet.lock").read_text(encoding="utf-8")
    assert "fontpkg-arvo==" in lock and "pytest" not in lock
    site = runner / job["steps"][-1]["with"]["path"]
    assert "bank 100 points" in text_of(site / "pig/leaflet-letter-fr.pdf")
    shelf = (site / "index.html").read_text(encoding="utf-8")
    for name in (
        "pig/index-fr.html",
        "pig/booklet-a4-short-edge.pdf",
        "calibrate-booklet-letter.pdf",
    ):
        assert f'href="./{name}"' in shelf


def test_a_new_game_gets_it_too_and_nothing_is_overwritten(tmp_path):
    game = tmp_path / "My $(game): ${{ x }}"
    assert run("new", game, "--github-pages").returncode == 0
    assert run("check", game, "--quick").returncode == 0
    job = yaml.safe_load((game / WORKFLOW).read_text(encoding="utf-8"))["jobs"]["build"]
    assert job["env"] == {"GAME": "games/my-game-x"}
    write(game / WORKFLOW, "mine")
    before = files_in(game)
    result = run("new", game, "--github-pages")
    assert result.returncode == 1 and "pages.yml: error[cannot-write]" in result.stderr
    assert files_in(game) == before
