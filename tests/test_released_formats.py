"""A game written for a release opens whole in every later one. Never edit tests/released/."""

import colt_leaflet

from helpers import ROOT, text_of

FORMAT_1 = ROOT / "tests/released/format-1"


def test_format_1_opens_whole_with_its_variant_and_translation(tmp_path):
    # A later release may add words of its own, which an old translation cannot have.
    assert [
        d for d in colt_leaflet.check(FORMAT_1) if "the tool's own words" not in d.message
    ] == []
    colt_leaflet.build(FORMAT_1, tmp_path, variants=["generous"], lang="fr", characters=["novice"])
    paper = text_of(tmp_path / "format-1/leaflet-generous-fr-for-novice.pdf")
    for words in (
        "douze cases",
        "4 lancers",
        "Pavoisez",
        "Tous les dés",
        "vaut 19",
        "Version 1.10",
    ):
        assert words in paper
