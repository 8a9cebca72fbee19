"""Links ES modules into one classic script: old phones have no import maps, and users no Node.

A module may use `import { a, b } from "./relative.js";`, on one line, and `export` before `const`,
`function` or `class`. Comments on lines of their own and indents are dropped, so no string may
run over a line.
"""

import re
from functools import cache
from graphlib import TopologicalSorter
from itertools import pairwise
from pathlib import Path

from markupsafe import Markup

_IMPORT = re.compile(r'^import (\{[\w, ]+\}) from "(\.[\w./-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|(?:async )?function|class) (\w+))", re.MULTILINE)
_UNLINKED = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_COMMENTS = re.compile(r"/\*\* @type \{[^\n]*?\} \*/ |^ *(?://[^\n]*|/\*\*.*?\*/)", re.M | re.S)


@cache
def linked(*entries: Path) -> Markup:
    """An expression that runs each entry after its imports, and gives the last one's exports."""
    sources: dict[Path, str] = {}
    imports: dict[Path, list[Path]] = {}
    waiting = [entry.resolve() for entry in entries]
    earlier = {later: [first] for first, later in pairwise(waiting)}
    for path in waiting:
        if path not in sources:
            sources[path] = path.read_text("utf-8")
            imports[path] = [_beside(path, name) for _, name in _IMPORT.findall(sources[path])]
            waiting += imports[path]
            imports[path] += earlier.get(path, [])
    order = list(TopologicalSorter(imports).static_order())
    names = {path: f"${number}" for number, path in enumerate(order)}
    modules = "".join(f"const {names[p]} = {_module(p, sources[p], names)};\n" for p in order)
    return Markup(f'(() => {{\n"use strict";\n{modules}return {names[order[-1]]};\n}})()')


def _beside(path: Path, name: str) -> Path:
    return (path.parent / name).resolve()


def _module(path: Path, source: str, names: dict[Path, str]) -> str:
    exports = ", ".join(name for _, name in _EXPORT.findall(source))
    code = _IMPORT.sub(
        lambda m: f"const {m[1].replace(' as ', ': ')} = {names[_beside(path, m[2])]};",
        _EXPORT.sub(r"\1", _COMMENTS.sub("", source)),
    )
    if unlinked := _UNLINKED.search(code):
        raise ValueError(f"{path}: cannot link `{unlinked[0]}`")
    lines = "\n".join(filter(None, map(str.strip, code.split("\n"))))
    return f"(() => {{\n{lines}\nreturn {{ {exports} }};\n}})()"
