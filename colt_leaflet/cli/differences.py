"""`diff`."""

from colt_leaflet.diagnostics import Report, counted
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.pipeline.comparing import Change, compare
from colt_leaflet.pipeline.stages import EditionChoice, open_edition
from colt_leaflet.source.folder import locate


def show_differences(
    old: str, new: str, variants: tuple[str, ...], lang: str | None, job: PrintJob, report: Report
) -> None:
    before = open_edition(locate(old), EditionChoice((), lang), report)
    after = open_edition(locate(new), EditionChoice(variants, lang), report)
    found = compare(before, after, job, report)
    for heading, lines in (
        ("Facts", [_fact(change) for change in found.facts]),
        ("Entries", [_wording(change) for change in found.entries]),
        (
            "Unchanged, though their rule changed: are they still true?",
            [f"{change.address}: {change.new}" for change in found.unrevised],
        ),
    ):
        if lines:
            print(heading, *(f"  {line}" for line in lines), "", sep="\n")
    if not found.facts and not found.entries:
        print("No fact or entry changed.")
    if not found.reprint:
        print("Nothing needs reprinting.")
        return
    sheets = f"{len(found.reprint)} of {counted(found.sheet_count, 'sheet')}"
    print(f"Reprint {sheets} ({job.layout}, {job.paper_name})")
    if len(set(found.page_counts)) > 1:
        print(
            "  The leaflet went from {} pages to {}, so every page has moved.".format(
                *found.page_counts
            )
        )
    for number, pages in found.reprint.items():
        print(f"  sheet {number}, for page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}")


def _fact(change: Change) -> str:
    if change.old is None:
        return f"{change.address} is new: {change.new}"
    now = "gone" if change.new is None else f"now {change.new}"
    return f"{change.address} was {change.old}, and is {now}"


def _wording(change: Change) -> str:
    if change.old is None or change.new is None:
        what = "added" if change.old is None else "removed"
        return f"{change.address.removesuffix('.name')} is {what}: {change.old or change.new}"
    return f"{change.address}\n    was: {change.old}\n    now: {change.new}"
