"""The shelf and the links between editions offer only what is there, and say what is old."""

import json
import shutil
import subprocess
import sys

import pytest

import colt_leaflet

from helpers import PIG, edit, files_in, run, write

FAST = "name: Fast\nchange:\n  winning.text: Bank 20.\n"
# What is said beside each button that leads to a game's web page or print file.
OFFERS = """runs => Object.fromEntries(runs.map(run => [
    run.querySelector("a").getAttribute("href").replace("./pig/", ""),
    run.querySelector(".caution b")?.textContent ?? "",
]))"""
PLAIN = ["index.html", "booklet-a4-short-edge.pdf"]
POCKET = ["pocket-a4-short-edge.pdf"]
VARIANT = ["index-fast.html", "booklet-a4-short-edge-fast.pdf"]
FRENCH = ["index-fr.html", "booklet-a4-short-edge-fr.pdf"]


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    folder = tmp_path_factory.mktemp("earlier")
    game = write(folder / "pig/game.yaml", PIG).parent
    write(game / "variants/fast.yaml", FAST)
    run("translate", game, "fr")
    for options in ({}, {"layout": "pocket"}, {"variants": "fast"}, {"lang": "fr"}):
        colt_leaflet.build(game, folder / "out", **options)
    return folder


@pytest.fixture
def game(earlier, tmp_path):
    shutil.copytree(earlier, tmp_path, dirs_exist_ok=True)
    return tmp_path / "pig"


@pytest.fixture
def rebuilt(game, visit):
    """Builds again, and gives the shelf's offers and the plain page's links."""

    def build(**options):
        out = game.parent / "out"
        colt_leaflet.build(game, out, **options)
        shelf, page = visit(out / "index.html"), visit(out / "pig/index.html")
        targets = shelf.eval_on_selector_all("a", "all => all.map(a => a.getAttribute('href'))")
        assert all((out / target).is_file() for target in targets)
        links = page.locator("#_editions a").all_text_contents()
        return shelf.eval_on_selector_all(".run", OFFERS), links

    return build


def offers(fresh, older=()):
    cautions = {name: "Anciennes règles." if name in FRENCH else "Older rules." for name in older}
    return dict.fromkeys(fresh, "") | cautions


@pytest.mark.slow
def test_a_changed_rule_marks_whatever_was_not_built_again(game, rebuilt):
    edit(game / "game.yaml", "100", "50")
    assert rebuilt() == (
        offers(PLAIN, POCKET + VARIANT + FRENCH),
        ["English", "English · Fast (older rules)", "Français (older rules)"],
    )
    assert rebuilt(variants="fast") == (
        offers(PLAIN + VARIANT, POCKET + FRENCH),
        ["English", "English · Fast", "Français (older rules)"],
    )
    edit(game / "game.yaml", "50", "100")  # and back, so now it is those two that are behind
    assert rebuilt(lang="fr")[0] == offers(POCKET + FRENCH, PLAIN + VARIANT)


@pytest.mark.slow
def test_a_changed_variant_marks_only_what_holds_it_and_line_endings_nothing(game, rebuilt):
    edit(game / "variants/fast.yaml", "20", "30")
    (game / "game.yaml").write_bytes(PIG.replace("\n", "\r\n").encode("utf-16"))
    page, pdf = FRENCH  # the page has a tick-box for the variant
    assert rebuilt()[0] == offers([*PLAIN, *POCKET, pdf], [*VARIANT, page])


def test_a_new_file_of_rules_is_a_change(game, rebuilt):
    write(game / "more.yaml", "rules:\n  ties:\n    name: Ties\n    text: Roll again.\n")
    assert rebuilt()[0] == offers(PLAIN, POCKET + VARIANT + FRENCH)


@pytest.mark.slow
def test_a_changed_picture_is_a_change(game, rebuilt):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z"/></svg>'
    write(game / "icons/cup.svg", svg)
    edit(game / "game.yaml", "    name: Winning\n", "    name: Winning\n    icon: cup.svg\n")
    colt_leaflet.build(game, game.parent / "out", layout="pocket")
    edit(game / "icons/cup.svg", "h7v7", "v7h7")
    assert rebuilt()[0][POCKET[0]] == "Older rules."


@pytest.mark.slow
def test_a_deleted_variant_or_translation_is_no_longer_offered(game, rebuilt):
    (game / "variants/fast.yaml").unlink()
    (game / "translations/fr.po").unlink()
    assert rebuilt() == (offers(PLAIN + POCKET), [])
    write(game / "variants/fast.yaml", FAST)
    assert rebuilt() == (offers(PLAIN + POCKET + VARIANT), ["English", "English · Fast"])


def test_nor_is_an_output_that_was_deleted(game, rebuilt):
    for name in (*POCKET, "index-fr.html", "leaflet-fast.pdf"):
        (game.parent / "out/pig" / name).unlink()
    assert rebuilt() == (offers(PLAIN + VARIANT), ["English", "English · Fast"])


def test_another_games_build_keeps_the_cautions(game, visit):
    edit(game / "game.yaml", "100", "50")
    for built in (game, write(game.parent / "hog.yaml", PIG)):
        colt_leaflet.build(built, game.parent / "out")
    found = visit(game.parent / "out/index.html").eval_on_selector_all(".run", OFFERS)
    assert found.items() > offers(PLAIN, POCKET + VARIANT + FRENCH).items()


@pytest.mark.slow
def test_each_form_and_choice_is_named_and_the_games_own_leads(game, visit):
    out = game.parent / "forms"
    write(game / "leaflet.yaml", "leaflet:\n  layout: sheet\n")
    colt_leaflet.build(game, out)
    cover = (out / "pig/cover.png").read_bytes()
    for flags in (
        "--layout cards --card tarot --only winning",
        "--layout zine --detail text --margin 7.5",
        "--layout cards --card 60.5x90 --detail summary --lang fr",
    ):
        assert run("build", game, "--out", out, *flags.split()).returncode == 0
    assert (out / "pig/cover.png").read_bytes() == cover
    shelf, page = visit(out / "index.html"), visit(out / "pig/index.html")
    said = [
        "one-sided",
        "no questions or examples · margins of 7.5 mm · one-sided",
        "only Winning · tarot size, 70 × 120 mm · one-sided",
    ]

    def texts(page, selector):
        return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]

    assert texts(shelf, "summary span") == ["Sheet · Zine · Cards", "Cartes"]
    assert texts(shelf, ".edition[lang=en] .run span:not(a *)") == said
    assert texts(page, "#_beside p > small") == said
    assert texts(page, "#_beside p > b") == ["Sheet · A4", "Zine · A4", "Cards · A4"]
    assert texts(shelf, "[lang=fr] .form") == ["Cartes À découper le long des repères."]
    assert texts(shelf, "[lang=fr] details .run span")[0].startswith("60,5 × 90 mm · résumés seuls")


@pytest.mark.slow
def test_builds_at_once_leave_what_they_would_one_after_another(earlier, tmp_path):
    script = """
import json, sys
from pathlib import Path
from colt_leaflet.diagnostics import Report
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.output.publishing import publish
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.source.folder import locate
layout, variants, lang = json.loads(sys.argv[1])
choice = EditionChoice(tuple(variants), lang)
outputs = Builder(locate("pig")).build(choice, PrintJob(layout), Report())
print(flush=True)
sys.stdin.read()
publish(outputs, Path(sys.argv[2]))
"""
    kinds = [("booklet", [], None), ("booklet", ["fast"], None), ("booklet", [], "fr")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": tmp_path}
    game, out = shutil.copytree(earlier / "pig", tmp_path / "pig"), tmp_path / "out"
    builds = [
        subprocess.Popen([sys.executable, "-c", script, json.dumps(kind), out], **pipes)
        for kind in kinds
    ]
    for build in builds:
        with build.stdout:
            build.stdout.readline()
    for build in builds:  # all are ready to write, and are let go together
        build.stdin.close()
    assert [build.wait() for build in builds] == [0, 0, 0]
    colt_leaflet.build(game, out, layout="pocket")
    assert files_in(out) == files_in(earlier / "out")


def test_nothing_is_left_but_the_records_and_no_path_of_this_machine(earlier):
    files = files_in(earlier / "out")
    hidden = {path.as_posix() for path in files if path.name.startswith(".")}
    assert hidden == {".shelf.json", "pig/.shelf.json"}
    assert not any(earlier.name.encode() in files[path] for path in files if path.suffix == ".json")
