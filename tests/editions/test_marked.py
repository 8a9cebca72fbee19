"""`--marked`: one aid for a table that plays with or without the variants."""

import pytest
from editions.harbour_game import HARBOUR, harbour_in, with_variant

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.document.wording import printed
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.source.folder import locate

from helpers import edit, pages_of, run, text_of, write


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marked")
    result = run("build", HARBOUR, "--marked", "--strict", "--out", folder)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.mark.parametrize(
    "words",
    [
        "Take 3 Pilots: 6 Guild: 8 coins and a boat. The game lasts four Storms: five tides.",
        "Pilots Deal four pilots each.",
        "Hire Pilots Pay for one pilot. Guild Members pay half.",
        "Take a crate from the quay. Storms instead Take a crate, unless it rains.",
        "Salt not with Storms 1",
        "Wine 4 Pilots: 5",
        "A close game not with Pilots",
        "Pilot cards Pilots Sunk Storms",
        "Guild Needs Pilots",
        "Solo Race the harbour master. 1\u20132 players · the rule for 1 player · not with Storms",
    ],
)
def test_the_base_rules_are_whole_with_each_variant_beside_them(out, words):
    assert words in text_of(out / "harbour/leaflet-marked.pdf")


@pytest.mark.slow
def test_a_variant_that_puts_a_value_back_says_so(tmp_path):
    game = harbour_in(tmp_path)
    with_variant(game, "thrift", "needs: [pilots]\nchange:\n  purse: 3\n")
    colt_leaflet.build(game, tmp_path, variants="thrift", marked=True)
    (pdf,) = tmp_path.glob("harbour/leaflet-marked*.pdf")
    assert "Take 3 Pilots: 6 Thrift: 3 coins" in text_of(pdf)


def test_it_goes_on_the_shelf_beside_the_plain_games_page(out):
    assert (out / "harbour/booklet-a4-short-edge-marked.pdf").exists()
    assert [page.name for page in out.glob("harbour/index*")] == ["index.html"]
    assert 'name="variants"' in (out / "harbour/index.html").read_text(encoding="utf-8")
    assert "with or without Pilots, Solo, Storms" in (out / "index.html").read_text("utf-8")


@pytest.mark.slow
def test_a_page_that_they_overfill_runs_on(tmp_path):
    game = harbour_in(tmp_path)
    lines = [f"Moor boat number {n} by the wall." for n in range(45)]
    with_variant(game, "fleet", "append:\n  setup.text: |\n    " + "\n\n    ".join(lines))
    with_variant(game, "signs", "append:\n  scoring.text: See [[turn]].\n")
    assert {found.code for found in colt_leaflet.check(game, variants="fleet")} == {"overflow"}
    colt_leaflet.build(game, tmp_path, variants=["fleet", "signs"], marked=True, strict=True)
    pages = pages_of(tmp_path / "harbour/leaflet-marked+fleet+signs.pdf")
    assert len(pages) % 4 == 0 and lines[0] in pages[0] and lines[-1] not in pages[0]
    assert all(f"Fleet {line}" in " ".join(pages) for line in lines)
    turn = next(n for n, page in enumerate(pages, 1) if "Move your boat" in page)
    assert turn > 2 and f"See Your turn (p. {turn})" in " ".join(pages)
    assert "Pilots" not in " ".join(pages)


@pytest.mark.slow
def test_a_rewording_repeats_only_what_differs_and_a_new_fact_is_badged(tmp_path):
    game = harbour_in(tmp_path)
    edit(game / "game.yaml", "tides.\n", "tides.\n\n      The youngest starts.\n")
    text = "Take {{ purse }} coins and a boat. The game lasts {{ tides | words }} tides."
    change = f'change:\n  setup.text: "{text}\\n\\nThe oldest starts."\n'
    with_variant(game, "elders", f"{change}append:\n  salt.facts: {{weight: 7}}\n")
    colt_leaflet.build(game, tmp_path, variants="elders", marked=True, layout="sheet")
    paper = text_of(tmp_path / "harbour/leaflet-sheet-marked+elders.pdf")
    assert "four tides. The youngest starts. Elders instead The oldest starts." in paper
    assert "Salt 1 Elders: 7" in paper


@pytest.mark.slow
def test_diff_says_what_a_change_to_a_variant_does_to_the_marked_aid(tmp_path):
    game = harbour_in(tmp_path)
    edit(game / "variants/guild.yaml", "purse: 8", "purse: 9")
    said = run("diff", HARBOUR, game, "--marked").stdout
    assert "Purse (Guild): [-8-] {+9+}" in said and "Sheet 1, for page 1\n" in said


def test_a_variants_own_wording_is_translated():
    french = Builder(locate("colt-express")).open(EditionChoice((), "fr", True), Report())
    words = " ".join(printed(french.text("plan.summary"), french.edition.language))
    assert "à la place" in words and "Expert play" not in words and "Take turns" not in words


def test_there_must_be_something_to_mark_and_a_name_for_it(tmp_path):
    assert [d.code for d in colt_leaflet.check("hearts", marked=True)] == ["unknown-variant"]
    game = harbour_in(tmp_path)
    with_variant(game, "marked", "")
    assert [d.code for d in colt_leaflet.check(game, marked=True)] == ["reserved-name"]
    assert colt_leaflet.check(game, variants="marked", quick=True) == []


def test_a_board_with_a_stack_of_pieces_can_be_marked(tmp_path):
    text = """\
        title: Race
        boards: {track: {size: 6x1, stacks: yes, sides: [red, blue]}}
        rules: {car: {name: Car, can: {move: steps == 2}}}
        examples:
          grid: {about: car, board: track, given: {red car: a1, blue car: a1}, text: Start.}
        """
    write(tmp_path / "game.yaml", text)
    write(tmp_path / "variants/turbo.yaml", "name: Turbo\nchange: {car.can.move: steps == 3}")
    marked = Builder(locate(tmp_path)).open(EditionChoice(is_marked=True), Report())
    (car,) = marked.chapters("paper")
    assert [worked.example.id for worked in car.examples] == ["grid"]


TOWN = """\
title: Town
players: 2-4
facts: {rate: 2}
rules:
  setup: {name: Setup, text: "Build a [[wall]]."}
  solo: {name: Dummy, players: 2, text: Add a dummy.}
  cards:
    name: Cards
    show: table
    labels: {name: Building}
    entries:
      wall: {name: Wall, facts: {cost: 2}}
procedures:
  score:
    name: Score
    inputs: {crates: number for each player, debts: number for each player}
    labels: {crates: Crates}
    hints: {crates: "{{ rate }} each"}
    steps: {fine: debts, total: crates * rate - fine}
    show: [total]
    winner: highest total
examples:
  e: {procedure: score, given: {crates: [1, 2], debts: [0, 0]}, expect: {crates: [1, 2]}}
leaflet: {pages: [[setup, solo, cards, score.grid]]}
"""
X, MINUS = "\xd7", "\u2212"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "phrases"),
    [
        ("append: {wall.name: of stone}", ["Build a Wall.", "Wall A: Wall of stone 2"]),
        ("append: {wall: {name: of stone}}", ["Build a Wall.", "Wall A: Wall of stone 2"]),
        ("change: {solo.players: 2-3}", ["Dummy 2 players A: 2\u20133 players"]),
        ("change: {wall: {name: Wall, players: 3, facts: {cost: 2}}}", ["Wall A: 3 players"]),
        ("remove: [solo.players]", ["Dummy 2 players A: Players: Any"]),
        ("change: {players: 2-6}", ["A 2\u20136 players"]),
        ("append: {cards.labels: {cost: Price}}", ["Building Cost (A: Price)"]),
        ("change: {cards.labels.name: Site}", ["Building (A: Site) Cost"]),
        ("change: {score.labels.crates: Barrels}", ["Crates 2 each A: Barrels"]),
        ("append: {score.labels: {debts: Loans}}", ["Debts A: Loans"]),
        ("append: {score.name: pad}", ["Score A: Score pad"]),
        ("append: {score.steps.total: '* 5'}", [f"Total A: {X} 5", "A Score: changed"]),
        ("change: {score.steps.total: (crates + 1) * 4}", [f"Total A: (Crates + 1) {X} 4"]),
        ("change: {score.steps.total: 'max(crates, 3)'}", ["Total A: changed"]),
        ("change: {score.steps.fine: debts * 2}", ["Total A: changed"]),
        ("change: {rate: 3}", ["Crates 2 A: 3 each", f"Total A: Crates {X} 3 {MINUS} Fine"]),
        ("change: {score.winner: lowest total}", ["A Score: changed"]),
        ("change: {score.hints.crates: by weight}", ["Crates 2 each A instead by weight"]),
        ("append: {score.hints: {debts: unpaid}}", ["Debts A unpaid"]),
        ("remove: [score.hints.crates]", ["Crates not with A 2 each"]),
        (
            "remove: [e, score]\nchange: {leaflet.pages: [[setup, solo, cards]]}",
            ["Score not with A"],
        ),
    ],
)
def test_no_change_to_a_name_a_count_or_a_score_is_hidden(tmp_path, variant, phrases):
    game = write(tmp_path / "town/game.yaml", TOWN).parent
    write(game / "variants/a.yaml", f"name: A\n{variant}\n")
    write(game / "variants/b.yaml", "name: Bystander\n")
    colt_leaflet.build(game, tmp_path, marked=True, layout="sheet", strict=True)
    paper = text_of(tmp_path / "town/leaflet-sheet-marked.pdf").lower()
    assert [one for one in phrases if one.lower() not in paper] == [], paper
    assert paper.count("bystander") == 1  # in the key


def test_an_example_is_not_disowned_for_a_score_that_it_never_shows():
    marked = Builder(locate("colt-express")).open(EditionChoice((), None, True), Report())
    tags = {name: list(marked.differences.tags(name)) for name in ("no-choice", "dead-heat")}
    assert [str(tag.entry.name) for tag in tags["dead-heat"]] == ["not with 2014 box"]
    assert tags["no-choice"] == []
