"""Words one build for the shelf, in its edition's language."""

from collections.abc import Iterator
from typing import get_args

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.plan import COVER, ICONS, thing_called
from colt_leaflet.editions.shelf_words import SHELF_WORDS
from colt_leaflet.model.schema import Procedure
from colt_leaflet.output.names import OutputNames
from colt_leaflet.output.shelf.offers import PrintRun, ShelvedEdition
from colt_leaflet.paper.forms import USUAL
from colt_leaflet.paper.forms.cards import CARDS
from colt_leaflet.paper.job import Layout
from colt_leaflet.source.nodes import canonical

_OWN_PAGES = {COVER: "shelf-cover", ICONS: "icon-key"}  # the others' words have their names


def _listed_run(names: OutputNames) -> PrintRun:
    job, language = names.job, names.edition.language
    readers = {names.reading_copy(who): _called(names, who) for who in names.characters}
    details = [*_contents(names), *_printing(names)]
    return PrintRun(
        layout=job.layout,
        form=language.say(job.layout),
        about=language.say(f"shelf-{job.layout}"),
        paper=job.paper_name,
        label=" · ".join(details),
        is_excerpt=bool(job.only),
        extras=len(details) + (job.card not in ("", "poker")),
        files=names.print_files,
        reading_copies=list(readers),
        readers={file: who for file, who in readers.items() if who},
        instructions=names.instructions,
    )


def listed_edition(manuscript: Manuscript, names: OutputNames) -> ShelvedEdition:
    edition, run = manuscript.edition, _listed_run(names)
    book, language = edition.game.book, edition.language
    shared = ("quick-reference", "how-to-print", "if-wrong", *get_args(Layout))
    return ShelvedEdition(
        title=book.title,
        kind=(book.leaflet and book.leaflet.kind) or "",
        tagline=manuscript.plain("tagline"),
        players=language.players(book.players) if book.players else "",
        accent=manuscript.accent,
        paper=manuscript.dress.palette.paper,
        label=" · ".join([language.own_name, *edition.variant_names]),
        language=language.code,
        direction=language.direction,
        variants=[]
        if manuscript.differences
        else [variant.id for variant in edition.game.variants],
        editions_word=language.say("editions"),
        words={key: language.say(key) for key in (*SHELF_WORDS, *shared)},
        page=names.web_page,
        cover=names.cover,
        layout=(book.leaflet and book.leaflet.layout) or USUAL,
        runs={run.files[0]: run},
    )


def _contents(names: OutputNames) -> Iterator[str]:
    """What this print file holds, where others of its form and paper may differ."""
    job, language, game = names.job, names.edition.language, names.edition.game
    if job.only:
        yield language.say("shelf-only", names=tuple(_part(names, name) for name in job.only))
    if game.edits.is_marked:
        yield language.say("shelf-marked", names=tuple(str(one.name) for one in game.variants))
    if names.cast == "all":
        yield language.say("shelf-for-all")
    elif names.cast:
        yield language.say("shelf-for", names=tuple(_called(names, c) for c in names.characters))
    if job.form.filling == "cards":
        width, height = (_mm(names, mm) for mm in (job.page_size.width, job.page_size.height))
        size, card = language.say("shelf-size", width=width, height=height), job.card or "poker"
        yield language.say(f"shelf-card-{card}", size=size) if card in CARDS else size
    if job.detail:
        yield language.say(f"shelf-detail-{job.detail}")


def _printing(names: OutputNames) -> Iterator[str]:
    job, language = names.job, names.edition.language
    if job.margin:
        yield language.say("shelf-margin", width=_mm(names, job.margin))
    yield language.say(f"shelf-{job.duplex}" if job.form.is_two_sided else "shelf-one-side")
    if job.form.is_two_sided and any(job.back_shift):
        yield language.say("shelf-shifted")
    if job.ink == "low":
        yield language.say("shelf-low-ink")
    if job.copies > 1:
        yield language.say("shelf-copies", count=job.copies)


def _mm(names: OutputNames, length: float) -> str:
    from babel.numbers import format_decimal

    return format_decimal(length, locale=names.edition.language.code.replace("-", "_"))


def _part(names: OutputNames, name: str) -> str:
    """The title of something that `--only` names."""
    edition = names.edition
    thing = thing_called(canonical(name), edition.game.files.place, edition.game)
    if isinstance(thing, str):
        return edition.language.say(_OWN_PAGES.get(thing, thing))
    if isinstance(thing, Procedure):
        return edition.calculations[thing.id].name
    return _called(names, thing.id)


def _called(names: OutputNames, character: str) -> str:
    edition = names.edition
    return edition.language.name(edition.game.entries[character]) if character else ""
