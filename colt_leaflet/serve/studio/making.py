"""What the studio has the other process build, so that no save waits for it."""

import hashlib
import io
import math
import re
import zipfile
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from colt_leaflet.diagnostics import Diagnostic, Place, Problem, Report
from colt_leaflet.output.files import Outputs
from colt_leaflet.output.names import calibration_sheet
from colt_leaflet.paper.calibration import calibration_files
from colt_leaflet.paper.job import BackOrder, BackTurn, BadOption, Duplex, Ink, PrintJob
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.languages import english
from colt_leaflet.pipeline.web_page import web_page
from colt_leaflet.serve.faults import surviving
from colt_leaflet.serve.preview import picture_of
from colt_leaflet.source.editing.game import Edit
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.workspace import File, Seen, Workspace

Wanted = Literal["printer", "shop", "pictures", "phones", "test"]
_TO_THE_TERMINAL = re.compile(rb'<p [^>]*class="without-sheet">.*?</p>')  # in the instructions
_LOOK_PIXELS, _MOST_KEPT = 420, 28
_first_pages: dict[object, tuple[Seen, bytes]] = {}


class Options(BaseModel, extra="forbid"):
    """The parts of a job that the preview has no menu for."""

    duplex: Duplex | None = None
    back_order: BackOrder | None = None
    back_turn: BackTurn | None = None
    ink: Ink | None = None
    copies: int | None = None
    characters: tuple[str, ...] | None = None
    bleed: float | None = None


class Made(NamedTuple):
    files: dict[str, bytes]
    steps: list[str]  # for printing them, or ordering them
    problems: list[Diagnostic]
    seen: Seen


def made_for(wanted: Wanted, game: Path, choice: EditionChoice, job: PrintJob) -> Made:
    builder, report = Builder(GameFiles(game, Workspace())), Report()
    files, steps = dict[str, bytes](), list[str]()
    with surviving(builder.files, report):
        if wanted == "phones":  # whether or not it fits on paper
            page = web_page(builder.open(choice, report)).html
            files = {f"{builder.files.slug}.html": page.encode()}
        elif wanted == "test":
            job = builder.draft(choice, job, report).compositor.job  # the game may turn the paper
            sheets = calibration_files(job, in_studio=True)
            files = {calibration_sheet(job, side): pdf for side, pdf in sheets.items()}
        else:
            try:
                outputs = builder.build(choice, job, report)
            except BadOption as error:
                place = builder.files.place
                raise Problem(place, "bad-settings", str(error), "choose again") from None
            files = _part_of(outputs, wanted)
            steps = [english().text(one) for one in outputs.printing_steps if wanted == "printer"]
            steps += _for_the_shop(outputs) if wanted == "shop" else []
    return Made(files, steps, report.in_order(), builder.files.workspace.seen)


def _part_of(made: Outputs, wanted: Wanted) -> dict[str, bytes]:
    names, files = made.names, made.files
    if wanted == "printer":
        page = _TO_THE_TERMINAL.sub(b"", files[names.instructions])
        return {name: files[name] for name in names.print_files} | {names.instructions: page}
    if wanted == "shop":
        both = (name(who) for who in made.uploads for name in (names.shop_file, names.flat_file))
        return {name: files[name] for name in both if name in files}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for who, uploads in made.uploads.items():
            for name in names.pictures(who, len(uploads.pictures)):
                archive.writestr(Path(name).name, files[name])
    return {f"{made.job.layout}-pictures.zip": packed.getvalue()}


def _for_the_shop(made: Outputs) -> list[str]:
    job, pages = made.job, len(made.leaflets[0].order)
    form, sides = job.form, 2 if job.form.is_two_sided else 1
    size = form.sheet_size if form.most_pages else (job.page_size.width, job.page_size.height)
    count, what = pages, "page"
    if form.most_pages:
        count, what = 1, "sheet"
    elif form.filling == "cards":
        count, what = math.ceil(pages / sides), "card"
    return [
        f"Ask for {count} {what}{'s' * (count > 1)} of {size[0]:.4g} × {size[1]:.4g} mm, "
        f"printed on {'both sides' if sides == 2 and pages > 1 else 'one side'}.",
        f"Say that the file has {f'{job.bleed:g} mm of' if job.bleed else 'no'} bleed.",
    ]


class _Edited(Workspace):
    """The disk as it would be after an edit."""

    def __init__(self, edit: Edit) -> None:
        super().__init__()
        data = edit.text.encode()
        self._edited = File(edit.path, data, hashlib.sha256(data).hexdigest())

    def read(self, path: Path, limit: int, place: Place) -> File:
        return self._edited if path == self._edited.path else super().read(path, limit, place)


def first_page(game: Path, edit: Edit, choice: EditionChoice, job: PrintJob) -> bytes | None:
    """Picking one look changes none of the seven, so the last are kept."""
    files, report = GameFiles(game, _Edited(edit)), Report()
    key = edit.path, edit.text, choice, job
    if key in _first_pages and _first_pages[key][0].still_holds(Path()):
        return _first_pages[key][1]
    with surviving(files, report):
        draft = Builder(files).draft(choice, job, report)
        picture = picture_of(draft, draft.leaflet.pages[0], _LOOK_PIXELS)
        _first_pages[key] = files.workspace.seen, picture
        for old in list(_first_pages)[:-_MOST_KEPT]:
            del _first_pages[old]
        return picture
    return None
