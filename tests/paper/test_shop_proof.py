"""Bleed and gutters on pages made by hand, and sabotage to show that their proofs can fail."""

import io
from dataclasses import replace

import pikepdf
import pytest
from PIL import Image

from colt_leaflet.paper import impose as imposing
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.proof.drawings import ProofFailed
from colt_leaflet.paper.proof.fold import prove
from colt_leaflet.paper.proof.shop import prove_flat, prove_pages, prove_pictures
from colt_leaflet.paper.shop import uploads

from helpers import MM
from paper.numbered_pages import FLIPS, folded, imposed, leaflet_of, numbered, saying

CARDS = PrintJob("cards", bleed=3, png=True)
APART = PrintJob("cards", gutters=(True, True))


def filled(left=-7, foot=-7, right=70, head=95, colour="1 .9 .7"):
    """Part of a poker card, in millimetres."""
    corner_and_size = (left, foot, right - left, head - foot)
    return f"q {colour} rg {' '.join(f'{n * MM:.3f}' for n in corner_and_size)} re f Q "


def deck(*extras):
    return leaflet_of(CARDS.page_size, [one + saying(n) for n, one in enumerate(extras)])


def damaged(file, damage):
    with pikepdf.open(io.BytesIO(file)) as pdf:
        damage(pdf)
        pdf.save(out := io.BytesIO())
    return out.getvalue()


def swapped(pdf, one, other):
    pages = list(pdf.pages)
    for key in ("/Contents", "/Resources"):
        pages[one][key], pages[other][key] = pages[other][key], pages[one][key]


@pytest.fixture(scope="module")
def sound():
    leaflet = deck(*[filled() + filled(foot=70, colour="0 0 .5")] * 4)
    return leaflet, uploads(CARDS, leaflet, [1, 2, 3, 4])


DAMAGE = {
    "wrong page lies at page 2": lambda pdf: swapped(pdf, 1, 3),  # each behind the other's front
    "3 pages, not 4": lambda pdf: pdf.pages.remove(p=4),
    "shape of the paper": lambda pdf: pdf.pages[1].rotate(180, relative=False),
    "upside down": lambda pdf: pdf.pages[1].contents_add(
        b"-1 0 0 -1 %.3f %.3f cm " % (69 * MM, 94 * MM), prepend=True
    ),
    "runs over": lambda pdf: pdf.pages[0].contents_add(b"1 0 0 1 1 0 cm ", prepend=True),
    "TrimBox": lambda pdf: setattr(pdf.pages[2], "TrimBox", pdf.pages[2].MediaBox),
    "BleedBox": lambda pdf: delattr(pdf.pages[2].obj, "BleedBox"),
    "short of its bleed": lambda pdf: pdf.pages[0].contents_add(
        b"4 4 400 400 re W n ", prepend=True
    ),
    "something else": lambda pdf: pdf.pages[0].contents_add(b" 2 2 m 2 9 l S"),
}


@pytest.mark.parametrize("fault", DAMAGE)
def test_the_proof_fails_on_a_damaged_shop_file(sound, fault):
    leaflet, made = sound
    with pytest.raises(ProofFailed, match=fault):
        prove_pages(damaged(made.pages, DAMAGE[fault]), leaflet, [1, 2, 3, 4], 3)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (filled(left=0), "left of page 2"),
        (filled(right=65), "right of page 2"),  # 2 mm past the trim, of the 3 that are wanted
        (filled(foot=0.2, colour=".98 .98 .96"), "bottom of page 2"),
        (filled() + filled(foot=70, head=88, colour="0 0 .5"), "top of page 2"),
        (filled() + filled(60, 30, 64.5, 34, colour="1 0 0"), "right of page 2"),
        (filled() + f"q {63 * MM} 0 0 {88 * MM} 0 0 cm /P Do Q ", "top of page 2"),
        (filled() + saying("Stray", -3), "text of page 2"),
    ],
    ids=["sliver", "short", "pale", "band", "box", "picture", "text"],
)
def test_the_proof_fails_on_anything_but_background_in_the_bleed(content, fault):
    with pytest.raises(ProofFailed, match=fault):
        uploads(CARDS, deck(filled(), content), [1, 2])


def test_a_shape_may_cross_the_trim_and_a_picture_may_have_any_detail():
    ribbon = "q 1 0 0 rg -20 150 m 90 270 l 120 270 l -20 120 l f Q "
    stripes = Image.frombytes("L", (1, 102), b"\x00\xff" * 51)

    def stripe(pdf):
        picture = pdf.pages[1].Resources.XObject.P
        picture.write(stripes.tobytes())
        picture.Height = stripes.height

    leaflet = damaged(deck(ribbon, "q 240 0 0 300 -25 -25 cm /P Do Q "), stripe)
    _, back = uploads(CARDS, leaflet, [1, 2]).pictures
    darkest, palest = Image.open(io.BytesIO(back)).convert("L").crop((0, 0, 30, 30)).getextrema()
    assert palest - darkest > 150


def resaved(data, change=lambda picture: picture, dpi=(300, 300)):
    change(Image.open(io.BytesIO(data))).save(out := io.BytesIO(), "PNG", dpi=dpi)
    return out.getvalue()


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda a, b, c, d: [a, d, c, b], "picture 2 does not show"),
        (lambda a, b, c, d: [a, b, c], "3 pictures of 4"),
        (lambda a, b, c, d: [a, resaved(b, lambda p: p.rotate(180)), c, d], "2 does not show"),
        (lambda a, b, c, d: [a, b, c, resaved(d, dpi=(72, 72))], "picture 4 is not"),
        (lambda a, b, c, d: [resaved(a, lambda p: p.reduce(2)), b, c, d], "picture 1 is not"),
    ],
)
def test_the_proof_fails_on_spoilt_pictures(sound, spoil, fault):
    _, made = sound
    with pytest.raises(ProofFailed, match=fault):
        prove_pictures(spoil(*made.pictures), made.pages, [1, 2, 3, 4])


def test_an_unfolded_sheet_is_for_no_one_printer_and_is_proved_by_folding_it():
    job = PrintJob("trifold", duplex="long-edge", back_shift=(1, 1), bleed=3)
    leaflet = numbered(6, job)
    flat = uploads(job, leaflet, [1, 2, 3, 4, 5, 6]).flat
    assert flat == uploads(PrintJob("trifold", bleed=3), leaflet, [1, 2, 3, 4, 5, 6]).flat
    with pytest.raises(ProofFailed, match="wrong page lies at page 1"):
        prove_flat(job, damaged(flat, lambda pdf: swapped(pdf, 0, 1)), leaflet)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("gutters", [(True, True), (False, True), (True, False)])
def test_cards_with_gutters_have_their_own_backs_on_any_printer(paper, gutters):
    for turn, flip in enumerate(FLIPS):
        job = PrintJob("cards", paper, **flip, back_shift=(turn % 3, -turn / 4), gutters=gutters)
        folded(job, 22 + 2 * turn)


@pytest.mark.parametrize(
    ("card", "paper", "count"),
    [
        *(("poker", "a4", 9), ("poker", "letter", 9), ("tarot", "letter", 4), ("mini", "a4", 16)),
        *(("bridge", "a4", 9), ("63.5x88.9", "letter", 8), ("190x250", "letter", 1)),
    ],
)
def test_gutters_leave_as_many_cards_on_a_sheet_as_can_be(card, paper, count):
    job = replace(APART, card=card, paper=paper)
    sides = [
        len(pikepdf.open(io.BytesIO(imposed(job, [numbered(2 * cards, job)])[0])).pages)
        for cards in (count, count + 1)
    ]
    assert sides == [2, 4]


@pytest.mark.parametrize(
    ("job", "reach", "fault"),
    [
        (PrintJob(), 0, "stops short"),
        (PrintJob(), 1, "runs into its neighbour"),
        (APART, 0.8, "stops short"),
        (APART, 2.2, "runs into its neighbour"),
    ],
)
def test_the_proof_fails_on_too_little_or_too_much_of_a_page(monkeypatch, job, reach, fault):
    def window(page, *_):
        by = reach * MM
        return page.llx - by, page.lly - by, page.width + 2 * by, page.height + 2 * by

    monkeypatch.setattr(imposing, "_window", window)
    pdfs = [numbered(8, job)]
    with pytest.raises(ProofFailed, match=fault):
        prove(job, imposed(job, pdfs), pdfs)
