"""Linked modules, run in a browser."""

from graphlib import CycleError

import pytest

from colt_leaflet.linker import linked

from helpers import write


def test_each_module_runs_once_after_its_imports_and_keeps_its_names(tmp_path, visit):
    write(tmp_path / "log.js", 'const own = "log";\nexport const log = [own];\n')
    write(
        tmp_path / "parts/left.js",
        """\
        // import { nothing } from "./missing.js";
        import { log } from "../log.js";
        const own = "http://left /* kept */";
        /**
         * @param {string} text
         */
        export function note(text) {
          log.push(/** @type {string} */ (text)); // why
        }
        note(own);
        """,
    )
    main = write(
        tmp_path / "main.js",
        """\
        import { note as add } from "./parts/left.js";
        import { log } from "./log.js";
        add(typeof own);
        export const story = log;
        """,
    )
    page = visit(write(tmp_path / "blank.html", "<!doctype html>"))
    assert page.evaluate(linked(main)) == {"story": ["log", "http://left /* kept */", "undefined"]}


@pytest.mark.parametrize(
    "line", ["export let a = 1;", "export default 1;", 'import * as a from "./a.js";']
)
def test_what_cannot_be_linked_is_refused(tmp_path, line):
    with pytest.raises(ValueError, match=r"main\.js: cannot link"):
        linked(write(tmp_path / "main.js", line))


def test_a_cycle_is_refused(tmp_path):
    write(tmp_path / "b.js", 'import { a } from "./a.js";\nexport const b = 1;')
    with pytest.raises(CycleError):
        linked(write(tmp_path / "a.js", 'import { b } from "./b.js";\nexport const a = 1;'))
