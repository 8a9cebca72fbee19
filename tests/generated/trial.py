"""Builds a generated game in each layout, and reads all of it back."""

import colt_leaflet

from generated.paper import faults_on_paper


def faults_in(game, folder, tab):
    source, faults = game.write(folder / "game"), []
    characters = {character.id: character for character in game.characters}
    page = None
    for job in game.jobs:
        try:
            files = colt_leaflet.build(source, folder / job["layout"], strict=True, **job)
        except colt_leaflet.GameError as error:
            faults += [
                f"{job['layout']}: {d.code}: line {d.line}: {d.message}" for d in error.diagnostics
            ]
            continue
        page = next(file for file in files if file.match("game/index*.html"))
        for name in job.get("characters", [None]):
            pdf = reading_copy(files, name)
            found = faults_on_paper(game, pdf, characters.get(name), job["ink"] == "low")
            faults += [f"{pdf.name}: {fault}" for fault in found]
    if page:
        you = next(iter(game.characters), None)
        faults += [f"{page.name}: {fault}" for fault in tab.faults(game, page, you)]
    return faults


def reading_copy(files, character=None):
    pattern = f"leaflet*-for-{character}.pdf" if character else "leaflet*.pdf"
    (found,) = (file for file in files if file.match(pattern))
    return found
