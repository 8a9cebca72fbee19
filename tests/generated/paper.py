"""Reads a reading copy back: its text in the order of its tags, where it lies, and its pictures."""

import ctypes
import re
from collections import Counter
from contextlib import closing
from itertools import groupby, pairwise

import pikepdf
import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

from generated.comparing import compare
from generated.expected import on_paper
from generated.pictures import CORNERS
from generated.runs import Run

_FOOT = 26  # points from the paper's lower edge: the page number and the title are below this
_INDEX = "Index"  # in English and French alike
_EDGE = 14  # points: printers cannot reach further out


def faults_on_paper(game, pdf, character=None, is_low_ink=False):
    runs, feet, faults, order = [], [], [], _tag_order(pdf)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number, page in enumerate(document, 1):
            found = _runs(page, number, order)
            foot = [run for run in found if run.middle > page.get_height() - _FOOT]
            body = [run for run in found if run not in foot]
            feet.append(foot)
            faults += [
                f"off the page: {run.text!r} on page {number}"
                for run in body
                if run.left < _EDGE or run.right > page.get_width() - _EDGE
            ]
            runs += [run for run in body if run.text != game.words.stock["notes"]]
        runs, index = _without_index(runs, game)
        faults += _faults_in_index(index, runs, game)
        for number, foot in enumerate(feet, 1):
            faults += _faults_in_foot(foot, number, game, is_long=bool(index))
        wrong, pictures = compare(on_paper(game, character, bool(index)), runs, is_paper=True)
        if pictures:
            # A last page with nothing but notes has the cover's picture again.
            if game.cover and body[0].text == game.words.stock["notes"]:
                pictures[game.cover] += 1
            faults += _faults_in_pictures(document, game, pictures, is_low_ink)
    return wrong + faults


def _tag_order(pdf):
    """The place in the reading order of each marked piece of each page."""
    order = {}
    with pikepdf.open(pdf) as document:
        numbers = {page.obj.objgen: number for number, page in enumerate(document.pages, 1)}
        waiting = [(document.Root.StructTreeRoot, None)]
        while waiting:
            node, page = waiting.pop()
            if isinstance(node, int):
                order[page, node] = len(order)
            elif isinstance(node, pikepdf.Array):
                waiting += [(child, page) for child in reversed(list(node))]
            else:
                page = numbers[node.Pg.objgen] if "/Pg" in node else page
                waiting += [(node[key], page) for key in ("/K", "/MCID") if key in node]
    return order


def _runs(page, number, order):
    """Text with no tag, such as a repeated heading, comes first."""
    text, height, box, runs = page.get_textpage(), page.get_height(), raw.FS_RECTF(), []
    handle = text.raw

    def holder(index):
        return ctypes.cast(raw.FPDFText_GetTextObject(handle, index), ctypes.c_void_p).value

    real = (n for n in range(text.count_chars()) if not raw.FPDFText_IsGenerated(handle, n))
    for _, indices in groupby(real, holder):
        indices = list(indices)
        letters = "".join(chr(raw.FPDFText_GetUnicode(handle, index)) for index in indices)
        seen = [n for n, letter in zip(indices, letters, strict=True) if not letter.isspace()]
        if seen:
            x, y = ctypes.c_double(), ctypes.c_double()
            raw.FPDFText_GetCharOrigin(handle, seen[0], x, y)
            raw.FPDFText_GetLooseCharBox(handle, seen[-1], box)
            size = (box.top - box.bottom) / 1.2
            mark = raw.FPDFPageObj_GetMarkedContentID(raw.FPDFText_GetTextObject(handle, seen[0]))
            # PDFium has a code of its own for a hyphen at the end of a line.
            run = Run(
                letters.replace("\x02", "-"),
                number,
                x.value,
                box.right,
                height - y.value - size / 3,
                size,
            )
            runs.append((order.get((number, mark), -1), run))
    return [run for _, run in sorted(runs, key=lambda pair: pair[0])]


def _squeezed(text):
    return re.sub(r"[\s\xad-]", "", text)


def _faults_in_foot(runs, number, game, is_long):
    """A long book names the chapter there, shortened if need be."""
    found, names = _squeezed("".join(run.text for run in runs)), [game.title]
    if is_long:
        names += [_INDEX, game.words.stock["contents"], *(one.name for one in game.chapters)]
    words = found.removeprefix(str(number)) if number % 2 == 0 else found.removesuffix(str(number))
    words = found.removesuffix(str(number)) if words == found else words
    is_shortened = words.endswith("…") and any(_squeezed(n).startswith(words[:-1]) for n in names)
    if words == found or not (is_shortened or words in map(_squeezed, names)):
        yield f"wrong foot: {found!r} on page {number}"


def _without_index(runs, game):
    start = next((n for n, run in enumerate(runs) if run.text == _INDEX), len(runs))
    credits = game.words.stock["unofficial"][:12]
    end = next((n for n in range(start, len(runs)) if runs[n].text.startswith(credits)), start)
    return runs[:start] + runs[end:], runs[start:end]


def _faults_in_index(index, runs, game):
    """Past a dozen pages there is one, which gives each name a page that has it."""
    credits = game.words.stock["unofficial"][:12]
    last = [before for before, run in pairwise(runs) if run.text.startswith(credits)][-1:]
    if last and bool(index) != (last[0].page > 12) and not game.plan:
        yield f"{'an' if index else 'no'} index, after {last[0].page} pages"
    pages = {n: _squeezed("".join(r.text for r in on)) for n, on in groupby(runs, lambda r: r.page)}
    terms = _squeezed("".join(f"<{r.text}>" if r.text.isdigit() else r.text for r in index))

    def shown(entries):
        return [e for one in entries if one.only != "web" for e in (one, *shown(one.children))]

    for name in {_squeezed(entry.name) for entry in shown(game.chapters) if index} - {
        *"0123456789"
    }:
        pattern = "<?>?".join(map(re.escape, name)) + r">?(?:\([^()]*\))?<(\d+)>"
        if not any(name in pages.get(int(page), "") for page in re.findall(pattern, terms)):
            yield f"not in the index with its page: {name}"


def _faults_in_pictures(document, game, wanted, is_low_ink):
    drawn = sum(map(_is_picture, (one for page in document for one in page.get_objects())))
    if drawn != wanted.total():
        yield f"pictures drawn: {drawn}, not {wanted.total()}"
    coloured = [] if is_low_ink else [picture for picture in game.pictures if picture.colour]
    seen = Counter()
    for page in document if coloured else ():
        channels = page.render(scale=2).to_pil().convert("RGB").split()
        for picture in coloured:
            seen[picture.file] += _patches(channels, picture.colour)
    for picture in coloured:
        if seen[picture.file] != wanted[picture.file]:
            count = f"{seen[picture.file]} times, not {wanted[picture.file]}"
            yield f"picture seen: {picture.file} {count}"


def _is_picture(found):
    if found.type == raw.FPDF_PAGEOBJ_PATH:
        return raw.FPDFPath_CountSegments(found.raw) in (CORNERS, CORNERS + 1)
    return found.type == raw.FPDF_PAGEOBJ_IMAGE


def _patches(channels, colour):
    mask = Image.new("L", channels[0].size, 255)
    for channel, level in zip(channels, colour, strict=True):
        near = [255 if abs(value - level) < 70 else 0 for value in range(256)]
        mask = ImageChops.darker(mask, channel.point(near))
    return _count(mask)


def _count(mask):
    """Cuts along empty rows and columns, until each piece is one patch."""
    if not (box := mask.getbbox()):
        return 0
    mask = mask.crop(box)
    for side in (mask, mask.transpose(Image.Transpose.TRANSPOSE)):
        if 0 in (filled := side.getprojection()[0]):
            cut = filled.index(0)
            halves = (0, 0, cut, side.height), (cut, 0, *side.size)
            return sum(_count(side.crop(half)) for half in halves)
    return int(min(mask.size) > max(2, max(mask.size) / 10))  # a JPEG's edge may echo as a sliver
