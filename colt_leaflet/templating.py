"""The one Jinja environment. It loads the tool's own templates, never a game's."""

import base64
import re
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from colt_leaflet.linker import linked
from colt_leaflet.resources import TEMPLATES


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _css_string(text: str) -> Markup:
    return Markup('"' + re.sub(r"[^\w ]", lambda m: f"\\{ord(m[0]):06x} ", text) + '"')


def _source(name: str) -> Markup:
    """A script or style sheet that is no template, less its indents."""
    return Markup(re.sub(r"(?m)^ +", "", (TEMPLATES / name).read_text("utf-8")))


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters["css_string"] = _css_string
    jinja.globals["source"] = _source
    jinja.globals["linked"] = lambda name: linked(TEMPLATES / name)
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return jinja


def render(template: str, /, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))


def macros(template: str) -> Any:
    return environment().get_template(template).module
