"""Builds a generated game in some layouts, and reads all of it back."""

import re

import colt_leaflet

from generated.paper import faults_on_paper

# A tri-fold and a zine cannot grow. A game whose files have fewer letters than this must fit.
_SURELY_FITS = {"trifold": 2500, "zine": 1200}


def faults_in(game, layouts, folder, tab=None):
    """With a `tab`, its web page is read too."""
    source, faults = game.write(folder / "game"), []
    characters = {character.id: character for character in game.characters}
    page = None
    for layout in layouts:
        job = game.jobs[layout]
        try:
            files = colt_leaflet.build(source, folder / layout, strict=True, **job)
        except colt_leaflet.GameError as error:
            faults += [
                f"{layout}: {d.code}: line {d.line}: {d.message}"
                for d in error.diagnostics
                if not _is_fair_refusal(d, layout, source)
            ]
            continue
        page = next(file for file in files if file.match("game/index*.html"))
        for name in job.get("characters", [None]):
            pdf = reading_copy(files, name)
            found = faults_on_paper(game, pdf, characters.get(name), job["ink"] == "low", layout)
            faults += [f"{pdf.name}: {fault}" for fault in found]
    if page and tab:
        you = next(iter(game.characters), None)
        pages = [page]
        if game.variants:  # the plain page, with them ticked, must show the same
            plain = colt_leaflet.build(source, folder / "plain")
            pages += [file for file in plain if file.match("game/index.html")]
        faults += [f"{one.name}: {fault}" for one in pages for fault in tab.faults(game, one, you)]
    return faults


def reading_copy(files, character=None):
    pattern = f"leaflet*-for-{character}.pdf" if character else "leaflet*.pdf"
    (found,) = (file for file in files if file.match(pattern))
    return found


def _is_fair_refusal(diagnostic, layout, source):
    letters = sum(len("".join(file.read_text("utf-8").split())) for file in source.rglob("*.yaml"))
    says_how_much = re.match(r"the rules do not fit .* \d+ mm over", diagnostic.message)
    is_too_long = letters > _SURELY_FITS.get(layout, letters)
    return is_too_long and says_how_much and "--only" in diagnostic.hint
