"""For one aid that serves with or without its variants: their additions, beside the base rules."""

from colt_leaflet.editions import appending
from colt_leaflet.editions.addresses import Path, at, replaced, resolve
from colt_leaflet.editions.placing import in_plans
from colt_leaflet.editions.variants import Overlay
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical, listed, texts_in


class MarkedOverlay(Overlay):
    """Nothing is changed or removed. A variant's own wording of a text is appended to it."""

    def lay(self) -> None:
        self._plans: list[Node] = []
        self.edits.is_marked = True
        super().lay()
        for plan in self._plans:  # each says where its own variant's entries go
            names = list(texts_in(plan))
            for number, name in enumerate(names):
                if canonical(name) in self.edits.added:
                    self.tree = in_plans(self.tree, name, names[:number][-1:], is_after=True)
                    self.tree = in_plans(self.tree, name, names[number + 1 :], is_after=False)

    def change(self, address: Text, value: Node) -> None:
        self._beside(resolve(self.tree, address), address, value)

    def append(self, address: Text, more: Node) -> None:
        path = appending.target(self.tree, address)
        if not appending.is_value(path) or isinstance(more, Pairs):
            self._append(path, address, more)

    def remove_all(self) -> None:
        pass

    def set_players(self) -> None:
        pass

    def _beside(self, path: Path, address: Text, value: Node) -> None:
        old = at(self.tree, path)
        if old == value or path[0] == "examples" or appending.is_caption(path):
            return
        if path[0] == "leaflet":
            self._plans.append(value)
        elif old is None and path[-1] not in appending.PROSE and path[-1] != "faq":
            self.edits.appended[address.span] = 0
            if path[-2:-1] == ("entries",):
                self.edits.added[path[-1]] = address.span.source.variant
            self.tree = replaced(self.tree, (*path[:-1], address), value, address)
        elif appending.is_value(path) and not (path[-1] == "facts" and isinstance(value, Pairs)):
            return  # shown both ways wherever it is quoted
        elif path[-1] == "faq":
            for question in (one for one in listed(value) if one not in listed(old)):
                self._append(path, address, question)
        elif isinstance(value, Pairs):
            for key, inner in value.items():
                self._beside((*path, canonical(key)), key, inner)
        elif value and appending.is_prose(path) and (path[0] != "procedures" or "hints" in path):
            self._append(path, address, value)

    def _append(self, path: Path, address: Text, more: Node) -> None:
        self.tree = appending.appended(self.tree, path, address, more, self.edits, self._report)
