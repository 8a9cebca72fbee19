"""Any valid game builds, and prints what its author wrote.

GENERATED_GAMES is how many seeds to try, and GENERATED_FROM the first of them.
"""

import os
import re
import shutil
import subprocess

import pytest

import colt_leaflet

import verapdf
from generated.generator import LAYOUTS, generate
from generated.trial import faults_in, reading_copy
from helpers import files_in, run

FIRST = int(os.environ.get("GENERATED_FROM", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("GENERATED_GAMES", "30")))
# A long fact at the margin; facts beside a card's name; a heading moved by a link's page number;
# credits that fill their line to the letter.
NARROW_ESCAPES = (219, 1403, 1729, 1110)
# An ordinary run tries each game in one of the other forms, and a longer run in all four.
IN_OTHER_FORMS = [
    (seed, layout)
    for seed in SEEDS
    for turn, layout in enumerate(LAYOUTS[2:])
    if "GENERATED_GAMES" in os.environ or seed % 4 == turn
]
if 200 not in SEEDS:
    IN_OTHER_FORMS.append((200, "cards"))  # a spare back with no room for the cover


def conclude(faults, seeds, folder):
    """Only what fails is kept, so that thousands of games fit on the disk."""
    if faults:
        again = f"GENERATED_FROM={seeds[0]} GENERATED_GAMES={len(seeds)}"
        pytest.fail("\n".join((f"{again}; see {folder}", *faults[:20])), pytrace=False)
    shutil.rmtree(folder)


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(seed, id=f"seed-{seed}", marks=[] if seed in SEEDS[:2] else pytest.mark.slow)
        for seed in sorted({*SEEDS, *NARROW_ESCAPES})
    ],
)
def test_a_game_builds_as_a_book_and_a_web_page_and_reads_back_as_written(seed, tab, tmp_path):
    conclude(faults_in(generate(seed), LAYOUTS[:2], tmp_path, tab), [seed], tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "layout"), IN_OTHER_FORMS)
def test_a_game_builds_in_another_form_and_reads_back_as_written(seed, layout, tmp_path):
    conclude(faults_in(generate(seed), [layout], tmp_path), [seed], tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("first", SEEDS[::250], ids="from-seed-{}".format)
def test_reading_copies_are_pdf_ua(first, tmp_path):
    seeds, pdfs = range(first, SEEDS.stop)[:8], []
    for seed in seeds:
        game, folder = generate(seed), tmp_path / f"seed-{seed}"
        job = game.jobs[("booklet", "sheet", "pocket", "cards")[seed % 4]]
        files = colt_leaflet.build(game.write(folder / "game"), folder / "out", **job)
        pdfs += [reading_copy(files, name) for name in job.get("characters", [None])]
    broken = verapdf.failures(pdfs)
    faults = [f"{pdf.relative_to(tmp_path)}: {rule}" for pdf in broken for rule in broken[pdf]]
    conclude(faults, seeds, tmp_path)


@pytest.mark.parametrize("seed", SEEDS[::15], ids="seed-{}".format)
def test_gettext_accepts_a_translation_before_and_after_rewording(seed, tmp_path):
    game = generate(seed)
    source = game.write(tmp_path / "game")
    language = ("ru", "fr", "ja", "ar")[seed % 4].replace(game.words.language, "nl")
    catalogue, faults = source / "translations" / f"{language}.po", []

    def translate():
        result = run("translate", source, language)
        assert result.returncode == 0, result.stderr
        command = ["msgfmt", "-c", "-o", tmp_path / "compiled.mo", catalogue]
        checked = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        faults.extend([checked.stderr] if checked.returncode else [])

    translate()
    # Each string becomes its own translation, and then every sentence of the game changes.
    filled = subprocess.run(["msgen", catalogue], capture_output=True, check=True).stdout
    catalogue.write_bytes(filled)
    found = colt_leaflet.check(source, lang=language, quick=True)
    faults += [str(one) for one in found if one.severity == "error"]
    rules = source / "game.yaml"
    reworded = re.sub(r"(?m)(?<=[^\W\d])[.?!]$", " again.", rules.read_text(encoding="utf-8"))
    rules.write_text(reworded, encoding="utf-8")
    translate()
    assert "#| msgid" in catalogue.read_text(encoding="utf-8")
    conclude(faults, [seed], tmp_path)


def test_a_seed_always_gives_the_same_game(tmp_path):
    first, again = (files_in(generate(14).write(tmp_path / name)) for name in ("first", "again"))
    assert first == again != files_in(generate(15).write(tmp_path / "other"))
