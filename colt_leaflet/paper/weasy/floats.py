"""Keeps a floating picture where it was put.

WeasyPrint copies every box that it places but this one. So laying a page out again, to fill in a
page number, would pull a picture that had moved on to the next page back to where it did not fit.
"""

from typing import Any


def place_copies_of_floating_pictures() -> None:
    from weasyprint.formatting_structure.boxes import ReplacedBox
    from weasyprint.layout import block, inline
    from weasyprint.layout.float import float_layout

    def laid_out(context: Any, box: Any, *more: Any, **named: Any) -> Any:
        box = box.copy() if isinstance(box, ReplacedBox) else box
        return float_layout(context, box, *more, **named)

    block.float_layout = inline.float_layout = laid_out
