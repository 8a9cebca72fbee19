"""The one Jinja environment. It loads the tool's own templates, never a game's."""

import base64
import json
import re
import zlib
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from colt_leaflet.linker import linked
from colt_leaflet.resources import TEMPLATES

if TYPE_CHECKING:
    from jinja2 import Environment

_SPARE_IN_CSS = re.compile(r"^/\*.*\*/\n|(?<=[{;:,]) | (?=[{}])", re.MULTILINE)
SLOT_MARK = re.compile(r"<!--\[(=?\d+)-->|<!--\]-->")  # an opening one has its key


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def slot(html: str, key: object = "", wanted: bool = True, in_tag: bool = False) -> Markup:
    """Marks HTML that a variant may change alone. Its key tells it from its siblings in any mix."""
    if not wanted:
        return Markup(html)
    return Markup(f"<!--[{'=' * in_tag}{zlib.crc32(str(key).encode())}-->{html}<!--]-->")


def _css_string(text: str) -> Markup:
    return Markup('"' + re.sub(r"[^\w ]", lambda m: f"\\{ord(m[0]):06x} ", text) + '"')


def _source(name: str) -> Markup:
    """A script or style sheet that is no template, less its indents and a sheet's spacing."""
    text = re.sub(r"(?m)^ +", "", (TEMPLATES / name).read_text("utf-8"))
    return Markup(_SPARE_IN_CSS.sub("", text) if name.endswith(".css") else text)


def _script_json(value: Any) -> Markup:
    """Escapes just what HTML heeds in a script. `tojson` would double the size of a slot's HTML."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(re.sub(r"(?i)<(?=!|/?script)", r"\\u003c", text))


@cache
def environment() -> "Environment":
    # Imported here, since a quick check renders nothing.
    from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
    from jinja2.bccache import Bucket

    class Compiled(FileSystemBytecodeCache):
        """Kept with Python's bytecode, since compiling takes longer than setting a short game."""

        def dump_bytecode(self, bucket: Bucket) -> None:
            with suppress(OSError):  # the tool may be installed where it cannot write
                Path(self.directory).mkdir(exist_ok=True)
                super().dump_bytecode(bucket)

    settings = zlib.crc32(Path(__file__).read_bytes())  # they shape the code too
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=Compiled(
            str(Path(cache_from_source(__file__)).parent), f"{settings:x}-%s.jinja"
        ),
    )
    jinja.filters["css_string"] = _css_string
    jinja.filters["slot"] = slot
    jinja.filters["script_json"] = _script_json
    jinja.globals["source"] = _source
    jinja.globals["linked"] = lambda *names: linked(*(TEMPLATES / name for name in names))
    return jinja


def render(template: str, /, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))
