"""A build never replaces a file that a build did not write."""

import json
import shutil
import signal
import subprocess
import sys

import pytest
from PIL import Image

import colt_leaflet

from helpers import PIG, edit, files_in, run, text_of, write

OUTPUTS = [
    "index.html",
    "pig/index.html",
    "pig/cover.png",
    "pig/leaflet.pdf",
    "pig/booklet-a4-short-edge.pdf",
    "pig/how-to-print-booklet-a4-short-edge.html",
]


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    folder = tmp_path_factory.mktemp("earlier")
    write(folder / "pig/variants/fast.yaml", "name: Fast\n")
    game = write(folder / "pig/game.yaml", PIG).parent
    colt_leaflet.build(game, folder / "out", variants="fast")
    colt_leaflet.build(game, folder / "out")
    return folder


@pytest.fixture
def game(earlier, tmp_path):
    """It has been built into `out`, and its target then lowered to 50."""
    shutil.copytree(earlier, tmp_path, dirs_exist_ok=True)
    edit(tmp_path / "pig/game.yaml", "100", "50")
    return tmp_path / "pig"


@pytest.fixture
def out(game):
    return game.parent / "out"


def refusals(game, out):
    """The reason for each file that stops a build, which must leave all as it was."""
    before = files_in(out)
    with pytest.raises(colt_leaflet.GameError) as raised:
        colt_leaflet.build(game, out)
    assert files_in(out) == before
    found = raised.value.diagnostics
    assert all(one.code == "cannot-write" and "--out" in one.hint for one in found)
    return {one.file.removeprefix(f"{out}/"): one.message.partition(",")[0] for one in found}


def with_only(record, *keys):
    found = json.loads(record.read_bytes())
    record.write_text(json.dumps({key: found[key] for key in keys}))


def test_somebody_elses_files_are_each_named_and_kept(tmp_path):
    for name in OUTPUTS:
        write(tmp_path / "site" / name, "mine")
    found = refusals(write(tmp_path / "pig.yaml", PIG), tmp_path / "site")
    assert found == dict.fromkeys(OUTPUTS, "there is no record that a build wrote this file")


def test_an_output_that_was_changed_is_kept_until_it_is_moved(game, out):
    for name in OUTPUTS:
        with (out / name).open("ab") as file:
            file.write(b"\n% my note\n")
    changed = "this file has been changed since it was built"
    assert refusals(game, out) == dict.fromkeys(OUTPUTS, changed)
    for name in OUTPUTS:
        (out / name).unlink()
    colt_leaflet.build(game, out)
    assert "bank 50 points" in text_of(out / "pig/leaflet.pdf")


def test_an_edited_page_of_another_edition_is_neither_relinked_nor_adopted(game, out):
    edit(out / "pig/index-fast.html", "<title>", "<title>Our ")
    mine = (out / "pig/index-fast.html").read_bytes()
    colt_leaflet.build(game, out)
    assert (out / "pig/index-fast.html").read_bytes() == mine
    with pytest.raises(colt_leaflet.GameError, match=r"index-fast\.html.*has been changed"):
        colt_leaflet.build(game, out, variants="fast")


@pytest.mark.parametrize("is_built", [False, True], ids=["the author's", "an earlier output"])
def test_a_picture_that_the_game_reads_is_never_replaced(tmp_path, is_built):
    game = write(tmp_path / "pig/game.yaml", PIG).parent
    if is_built:
        colt_leaflet.build(game, tmp_path)
    else:
        Image.new("RGB", (300, 200), "teal").save(game / "cover.png")
    write(game / "game.yaml", PIG + "theme:\n  cover: cover.png\n")
    assert refusals(game, tmp_path) == {"pig/cover.png": "the game reads this file"}


def test_a_link_or_a_folder_is_not_replaced(game, out):
    (out / "pig/leaflet.pdf").unlink()
    (out / "pig/leaflet.pdf").symlink_to("nowhere")
    (out / "pig/cover.png").unlink()
    (out / "pig/cover.png").mkdir()
    found = refusals(game, out)
    assert found == {"pig/leaflet.pdf": "this is a link", "pig/cover.png": "this is a folder"}


def test_a_checkout_with_windows_line_endings_is_no_edit(game, out):
    for page in out.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    colt_leaflet.build(game, out)
    assert "bank 50 points" in text_of(out / "pig/leaflet.pdf")


def test_with_the_record_damaged_an_unchanged_output_is_still_known(game, out):
    edit(game / "game.yaml", "50", "100")
    for name in (".shelf.json", "pig/.shelf.json"):
        write(out / name, "<<<<<<< ours")
    assert set(refusals(game, out)) == {"pig/index.html"}  # its links would be different


def test_a_record_without_digests_vouches_for_nothing(game, out):
    (out / ".shelf.json").unlink()
    with_only(out / "pig/.shelf.json", "editions")
    found = refusals(game, out)
    assert found.keys() >= {"pig/index.html", "pig/leaflet.pdf", "pig/booklet-a4-short-edge.pdf"}
    assert set(found.values()) == {"there is no record that a build wrote this file"}


def test_a_record_without_an_owner_takes_only_a_game_of_its_title(game, out):
    with_only(out / "pig/.shelf.json", "editions", "written", "rules", "outdated", "withdrawn")
    other = write(game.parent / "other/pig.md", BETA)
    assert refusals(other, out) == {"pig": "this folder holds the outputs of another game"}
    colt_leaflet.build(game, out)
    assert "bank 50 points" in text_of(out / "pig/leaflet.pdf")
    assert "(older rules)" in (out / "pig/index-fast.html").read_text(encoding="utf-8")


def test_a_record_cannot_lead_a_build_out_of_its_folder(game, out):
    page = (out / "pig/index-fast.html").rename(game.parent / "index-fast.html")
    record, before = out / "pig/.shelf.json", page.read_bytes()
    record.write_bytes(record.read_bytes().replace(b'"index-fast.', b'"../../index-fast.'))
    assert refusals(game, out) and page.read_bytes() == before


@pytest.mark.slow
def test_a_build_killed_among_its_replacements_does_not_stop_the_next(game, out):
    names = files_in(out).keys()
    script = """
import os, signal, sys
from colt_leaflet.cli import main
def watch(event, details):
    if event == "os.rename" and str(details[1]).endswith("how-to-print-booklet-a4-short-edge.html"):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(watch)
main()
"""
    command = [sys.executable, "-c", script, "build", game, "--out", out]
    assert subprocess.run(command, check=False).returncode == -signal.SIGKILL
    assert "bank 50 points" in text_of(out / "pig/leaflet.pdf")
    assert "bank 100 points" in (out / "pig/index.html").read_text(encoding="utf-8")
    edit(game / "game.yaml", "50", "75")
    colt_leaflet.build(game, out)
    assert "bank 75 points" in text_of(out / "pig/leaflet.pdf")
    assert files_in(out).keys() == names


def test_calibrate_replaces_only_its_own_test_sheet(earlier, tmp_path):
    sheet = tmp_path / "calibrate-booklet-a4.pdf"
    mine = shutil.copy(earlier / "out/pig/leaflet.pdf", sheet).read_bytes()
    result = run("calibrate", "--out", tmp_path)
    assert result.returncode == 1 and f"{sheet}: error[cannot-write]" in result.stderr
    assert files_in(tmp_path) == {sheet.relative_to(tmp_path): mine}

    sheet.unlink()
    assert run("calibrate", "--out", tmp_path).returncode == 0
    assert run("calibrate", "--duplex", "long-edge", "--out", tmp_path).returncode == 0
    with sheet.open("ab") as file:
        file.write(b"% my note\n")
    assert run("calibrate", "--out", tmp_path).returncode == 1
    assert sheet.read_bytes().endswith(b"% my note\n")


ALPHA = "# Alpha\n\n## Setup\n\nDeal five cards.\n\n## Play\n\nLead a card.\n"
BETA = "# Beta\n\n## Setup\n\nTake two dice.\n\n## Play\n\nRoll them both.\n"


def sheet_of(game, out):
    colt_leaflet.build(game, out, layout="sheet")
    return text_of(out / "rules/leaflet-sheet.pdf")


@pytest.mark.parametrize("title", ["Beta", "Alpha"])
def test_another_game_of_the_same_name_replaces_nothing(tmp_path, title):
    out, more = tmp_path / "out", "\nThe best one wins.\n"
    sheet_of(write(tmp_path / "a/rules.md", ALPHA + "\nFollow suit.\n"), out)
    other = write(tmp_path / "b/rules.md", BETA.replace("Beta", title) + more)
    assert refusals(other, out) == {"rules": "this folder holds the outputs of another game"}
    assert str(tmp_path) not in (out / "rules/.shelf.json").read_text()
    for file in out.glob("rules/[!.]*"):
        file.unlink()
    assert "Roll them both" in sheet_of(other, out)


@pytest.mark.slow
def test_the_same_game_may_be_rewritten_cloned_moved_and_retitled(tmp_path):
    sheet_of(write(tmp_path / "one/a/rules.md", ALPHA), tmp_path / "one/out")
    clone = shutil.copytree(tmp_path / "one", tmp_path / "two")
    assert "Roll them both" in sheet_of(write(clone / "a/rules.md", BETA), clone / "out")
    (clone / "a").rename(clone / "b")
    edit(clone / "b/rules.md", "Beta", "Gamma")
    edit(clone / "b/rules.md", "two dice", "three dice")
    assert "three dice" in sheet_of(clone / "b/rules.md", clone / "out")
