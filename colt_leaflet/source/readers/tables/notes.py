"""What an author is told of a sheet that can be read."""

from colt_leaflet.source.ledger import Note

_ALLOW = "or add `allow: left-out`"
_ROW = "if that is wrong, set `heading_row` in `from` to the row's number, or to `none`"

ABOVE = Note("what stands above the headings is not printed", _ROW)
NUMBERS_AS_HEADINGS = Note("a row with numbers in it is read as the headings", _ROW, "read-as")
NO_HEADINGS = Note("the first row is read as an entry, and not as headings", _ROW, "read-as")
HEADINGS_AGAIN = Note("headings that are repeated are printed once", f"delete them, {_ALLOW}")
TOTAL = Note("a last row of totals is not printed", "to print it, call it something else")
UNUSED = Note(
    "a heading with nothing under it is not printed",
    "delete it; or, if a separator has split the heading before it, put quotes round that",
)
IDS = Note(
    "this column gives the rows their ids, and is not printed",
    "to print it, change its heading; to say that this is meant, name it as `id` in `from`",
)
STRUCK = Note("struck text is not printed", "to print it, take the line off")
STRUCK_ROW = Note("a row whose name is struck is not printed", "to print it, take the line off")
STRUCK_BY_RULE = Note(
    "text that only a conditional format strikes is still printed",
    "strike it by hand, or delete it",
    "read-as",
)
COVERED = Note("text that a merged cell covers is not printed", "to print it, unmerge the cells")
BLANKED = Note(
    "a value that its cell's format hides is not printed, and formulas pass over it",
    "to have it, give the cell another format",
)
DRAWN = Note(
    "pictures, charts and text boxes in a sheet are not printed",
    "save a picture in icons/, and name it in an `icon` column; put words in a cell",
)
FAILED = Note("a formula's error is printed as it is shown", "mend the formula", "read-as")
HIDDEN_ROWS = Note(
    "hidden rows are printed, since a filter may be hiding them",
    "to leave one out, strike it through or delete it",
    "read-as",
)
HIDDEN_COLUMNS = Note(
    "a hidden column is a fact, and is printed only if `columns` names it",
    "to print it, unhide it",
    "read-as",
)
OTHER_SHEETS = Note(
    "these sheets are not read", "to print one, add an entry whose `from` names its `sheet`"
)
