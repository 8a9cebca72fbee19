import io
import zipfile

import openpyxl
import pytest

import colt_leaflet

from helpers import text_of, write

ODS = (
    "<office:document-content"
    + "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    + '><office:body><office:spreadsheet><table:table table:name="Deck">{}</table:table>'
    "</office:spreadsheet></office:body></office:document-content>"
)


class Deck:
    """A game whose entry `cards` is a table, read from a file."""

    def __init__(self, folder):
        self.folder = folder

    def save(self, data, name="cards.csv", *, keys="", entry="", more=""):
        """`keys` go in `from`, `entry` beside it, and `more` after the entry."""
        (self.folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        origin = f"{{file: {name}, {keys}}}" if keys else name
        cards = f"  cards:\n    name: Cards\n    show: table\n    from: {origin}\n    {entry}\n"
        write(self.folder / "game.yaml", f"title: Deck\nrules:\n{cards}{more}")
        return self

    def entries(self, **options):
        return colt_leaflet.load(self.folder, **options).entries

    def rows(self):
        entries = self.entries()
        return [(entries[key].name, dict(entries[key].facts)) for key in entries["cards"].children]

    def problems(self):
        return colt_leaflet.check(self.folder, quick=True)

    def notes(self):
        """What they say, on one line. Nothing worse may be found."""
        found = colt_leaflet.check(self.folder, quick=True, notes=True)
        assert [one for one in found if one.severity != "note"] == []
        return " | ".join(one.full_message for one in found)

    def printed(self, **options):
        """The words on its sheet of paper. It is built beside the game's folder, into `out`."""
        out = self.folder.parent / "out"
        colt_leaflet.build(self.folder, out, layout="sheet", strict=True, **options)
        return text_of(out / "deck/leaflet-sheet.pdf")

    @staticmethod
    def xlsx(change=lambda book: None, **sheets):
        book, saved = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        change(book)
        book.save(saved)
        return saved.getvalue()

    def ods(self, rows, manifest="<manifest/>"):
        return self.zipped({"META-INF/manifest.xml": manifest, "content.xml": ODS.format(rows)})

    def patched(self, workbook, *changes):
        """With each (old, new) replaced in its first sheet."""
        with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
            parts = {name: archive.read(name).decode() for name in archive.namelist()}
        for old, new in changes:
            assert old in parts["xl/worksheets/sheet1.xml"]
            parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace(old, new)
        return self.zipped(parts)

    @staticmethod
    def zipped(parts):
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return saved.getvalue()


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "deck").mkdir()
    return Deck(tmp_path / "deck")
