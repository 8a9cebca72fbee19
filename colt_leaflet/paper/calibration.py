"""The test sheet that tells a person which flags their printer needs."""

import io

import pikepdf

from colt_leaflet.document.assets.fonts import standard_fonts
from colt_leaflet.paper.impose import for_printing
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.printer import flips
from colt_leaflet.paper.weasy.typesetter import Typesetter
from colt_leaflet.templating import render


def calibration_files(job: PrintJob, *, in_studio: bool = False) -> dict[str, bytes]:
    """By what each file's name gains. Automatic duplex is left to the printer: that is the test.

    The studio's names choices in its menus, and measures nothing that only a flag can mend.
    """
    fonts = standard_fonts()
    faces = fonts.as_files()
    css = render("paper/calibration.css", job=job, faces=faces)
    typesetter = Typesetter(css, "", [url for _, url in faces])
    manual = job.duplex == "manual" and job.form.is_two_sided
    parts = {"": ["front", "back"] if job.form.is_two_sided else ["front"]}
    parts = {"-fronts": ["front"], "-backs": ["back"]} if manual else parts
    files = {}
    for suffix, sides in parts.items():
        context = {"job": job, "sides": sides, "manual": manual, "flips": flips(job.form)}
        document = typesetter.lay_out(
            render("paper/calibration.html", in_studio=in_studio, **context)
        )
        written = typesetter.write(document, document.pages, tagged=False)
        with pikepdf.open(io.BytesIO(written)) as pdf:
            files[suffix] = for_printing(pdf, job, set_duplex=manual)
    return files
