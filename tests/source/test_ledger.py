"""The account of a file's text: printed, named in a note, or reported as lost."""

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.source.ledger import Ledger, Note

STRUCK = Note("struck text is left out", "delete it")


def ledger_of(*lines):
    ledger = Ledger()
    for number, line in enumerate(lines, 1):
        ledger.holds(line, at(number))
    return ledger


def at(line):
    return lambda: Place("rules.md", line, excerpt="")


def closed(ledger):
    ledger.close(report := Report())
    return report


def test_text_that_a_reader_drops_without_a_word_is_reported_at_its_line():
    ledger = ledger_of("Draw a card.", "Play a card.", "Discard a card.")
    ledger.settle("**Discard** a card. Draw a card.")
    (found,) = report = closed(ledger)
    assert (found.code, found.line, report.failed(strict=True)) == ("text-lost", 2, True)
    assert "`play a card`" in found.message


def test_a_kind_has_one_note_with_its_places_and_fails_nothing():
    ledger = ledger_of(*(f"Row {number}" for number in range(1, 9)))
    for number in range(1, 9):
        ledger.note(STRUCK, at(number), f"Row {number}")
    (found,) = report = closed(ledger)
    assert (found.severity, found.line, report.failed(strict=True)) == ("note", 1, False)
    assert found.message.startswith("struck text is left out: `Row 1` (line 1), `Row 2` (line 2),")
    assert found.message.endswith("`Row 6` (line 6) and 2 more")


def test_a_note_on_how_text_was_read_does_not_excuse_losing_it():
    ledger = ledger_of("Hidden row")
    ledger.note(Note("hidden rows are kept", "delete them", "read-as"), at(1), "Hidden row")
    assert [found.code for found in closed(ledger)] == ["read-as", "text-lost"]
