"""A build that would write nothing new is not done again, and one that might is."""

import os
import shutil
from pathlib import Path

import pytest

import colt_leaflet
from colt_leaflet.document.assets.packaged import built_in

from helpers import PIG, ROOT, edit, files_in, run, text_of, write

SKIPPED = "Nothing has changed since pig was last built."
SHEET = ("--layout", "sheet")


@pytest.fixture
def pig(tmp_path):
    return write(tmp_path / "pig/game.yaml", PIG).parent


def is_skipped(pig, *flags, **environment):
    result = run("build", "pig", *SHEET, *flags, cwd=pig.parent, **environment)
    assert result.returncode == 0, result.stderr
    return SKIPPED in result.stderr


@pytest.mark.slow
def test_the_same_build_again_says_the_same_and_loads_nothing_heavy(tmp_path):
    write(tmp_path / "pig.yaml", PIG + "    faq: [{q: Why?, a: You need 100 points.}]\n")
    (tmp_path / "pig.yaml").write_bytes((tmp_path / "pig.yaml").read_bytes() + b"# caf\xe9\n")
    first = run("build", "pig.yaml", *SHEET, cwd=tmp_path)
    written = {path: path.stat().st_mtime_ns for path in (tmp_path / "build").rglob("*")}
    again = run("build", "pig.yaml", *SHEET, cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1")
    said = [line for line in again.stderr.splitlines() if not line.startswith("import time:")]
    warned = [line for line in first.stderr.splitlines() if not line.endswith("…")]
    assert "warning[encoding]" in first.stderr and said == [*warned, SKIPPED]
    assert (again.returncode, again.stdout) == (0, first.stdout)
    assert {path: path.stat().st_mtime_ns for path in written} == written
    assert not any(name in again.stderr for name in ("weasyprint", "pikepdf", "jinja2"))
    assert run("build", "pig.yaml", *SHEET, "--strict", cwd=tmp_path).returncode == 1


@pytest.mark.slow
def test_any_change_to_the_game_or_the_flags_is_built(pig):
    assert not is_skipped(pig)
    before = (pig / "game.yaml").stat()
    edit(pig / "game.yaml", "100", "250")
    os.utime(pig / "game.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not is_skipped(pig)
    assert "250 points" in text_of(pig.parent / "build/pig/leaflet-sheet.pdf")
    write(pig / "style.css", "p { color: navy }")
    assert not is_skipped(pig)
    assert not is_skipped(pig, "--ink", "low")
    write(pig.parent / "settings/colt-leaflet/printer.toml", 'paper = "letter"')
    saved = dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA"), str(pig.parent / "settings"))
    assert not is_skipped(pig, "--ink", "low", **saved)
    (pig / "game.yaml").touch()
    write(pig.parent / "notes.txt", "Beside the game, and none of its business.")
    assert is_skipped(pig, "--ink", "low", **saved)


@pytest.mark.slow
def test_a_missing_or_altered_output_is_noticed(pig):
    is_skipped(pig)
    whole = files_in(out := pig.parent / "build")
    for name in ("pig/leaflet-sheet.pdf", "index.html"):
        (out / name).unlink()
        assert not is_skipped(pig) and files_in(out) == whole
    edit(out / "pig/index.html", "100", "999")
    result = run("build", "pig", *SHEET, cwd=pig.parent)
    assert result.returncode == 1 and "has been changed since it was built" in result.stderr


@pytest.mark.slow
def test_the_shelf_stays_true_of_other_games_and_editions(pig):
    write(pig.parent / "hog.yaml", PIG.replace("Pig", "Hog"))
    short = write(pig / "variants/short.yaml", "name: Short\nchange: {target: 50}\n")
    run("build", "pig", "hog.yaml", *SHEET, cwd=pig.parent)
    assert is_skipped(pig)
    shutil.rmtree(pig.parent / "build/hog")
    assert not is_skipped(pig)
    assert "Hog" not in (pig.parent / "build/index.html").read_text("utf-8")
    write(pig / "variants/long.yaml", "name: Long\nchange: {target: 200}\n")
    is_skipped(pig, "--variant", "short")
    is_skipped(pig, "--variant", "long")
    edit(short, "50", "40")  # which the long game never reads
    assert not is_skipped(pig, "--variant", "long")


@pytest.mark.slow
def test_what_other_builds_and_hands_did_in_the_folder_is_noticed(pig):
    out = pig.parent / "build"
    colt_leaflet.build(pig, out, layout="zine")
    is_skipped(pig)
    colt_leaflet.build(pig, out, layout="sheet", margin=20)  # the same names, and no receipt
    assert not is_skipped(pig)
    (out / "pig/zine-a4-short-edge.pdf").unlink()
    colt_leaflet.build(write(pig.parent / "hog.yaml", PIG), out, layout="sheet")
    assert not is_skipped(pig)
    assert "zine-a4-short-edge.pdf" not in (out / "pig/index.html").read_text("utf-8")
    assert run("calibrate", cwd=pig.parent).returncode == 0
    assert is_skipped(pig)
    (out / "calibrate-booklet-a4.pdf").unlink()
    assert not is_skipped(pig)
    assert "calibrate-booklet" not in (out / "index.html").read_text("utf-8")
    (out / "shelf-worker.js").unlink()
    assert not is_skipped(pig)


@pytest.mark.slow
def test_no_path_and_no_warning_is_left_in_the_folder(pig):
    (pig / "game.yaml").write_bytes(PIG.encode() + b"# a secret caf\xe9\n")
    result = run("build", pig, *SHEET, "--out", out := pig.parent / "out")
    assert "warning[encoding]" in result.stderr
    kept = b"".join(files_in(out).values())
    assert not any(text.encode() in kept for text in (pig.parent.name, str(ROOT), "a secret"))


@pytest.mark.slow
def test_a_change_to_the_tool_or_the_computers_fonts_is_built(pig, tmp_path):
    for name in ("colt_leaflet", "templates"):
        shutil.copytree(ROOT / name, tmp_path / "tool" / name)
    own = {"PYTHONPATH": str(tmp_path / "tool"), "XDG_DATA_HOME": str(tmp_path / "data")}
    assert [is_skipped(pig, **own), is_skipped(pig, **own)] == [False, True]
    edit(tmp_path / "tool/templates/web/page.html", "<title>", "<title>New ")
    assert not is_skipped(pig, **own)
    assert "<title>New " in (tmp_path / "build/pig/index.html").read_text("utf-8")
    (tmp_path / "data/fonts").mkdir(parents=True)
    shutil.copy(built_in("", "arvo")[0].path, tmp_path / "data/fonts")
    assert not is_skipped(pig, **own)


@pytest.mark.slow
def test_a_damaged_or_unwritable_cache_costs_only_time(pig, tmp_path):
    cache = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    is_skipped(pig, **cache)
    (receipt,) = Path(cache["XDG_CACHE_HOME"], "colt-leaflet").rglob("*.json")
    receipt.write_bytes(receipt.read_bytes()[:200])
    assert not is_skipped(pig, **cache)
    assert not is_skipped(pig, XDG_CACHE_HOME=str(pig / "game.yaml"))
