"""The plain game's web page, with a tick-box for each variant.

Ten variants make a thousand mixes, too many to open. So the page is woven from a few, and more are
opened only where a large mix shows something that the small ones did not predict.
"""

import random
from collections.abc import Iterable
from typing import NamedTuple

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.editions.mixes import PLAIN, Limit, Mix, by_size
from colt_leaflet.editions.variant_files import VariantFiles
from colt_leaflet.pipeline.combinations import Mixer
from colt_leaflet.web.reference import reference_page
from colt_leaflet.web.tick_boxes import Sample, Switchboard, Woven

_ALL_MIXES_OF = 5  # variants, or fewer
_MOST_TANGLED = 8  # variants that alter one place in ways that do not add up
_MOST_MIXES = 600
_PAIRS_BY_ENTRIES = 20_000  # past this, pairs are opened only to explain a larger mix
_RANDOM_MIXES = 8


class WebPage(NamedTuple):
    html: str
    notes: list[str]  # on what cannot be ticked


def web_page(manuscript: Manuscript) -> WebPage:
    """One that was built with variants has just those, and no tick-boxes."""
    manuscript = manuscript.unmarked or manuscript
    edition, known = manuscript.edition, VariantFiles(manuscript.edition.game.files)
    if edition.game.variants or not known.ids:
        return WebPage(reference_page(manuscript), [])
    lang = edition.language.code if edition.is_translated else None
    return _Sampler(manuscript, Mixer(known, edition.game.book.node, lang)).page()


class _Sampler:
    def __init__(self, plain: Manuscript, mixer: Mixer) -> None:
        self._mixer, self._mixes, self._notes = mixer, mixer.mixes, list[str]()
        opened = {mix: mixer.open(mix) for mix in sorted(self._mixes.of(1), key=by_size)}
        alone = {name: one for name, mix in self._mixes.alone.items() if (one := opened.get(mix))}
        self._plain, self._board = plain, Switchboard(plain, alone)
        self._samples: dict[Mix, Sample] = {PLAIN: self._board.sample(plain)}
        self._samples |= {self._mixes.alone[n]: self._board.sample(one) for n, one in alone.items()}
        self._names, self._entries = Mix(alone), len(plain.edition.game.entries)

    def page(self) -> WebPage:
        mixes = self._mixes
        if len(self._names) <= _ALL_MIXES_OF:
            self._take(mixes.within(self._names))
            woven = self._weave()
        else:
            if len(mixes.of(2)) * self._entries <= _PAIRS_BY_ENTRIES:
                self._take(mixes.of(2))
            while True:
                while self._take(self._probes()):
                    pass  # one that fails changes what is allowed
                woven, limits = self._weave(), len(mixes.limits)
                if not self._take(self._to_explain(woven.knots)) and limits == len(mixes.limits):
                    break
        for mix in self._mixer.failures:
            if not self._mixer.clash_in(mix):
                self._notes.append(f"{' with '.join(sorted(mix))} has errors: run `check`")
        html = self._board.page(woven, mixes) if self._names else reference_page(self._plain)
        return WebPage(html, self._notes)

    def _take(self, mixes: Iterable[Mix]) -> bool:
        """Was any of them new?"""
        new = [mix for mix in sorted(set(mixes), key=by_size) if self._is_new(mix)]
        for mix in new:
            if manuscript := self._mixer.open(mix):
                self._samples[mix] = self._board.sample(manuscript)
        return bool(new)

    def _is_new(self, mix: Mix) -> bool:
        return mix not in self._samples and self._mixes.allows(mix)

    def _weave(self) -> Woven:
        allowed = sorted(filter(self._mixes.allows, self._samples), key=by_size)
        return self._board.woven({mix: self._samples[mix] for mix in allowed})

    def _probes(self) -> list[Mix]:
        """Large mixes, to test what the small ones predict. They are the same in every build."""
        chance, names = random.Random(0), sorted(self._names)
        shuffled = (sorted(names, key=lambda _: chance.random()) for _ in range(_RANDOM_MIXES))
        some = (
            order[: 3 + n * (len(names) - 3) // _RANDOM_MIXES] for n, order in enumerate(shuffled)
        )
        return [*self._mixes.fullest(), *(self._mixes.filled(PLAIN, order) for order in some)]

    def _to_explain(self, knots: list[set[Mix]]) -> set[Mix]:
        small, wanted = {PLAIN, *self._mixes.of(1), *self._mixes.of(2)}, set[Mix]()
        for knot in knots:
            if surprises := sorted(filter(self._mixes.allows, knot - small), key=by_size):
                wanted.update(self._explaining(surprises, PLAIN.union(*(knot & small))))
        return wanted

    def _explaining(self, surprises: list[Mix], suspects: Mix) -> list[Mix]:
        """The mixes to open next, for a place that the `suspects` are known to alter."""
        mixes = self._mixes
        if pairs := list(filter(self._is_new, mixes.of(2, PLAIN.union(*surprises)))):
            return pairs
        parts = {mix: list(filter(self._is_new, mixes.less_one(mix))) for mix in surprises}
        culprits = PLAIN.union(*(mix for mix, unopened in parts.items() if not unopened))
        if len(culprits | suspects) <= _MOST_TANGLED:
            culprits |= suspects
        if len(culprits) > _MOST_TANGLED or len(self._samples) > _MOST_MIXES:
            among = culprits.union(*surprises)
            mixes.limits.append(Limit(among, 2))
            self._notes.append(
                f"more than two of {', '.join(sorted(among))}: they interact too much"
            )
            return []
        unopened = (list(filter(self._is_new, mixes.within(culprits))), *parts.values())
        return next(filter(None, unopened), [])
