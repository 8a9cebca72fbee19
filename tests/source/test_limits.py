"""Past a limit there is one refusal, which names the limit."""

import pytest
from PIL import Image

import colt_leaflet
from colt_leaflet.diagnostics.report import MOST_ERRORS
from colt_leaflet.paper.job import MOST_COPIES
from colt_leaflet.source import limits

from helpers import PIG, write

ENTRY = "title: Big\nrules:\n  a:\n    name: A\n"


def lines(pattern, count):
    return "".join(pattern.format(n=n, before=n - 1) + "\n" for n in range(1, count + 1))


def fact(value):
    return f"{ENTRY}facts:\n  x: {value}\n"


def text(words):
    return f"{ENTRY}    text: |\n      {words}\n"


def rule(formula):
    return f"{ENTRY}checks:\n  - rule: {formula}\n"


def doubling(first):
    return fact(f"&n0 {first}") + lines("  x{n}: &n{n} [*n{before}, *n{before}]", 30)


def refusal(game):
    [found] = colt_leaflet.check(game, quick=True)
    assert found.severity == "error"
    return f"{found.message} {found.hint}"


TOO_MUCH = {
    "file": (ENTRY + "#" * limits.FILE_BYTES, limits.FILE_BYTES),
    "aliased-nodes": (doubling("1"), limits.NODES),
    "aliased-characters": (doubling("x" * 9000), limits.GAME_CHARACTERS),
    "nesting": (fact("[ " * 50_000 + "]" * 50_000), limits.NESTING),
    "entries": (ENTRY + lines("  e{n}:\n    name: E{n}", limits.ENTRIES), limits.ENTRIES),
    "text": (text("x" * (limits.TEXT_CHARACTERS + 1)), limits.TEXT_CHARACTERS),
    "quotations": (text("> " * 400), 11),
    "filled-in": (text("{{x}}" * 3000) + f"facts:\n  x: {'y' * 9000}", limits.GAME_CHARACTERS),
    "formula": (rule("1 + " * 200 + "1 > 0"), limits.FORMULA_CHARACTERS),
    "formula-nesting": (rule("not " * 60 + "1"), limits.FORMULA_NESTING),
    "number-typed": (rule(f"{limits.NUMBER + 1} > 0"), 16),
    "number-worked-out": (rule(f"{limits.NUMBER} * 2 > 0"), 16),
    "number-in-a-fact": (fact(limits.NUMBER + 1) + "checks:\n  rule: x > 0", limits.NUMBER),
    "list": (fact("[999999999 a]"), limits.LIST_ITEMS),
    "players": (f"{ENTRY}players: 2-{limits.PLAYERS + 1}", limits.PLAYERS),
    "steps": (
        f"{ENTRY}procedures:\n  p:\n    steps:\n" + lines("      s{n}: 1", limits.STEPS + 1),
        limits.STEPS,
    ),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_too_much_is_refused_with_the_limit(what, tmp_path):
    game, limit = TOO_MUCH[what]
    assert f"{limit:,}" in refusal(write(tmp_path / "game.yaml", game))


def test_an_alias_inside_itself_is_refused(tmp_path):
    assert "*x" in refusal(write(tmp_path / "game.yaml", fact("&x\n    - *x")))


def test_a_picture_with_too_many_pixels_is_refused(tmp_path):
    Image.new("1", (limits.IMAGE_PIXELS // 1000 + 1, 1000)).save(tmp_path / "a.png")
    game = write(tmp_path / "game.yaml", text("![A](a.png)"))
    assert f"{limits.IMAGE_PIXELS:,} pixels" in refusal(game)


def test_a_picture_with_too_many_bytes_is_refused(tmp_path):
    (tmp_path / "a.png").write_bytes(bytes(limits.ASSET_BYTES + 1))
    game = write(tmp_path / "game.yaml", text("![A](a.png)"))
    assert f"{limits.ASSET_BYTES:,} bytes" in refusal(game)


def test_a_drawing_that_multiplies_itself_is_refused(tmp_path):
    shapes = lines('<g id="g{n}"><use href="#g{before}"/><use href="#g{before}"/></g>', 30)
    write(tmp_path / "a.svg", f'<svg viewBox="0 0 9 9">{shapes}</svg>')
    game = write(tmp_path / "game.yaml", text("![A](a.svg)"))
    assert f"{limits.SVG_ELEMENTS:,} shapes" in refusal(game)


def test_too_many_copies_are_refused(tmp_path):
    game = write(tmp_path / "game.yaml", PIG)
    with pytest.raises((ValueError, colt_leaflet.GameError), match=str(MOST_COPIES)):
        colt_leaflet.build(game, tmp_path / "out", copies=MOST_COPIES + 1)


def test_a_flood_of_errors_is_cut_short_and_says_so(tmp_path):
    game = write(tmp_path / "game.yaml", text("[[nothing]] " * 1000))
    codes = [found.code for found in colt_leaflet.check(game, quick=True)]
    assert codes == ["unknown-link"] * MOST_ERRORS + ["limit"]


def test_a_game_as_big_as_the_biggest_known_is_accepted(tmp_path):
    entry = "  e{n}:\n    name: E{n}\n    text: See [[e{n}]]. " + "Roll a die. " * 25
    game = write(tmp_path / "game.yaml", ENTRY + lines(entry, 1600))
    assert colt_leaflet.check(game, quick=True) == []
