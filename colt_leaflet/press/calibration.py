"""The test sheet that tells a person which flags their printer needs."""

import io

import pikepdf

from colt_leaflet.job import Job
from colt_leaflet.press.impose import for_printing
from colt_leaflet.press.typesetter import Typesetter
from colt_leaflet.render.fonts import standard_fonts
from colt_leaflet.render.templates import render


def calibration_files(job: Job) -> dict[str, bytes]:
    """By file name. Automatic duplex is left to the printer's own setting: that is the test."""
    fonts = standard_fonts()
    faces = fonts.as_files()
    css = render("leaflet/calibration.css", job=job, faces=faces)
    typesetter = Typesetter(css, "", [url for _, url in faces])
    manual = job.duplex == "manual"
    parts = (
        {"-manual-fronts": ["front"], "-manual-backs": ["back"]}
        if manual
        else {"": ["front", "back"]}
    )
    files = {}
    for suffix, sides in parts.items():
        document = typesetter.lay_out(render("leaflet/calibration.html", job=job, sides=sides))
        with pikepdf.open(
            io.BytesIO(typesetter.write(document, document.pages, tagged=False))
        ) as pdf:
            name = f"calibrate-{job.layout}-{job.paper}{suffix}.pdf"
            files[name] = for_printing(pdf, job, set_duplex=manual)
    return files
