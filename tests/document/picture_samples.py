"""Small pictures, one for each feature of SVG and each mode of PNG, JPEG, GIF and WebP."""

import base64
import io
import struct
import zlib
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageCms, ImageDraw, PngImagePlugin

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
HTML = 'xmlns="http://www.w3.org/1999/xhtml"'
SQUARE = '<rect x="10" y="10" width="50" height="50" {}/>'
DISC = '<circle cx="60" cy="60" r="30" {}/>'
STOPS = '<stop stop-color="#d00"/><stop offset="1" stop-color="#00d"/>'
BEND = '<path d="M15 80 50 20 85 80" fill="none" stroke="#036" {}/>'
TEAL, GOLD = 'fill="teal"', 'fill="gold"'


def svg(inside, frame='viewBox="0 0 100 100"'):
    return f"<svg {NAMESPACES} {frame}>{inside}</svg>".encode()


def saved(image, kind, **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def address(data, kind):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def flag(size=(96, 64)):
    """Four unlike quarters, so that any turn or flip shows."""
    image = Image.new("RGB", (2, 2))
    image.putdata([(200, 40, 40), (40, 160, 70), (30, 60, 190), (240, 210, 90)])
    return image.resize(size, Image.Resampling.NEAREST)


def holed(image):
    alpha = Image.linear_gradient("L").resize(image.size)
    ImageDraw.Draw(alpha).ellipse((30, 20, 66, 56), fill=0)
    image.putalpha(alpha)
    return image


def exif(orientation):
    notes = Image.Exif()
    notes[0x0112] = orientation
    return notes


def deep_png(colour_type, channels):
    """Of 16 bits a channel, which Pillow cannot write in colour."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    def level(x, y, channel):
        return (x * 2000, y * 2000, 30000, 65535 - x * 1000)[channel].to_bytes(2)

    rows = (
        b"\0" + b"".join(level(x, y, channel) for x in range(32) for channel in range(channels))
        for y in range(32)
    )
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 32, 32, 16, colour_type, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(b"".join(rows)))
    return b"\x89PNG\r\n\x1a\n" + head + body + chunk(b"IEND", b"")


def swapped_profile():
    """sRGB with its red and blue exchanged, so that ignoring it shows."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")


def ycck():
    """The byte in Adobe's marker that says how a JPEG's four channels are to be read."""
    data = bytearray(saved(flag().convert("CMYK"), "JPEG", quality=95))
    data[data.index(b"Adobe") + 11] = 2
    return bytes(data)


def with_gamma():
    notes = PngImagePlugin.PngInfo()
    notes.add(b"gAMA", (100_000).to_bytes(4))
    return saved(flag(), "PNG", pnginfo=notes)


def slab_font():
    folder = Path(find_spec("fontpkg_alfa_slab_one").origin).parent
    return address((folder / "files/AlfaSlabOne-Regular.ttf").read_bytes(), "font/ttf")


def flow_chart(label, fallback="Draw..."):
    """Shaped as draw.io saves it."""
    feature = 'requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"'
    return svg(
        '<rect x="5" y="20" width="90" height="60" fill="#fff" stroke="#000" '
        'style="fill: light-dark(rgb(250, 220, 160), rgb(20, 20, 20))"/>'
        f'<switch><foreignObject width="100%" height="100%" {feature} style="overflow: visible">'
        f'<div {HTML} style="display: flex; align-items: unsafe center; justify-content: unsafe '
        'center; width: 88px; height: 1px; padding-top: 50px; margin-left: 6px">'
        '<div style="font-size: 0; text-align: center"><div style="display: inline-block; '
        "font-size: 14px; font-family: Arial; color: light-dark(#000, #fff); line-height: 1.2; "
        f'white-space: normal">{label}</div></div></div></foreignObject>'
        f'<text x="50" y="54" text-anchor="middle">{fallback}</text></switch>'
        f'<switch><g {feature}/><a xlink:href="https://example.org/why">'
        '<text x="0" y="98">No labels here</text></a></switch>',
        'viewBox="0 0 100 100" style="background-color: #def; color-scheme: light dark" '
        'content="&lt;cell style=&quot;image=url(a\\b)&quot;/&gt;"',
    )


# What WeasyPrint is trusted with.
VECTORS = {
    "shapes.svg": svg(
        '<rect x="5" y="5" width="40" height="30" rx="8" fill="#c33"/><circle cx="75" cy="22" '
        'r="18"/><ellipse cx="25" cy="60" rx="20" ry="12" fill="rgb(0%, 50%, 0%)"/>'
        '<polygon points="55,50 95,50 75,75" fill="navy"/><g stroke="#90c" stroke-width="5px">'
        '<line x1="5" y1="90" x2="45" y2="80"/>'
        '<polyline points="55 95 75 80 95 95" fill="none"/></g>'
    ),
    "paths.svg": svg(
        '<path d="M5 30C5 0 30 0 30 20s20 20 20-10L50 45H5zm55-20q10-10 15 5t20 10V45h-35Z'
        'M10 70a10 8 30 1110 10A12 12 0 0 0 45 95l-3.5e1-.5.5.5zM55 60Q65 45 75 60T95 60v30z"/>'
    ),
    "fill-rule.svg": svg(
        '<path d="M5 5h90v90H5zM30 30h40v40H30z" fill-rule="evenodd" fill="teal"/>'
    ),
    "fill-opacity.svg": svg(
        SQUARE.format(TEAL) + DISC.format('fill-opacity=".4" stroke="red" stroke-width="8"')
    ),
    "dashes.svg": svg(
        BEND.format('stroke-width="8" stroke-dasharray="20,8 4" stroke-dashoffset="6"')
    ),
    "joins.svg": svg(
        BEND.format('stroke-width="14" stroke-linejoin="round" stroke-linecap="square"')
        + '<path d="M40 95 50 70 60 95" fill="none" stroke="red" stroke-width="8" '
        'stroke-miterlimit="1"/>'
    ),
    "transforms.svg": svg(
        '<g transform="rotate(20, 50, 50) scale(.8 .6)"><g transform="skewX(15)translate(9)">'
        + SQUARE.format('transform="matrix(1 .2 0 1 0 20)"')
        + "</g></g>"
    ),
    "hidden.svg": svg(SQUARE.format(TEAL) + f'<g style="display:none">{DISC.format("")}</g>'),
    "classes.svg": svg(
        "<style>rect { fill: red } .a, #b { fill: hsl(200 80% 40%) } rect + circle "
        "{ fill: gold !important } @media (prefers-color-scheme: dark) { .a { fill: #fff } }"
        "</style>" + SQUARE.format('class="a" fill="#0f0"') + DISC.format('style="fill: red"')
    ),
    "variables.svg": svg(
        '<style>:root { --a: var(--b); --b: #c06 }</style><defs><circle id="c" r="20" '
        'style="fill: var(--c)"/></defs><use href="#c" x="70" y="70" style="--c: teal"/>'
        + SQUARE.format('fill="var(--a)" stroke="var(--none, gold)" stroke-width="8"')
    ),
    "css-geometry.svg": svg(
        "<style>circle { r: 25px; transform: translateX(20px) rotate(.05turn) }</style>"
        '<circle cx="40" cy="40" r="1"/>'
    ),
    "use.svg": svg(
        '<defs><path id="p" d="M0 0h30v30z"/></defs><use xlink:href="#p" x="10" y="10" '
        'fill="red"/><use href="#p" x="5" transform="translate(40 40) scale(1.5)" fill="teal"/>'
    ),
    "millimetres.svg": svg(
        '<circle cx="94" cy="94" r="85" fill="red"/>', 'width="50mm" height="2in"'
    ),
    "view-box.svg": svg(
        '<circle r="40" fill="teal"/><rect width="99" height="20"/>', 'viewBox="-50,-30,100,80"'
    ),
    "letterbox.svg": svg(
        DISC.format(TEAL),
        'width="200" height="100" viewBox="0 0 100 100" preserveAspectRatio="xMaxYMid"',
    ),
    "stretched.svg": svg(
        DISC.format(TEAL), 'width="200" height="100" viewBox="0 0 99 99" preserveAspectRatio="none"'
    ),
    "inkscape.svg": svg(
        '<s:namedview xmlns:s="urn:sodipodi" s:file="C:\\a.png"/><defs><i:path-effect '
        'xmlns:i="urn:inkscape" only_selected="false"/>'
        '<color-profile xlink:href="file:///profiles/a.icc"/></defs><metadata><a/></metadata>'
        + DISC.format(
            'style="color:#000;opacity:1;fill:#c60;fill-opacity:1;stroke:#000;stroke-width:4;'
            'stroke-opacity:1;stroke-dasharray:none;paint-order:normal;-inkscape-stroke:none"'
        ),
        'width="26mm" height="26mm" viewBox="0 0 100 100"',
    ),
    "affinity.svg": svg(
        '<g transform="matrix(1.2,0,0,1.2,-20,-9)" xmlns:serif="urn:serif" serif:id="A b">'
        + DISC.format('style="fill:rgb(235,90,20);"')
        + "</g>",
        'width="100%" height="100%" viewBox="0 0 100 100" xml:space="preserve" '
        'style="fill-rule:evenodd;clip-rule:evenodd;stroke-linejoin:round;stroke-miterlimit:2;"',
    ),
}

RENDERED = {
    "gradient-href.svg": svg(
        f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="b" xlink:href="#a" '
        'x2="60" gradientUnits="userSpaceOnUse"/>' + SQUARE.format("style=\"fill:url('#b')\"")
    ),
    "radial.svg": svg(
        f'<radialGradient id="a" r=".25" fx=".4" spreadMethod="reflect">{STOPS}</radialGradient>'
        + DISC.format('fill="url(#a)" stroke="url(#a)" stroke-width="12"')
    ),
    "pattern.svg": svg(
        '<pattern id="a" width="24" height="24" patternUnits="userSpaceOnUse" patternTransform='
        '"rotate(30)"><rect width="12" height="24" fill="teal"/></pattern>'
        + DISC.format('fill="url(#a)"')
    ),
    "symbol.svg": svg(
        '<symbol id="s" viewBox="0 0 9 9"><circle cx="4" cy="4" r="6"/></symbol><use href="#s" '
        'width="40" height="40" fill="red"/><use href="#s" x="45" y="45" width="50" height="30"/>'
    ),
    "clip.svg": svg(
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".3" cy=".3" r=".5"/>'
        "</clipPath>" + SQUARE.format('clip-path="url(#c)"')
    ),
    "mask.svg": svg(
        f'<mask id="m">{SQUARE.format(GOLD)}{DISC.format(TEAL)}</mask>'
        '<rect width="99" height="99" fill="#900" mask="url(#m)"/>'
    ),
    "markers.svg": svg(
        '<marker id="m" orient="auto-start-reverse" refY="2" markerWidth="4" markerHeight="4">'
        '<path d="M0 0 4 2 0 4" fill="context-stroke"/></marker>'
        + BEND.format('stroke-width="4" style="marker: url(#m)"')
    ),
    "colour-matrix.svg": svg(
        '<filter id="f"><feColorMatrix values="-1 0 0 0 1 0 -1 0 0 1 0 0 -1 0 1 0 0 0 1 0"/>'
        '</filter><rect width="100" height="100"/>' + DISC.format('filter="url(#f)"')
    ),
    "shadow.svg": svg(SQUARE.format('fill="gold" style="filter: drop-shadow(12px 12px 3px #000)"')),
    "blend.svg": svg(
        SQUARE.format(GOLD) + DISC.format('fill="#0cf" style="mix-blend-mode:multiply"')
    ),
    "opacity.svg": svg(f'<g opacity=".5">{SQUARE.format(TEAL)}{DISC.format("")}</g>'),
    "see-through-stroke.svg": svg(DISC.format('fill="gold" stroke="#00f8" stroke-width="20"')),
    "paint-order.svg": svg(
        DISC.format('fill="gold" stroke="red" stroke-width="20" paint-order="stroke"')
    ),
    "units.svg": svg(
        '<rect x="10%" y="3mm" width="0.5in" height="3em" stroke="red" stroke-width="6pt"/>'
    ),
    "slice.svg": svg(
        DISC.format(TEAL),
        'width="200" height="100" viewBox="0 0 99 99" preserveAspectRatio="xMinYMax slice"',
    ),
    "nested.svg": svg(f'<svg x="30" viewBox="0 0 70 70" height="60%">{DISC.format(TEAL)}</svg>'),
    "odd-path.svg": svg('<path d="M10 10a0 5 0 0 0 80 0T60 90L10 60z" fill="teal"/>'),
    "wide-arc.svg": svg('<path d="M5 50a45 45 0 0 1 90 0z" fill="teal"/>'),
    "origin.svg": svg(SQUARE.format('style="transform: rotate(30deg); transform-origin: center"')),
    "own-colour.svg": svg(f'<g fill="currentcolor"><g color="#c00">{DISC.format("")}</g></g>'),
    "text.svg": svg(
        '<text x="50" y="40" text-anchor="middle" style="font: bold 30px Arial">\n<tspan>A</tspan>'
        '\n<tspan fill="red">b</tspan></text><text x="5" y="85" font-size="34">Roll</text>'
    ),
    "text-path.svg": svg(
        '<path id="p" d="M10 80Q50 10 95 80" fill="none"/><text font-size="26" font-family='
        '"Unheard Of, Courier New"><textPath href="#p">North</textPath></text>'
    ),
    "own-font.svg": svg(
        f"<style>@font-face {{ font-family: Mine; src: url({slab_font()}) }}</style>"
        '<text x="4" y="70" font-family="Mine" font-size="50">Go</text>'
    ),
    "photograph.svg": svg(
        '<image x="5" y="5" width="60" href="{}"/>'.format(
            address(saved(flag(), "JPEG", exif=exif(6)), "image/jpeg")
        )
    ),
    "drawing-inside.svg": svg(
        f'<image width="80" height="80" href="{address(VECTORS["classes.svg"], "image/svg+xml")}"/>'
    ),
    "html-label.svg": svg(
        f'<foreignObject x="5" y="20" width="90" height="70"><div {HTML} style="font: 22px Arial">'
        "Load a <b>crate</b></div></foreignObject>"
    ),
    "draw-io.svg": flow_chart('Draw a card, then <font color="#cc0000">pass</font><br/>it on'),
    "figma.svg": svg(
        '<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse">'
        f'{SQUARE.format(TEAL)}</mask><g mask="url(#m)">'
        + DISC.format('style="fill:#e33;fill:color(display-p3 .86 .27 .24)"')
        + '</g><filter id="f" filterUnits="userSpaceOnUse"><feMorphology radius="3" '
        'operator="dilate"/></filter><path d="M70 70h15v15z" fill="#00c" filter="url(#f)"/>',
        'width="100" height="100" viewBox="0 0 100 100" fill="none"',
    ),
    "illustrator.svg": b'<!DOCTYPE svg [<!ENTITY ai "urn:illustrator"><!ENTITY st0 "fill:#E30;">]>'
    + svg(
        '<switch xmlns:i="&ai;"><foreignObject requiredExtensions="&ai;" width="1" height="1">'
        '<i:pgfRef xlink:href="#pgf"/></foreignObject><g i:extraneous="self">'
        + DISC.format('style="&st0;"')
        + '</g></switch><i:pgf xmlns:i="&ai;" id="pgf"><![CDATA[eJz]]></i:pgf>'
    ),
}

_DEEP_GREY = Image.linear_gradient("L").convert("I").point(lambda level: level * 257)
RASTERS = {
    "colour.png": saved(flag(), "PNG"),
    "alpha.png": saved(holed(flag()), "PNG"),
    "grey-alpha.png": saved(holed(flag().convert("L")), "PNG"),
    "one-bit.png": saved(flag().convert("1", dither=Image.Dither.NONE), "PNG"),
    "palette.png": saved(flag().quantize(4), "PNG", transparency=bytes([255, 0, 120, 255])),
    "colour-key.png": saved(flag(), "PNG", transparency=(200, 40, 40)),
    "deep-grey.png": deep_png(0, 1),
    "deep-grey-key.png": saved(_DEEP_GREY.convert("I;16"), "PNG", transparency=257 * 60),
    "deep-grey-alpha.png": deep_png(4, 2),
    "deep-colour.png": deep_png(2, 3),
    "deep-alpha.png": deep_png(6, 4),
    "gamma.png": with_gamma(),
    "profile.png": saved(holed(flag()), "PNG", icc_profile=swapped_profile()),
    "turned.png": saved(flag(), "PNG", exif=exif(6)),
    "grey.jpg": saved(flag().convert("L"), "JPEG"),
    "progressive.jpg": saved(flag(), "JPEG", progressive=True),
    "cmyk.jpg": saved(flag().convert("CMYK"), "JPEG"),
    "ycck.jpg": ycck(),
    "profile.jpg": saved(flag(), "JPEG", icc_profile=swapped_profile()),
    "large.jpg": saved(flag((2400, 1600)), "JPEG", exif=exif(8)),
    **{f"turned-{n}.jpg": saved(flag(), "JPEG", exif=exif(n)) for n in range(1, 9)},
    "palette.gif": saved(flag().quantize(4), "GIF", transparency=1),
    "lossy.webp": saved(flag(), "WEBP"),
    "alpha.webp": saved(holed(flag()), "WEBP", lossless=True),
    "profile.webp": saved(flag(), "WEBP", icc_profile=swapped_profile()),
    "turned.webp": saved(flag(), "WEBP", exif=exif(6)),
}

SAMPLES = VECTORS | RENDERED | RASTERS
