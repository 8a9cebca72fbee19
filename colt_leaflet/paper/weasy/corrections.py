"""Corrections to WeasyPrint's layout, made once, where no stylesheet can steer round a fault."""

from typing import Any

_HYPHEN = 0.6  # ems, at the widest


def correct_layout() -> None:
    _keep_floating_pictures_in_place()
    _cut_words_only_as_a_last_resort()


def _keep_floating_pictures_in_place() -> None:
    """It copies every box that it places but this one. So laying a page out again, to fill in a
    page number, would pull a picture that had moved to the next back to where it did not fit."""
    from weasyprint.formatting_structure.boxes import ReplacedBox
    from weasyprint.layout import block, inline
    from weasyprint.layout.float import float_layout

    def laid_out(context: Any, box: Any, *more: Any, **named: Any) -> Any:
        box = box.copy() if isinstance(box, ReplacedBox) else box
        return float_layout(context, box, *more, **named)

    block.float_layout = inline.float_layout = laid_out


def _cut_words_only_as_a_last_resort() -> None:
    """It cuts a word at any letter, though the word has room on the next line, in two cases: if it
    is anywhere within the line's first element, or if a part of it fits and its hyphen does not."""
    from weasyprint.formatting_structure.boxes import LineBox
    from weasyprint.layout import inline

    split_inline_box, split_text_box = inline.split_inline_box, inline.split_text_box

    def split_box(context: Any, box: Any, x: float, *more: Any) -> Any:
        if isinstance(box, LineBox):
            context.start_of_line = x
        return split_inline_box(context, box, x, *more)

    def split_text(
        context: Any, box: Any, room: float | None, skip: int, is_line_start: bool = False
    ) -> Any:
        line, *_ = split = split_text_box(context, box, room, skip, False)
        if line is None or room is None or line.width <= room:
            return split
        if line.text.endswith("-"):
            room -= box.style["font_size"] * _HYPHEN
        is_first = is_line_start and box.position_x <= context.start_of_line
        return split_text_box(context, box, room, skip, is_first)

    inline.split_inline_box, inline.split_text_box = split_box, split_text
