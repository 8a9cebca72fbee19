"""Opens a game in one mix of variants after another, and learns which mixes do not work."""

from dataclasses import replace

from colt_leaflet.diagnostics import Diagnostic, Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.editions.mixes import Mix, Mixes
from colt_leaflet.editions.variant_files import VariantFiles
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import manuscript_of
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Pairs

# Two that give one thing different values are alternatives, which is no mistake of either.
_ALTERNATIVES = ("variant-conflict", "duplicate")


class Mixer:
    def __init__(self, files: GameFiles, tree: Pairs, lang: str | None = None) -> None:
        self._files, self._tree, self._lang = files, tree, lang
        self.findings: dict[Mix, Report] = {}  # of each mix that was opened
        self.failures: list[Mix] = []  # each with no variant to spare
        alone, known = {}, VariantFiles(files)
        for name in known.ids:
            report = Report()
            with report.catching():
                alone[name] = known.with_needs([name], report)
            if name not in alone:
                self.findings[Mix([name])] = report
                self.failures.append(Mix([name]))
        self.mixes = Mixes(alone)

    def open(self, mix: Mix) -> Manuscript | None:
        """Nothing, if it has errors. Then no mix that holds their cause is allowed any more."""
        manuscript = self._attempt(mix) if self.mixes.allows(mix) else None
        if manuscript is None and self.mixes.allows(mix):
            while smaller := next(filter(self._fails, self.mixes.less_one(mix)), None):
                mix = smaller
            self.failures.append(mix)
            self.mixes.forbid(mix)
        return manuscript

    def clash_in(self, mix: Mix) -> Diagnostic | None:
        """What makes two of these alternatives, if that is why the mix fails."""
        if mix in self.mixes.alone.values() or len(mix) < 2:
            return None
        return next((one for one in self.findings.get(mix, ()) if one.code in _ALTERNATIVES), None)

    def _fails(self, mix: Mix) -> bool:
        if mix not in self.findings:
            self._attempt(mix)
        return self.findings[mix].failed()

    def _attempt(self, mix: Mix) -> Manuscript | None:
        report = self.findings[mix] = Report()
        with report.catching():
            choice = EditionChoice(tuple(sorted(mix)), self._lang)
            return manuscript_of(self._files, self._tree, choice, report)
        return None


def check_mixes(mixer: Mixer, sound: set[str], report: Report) -> list[str]:
    """Tries every allowed pair of the variants that are `sound` alone, and the fullest mixes.

    Gives a sentence on each pair that has proved to be alternatives.
    """
    mixes, notes = mixer.mixes, []
    for name in mixes.alone.keys() - sound:
        mixes.forbid(Mix([name]))
    for pair in mixes.of(2):
        if pair not in mixes.alone.values():
            mixer.open(pair)
    # One that fails changes which are the fullest.
    while untried := [mix for mix in mixes.fullest() if mix not in mixer.findings]:
        for mix in untried:
            mixer.open(mix)
    for mix, findings in mixer.findings.items():
        if clash := mixer.clash_in(mix) if mix in mixer.failures else None:
            names = " and ".join(sorted(mix))
            notes.append(f"{names} are never on together: {clash.message}; see {clash.place}.")
        elif mix in mixer.failures and mix not in mixes.alone.values() and len(mix) == 2:
            report.extend(_or_keep_apart(found, mix) for found in findings)
        elif mix in mixer.failures or not findings.failed():
            report.extend(findings)
    return notes


def _or_keep_apart(found: Diagnostic, pair: Mix) -> Diagnostic:
    """Each is sound alone, and its author may never have meant them to be on together."""
    first, second = sorted(pair)
    apart = f"if they are never on together, add `excludes: {second}` to `{first}`"
    return replace(found, hint=f"{found.hint}; or {apart}") if found.severity == "error" else found
