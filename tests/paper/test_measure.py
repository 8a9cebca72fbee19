"""The adapter's measures, on a page 100 mm by 80 with margins of 10."""

import pytest

from colt_leaflet.document.assets.fonts import standard_fonts
from colt_leaflet.paper.weasy.measure import measure
from colt_leaflet.paper.weasy.spacing import Move
from colt_leaflet.paper.weasy.typesetter import Typesetter
from colt_leaflet.templating import render

CSS = """
@page { size: 100mm 80mm; margin: 10mm }
body { margin: 0; font: 10pt LeafletText }
p, ol { margin: 0; padding: 0 }
table { border-spacing: 0 }
td { padding: 0 }
.fixed { display: inline-block; width: 100%; vertical-align: top }
"""


@pytest.fixture(scope="module")
def typesetter():
    faces = standard_fonts().as_files()
    css = str(render("shared/font-faces.css", faces=faces)) + CSS
    return Typesetter(css, "", [url for _, url in faces])


def block(width, style=""):
    return f'<div style="width: {width}mm; height: 5mm; {style}"></div>'


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
@pytest.mark.parametrize(
    ("html", "excess"),
    [
        ("<p>" + "Some <b>words</b> to wrap. " * 12, 0),
        (block(80), 0),
        (block(83), 3),
        ("<ol><li>A marker may hang in the margin</ol>", 0),
        (block(5, "float: left; margin-left: -4mm") + "So may a float", 0),
        (block(5, "float: left; margin-left: -8mm") + "But not out of a printer's reach", 3),
        (block(5, "float: right; margin-right: -8mm") + "On either side", 3),
        ('<p style="white-space: pre">Spaces leave no mark' + " " * 200, 0),
        (block(80, "transform: scaleX(1.125)"), 5),
    ],
)
def test_only_what_sticks_out_is_too_wide(typesetter, direction, html, excess):
    page = typesetter.lay_out(f'<html dir="{direction}"><div data-entry="a">{html}</div>').pages[0]
    assert measure([page])[0].too_wide == pytest.approx({"a": excess} if excess else {}, abs=0.01)


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_a_marker_that_a_printer_would_cut_is_too_wide(typesetter, direction):
    html = f'<html dir="{direction}"><ol data-entry="a" style="counter-reset: list-item 1829"><li>x'
    assert list(measure(typesetter.lay_out(html).pages)[0].too_wide) == ["a"]


def test_a_float_that_runs_off_a_planned_page_is_too_low(typesetter):
    tall = '<div style="float: left; width: 5mm; height: 64mm; margin-bottom: -64mm"></div>'
    html = f'<div class="fixed"><div data-entry="a">{tall}x</div></div>'
    assert measure(typesetter.lay_out(html).pages)[0].too_low == pytest.approx({"a": 4})


def test_respacing_leaves_the_trial_as_it_was(typesetter):
    html = """<div class="fixed"><p>One<ol data-gap="1" style="background: red"><li>Two</ol>
        <table data-gap="2"><col style="background: blue"><tr data-gap="1"><td>Three</table>"""
    trial = typesetter.lay_out(html)
    before = typesetter.write(trial, trial.pages, tagged=False)
    for millimetres in (3, 1, 3):
        (page,) = typesetter.respace(trial, [Move(millimetres)]).pages
        assert measure([page])[0].used == pytest.approx(
            measure(trial.pages)[0].used + 4 * millimetres
        )
    assert typesetter.write(trial, trial.pages, tagged=False) == before
