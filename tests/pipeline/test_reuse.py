"""What is compiled once for many editions, or kept from the last save, is never stale."""

import shutil

import pytest
from editions.harbour_game import harbour_in

from colt_leaflet.diagnostics import AlreadyReported, Report
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.resources import CONTENT
from colt_leaflet.source.folder import locate

from helpers import edit, line_of


def opened(builder, *variants):
    return builder.open(EditionChoice(variants), Report())


def test_a_text_is_compiled_again_only_if_what_it_reads_has_changed(tmp_path):
    game = harbour_in(tmp_path)
    builder = Builder(locate(game))
    before = opened(builder)
    edit(game / "game.yaml", "tides: 4", "tides: 4\n  spare: 1")
    assert opened(builder).text("setup.text") is before.text("setup.text")
    edit(game / "game.yaml", "purse: 3", "purse: 7")
    assert opened(builder).plain("setup.text").startswith("Take 7 coins")
    assert opened(builder, "pilots").plain("setup.text").startswith("Take 6 coins")


def test_a_warning_follows_its_text_to_a_new_line(tmp_path):
    game = harbour_in(tmp_path)
    edit(game / "game.yaml", "a: One point each.", 'a: "> 2 points each."')
    builder = Builder(locate(game))
    for _ in range(2):
        builder.open(EditionChoice(), report := Report())
        (found,) = report
        assert found.code == "sign-or-bullet" and "2 points each" in line_of(found)
        edit(game / "game.yaml", "title:", "# A line more.\ntitle:")


def test_an_example_is_played_again_when_a_rule_changes(tmp_path):
    game = shutil.copytree(CONTENT / "colt-express", tmp_path / "colt")
    builder = Builder(locate(game))
    first, again = (opened(builder).edition.played["paying-the-fine"] for _ in range(2))
    assert again.views is first.views
    edit(game / "events.yaml", "takes: least", "takes: most")
    with pytest.raises(AlreadyReported):
        builder.open(EditionChoice(), report := Report())
    assert any("doc.money" in found.message and "250" in found.message for found in report)
