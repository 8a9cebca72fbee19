"""Each way of cutting, folding and filling paper, as plain data. This is the list of them."""

from typing import Final, Literal

from colt_leaflet.paper.forms.booklet import booklet
from colt_leaflet.paper.forms.cards import cards
from colt_leaflet.paper.forms.pocket import pocket
from colt_leaflet.paper.forms.sheet import sheet
from colt_leaflet.paper.forms.trifold import trifold
from colt_leaflet.paper.forms.zine import zine

Layout = Literal["booklet", "pocket", "sheet", "trifold", "zine", "cards"]
FORMS = {form.__name__: form for form in (booklet, pocket, sheet, trifold, zine, cards)}
USUAL: Final = "booklet"
ON_A5: Final = "pocket"  # the only one for that paper
IN_CARD_SIZES: Final = "cards"  # the only one that `--card` goes with
