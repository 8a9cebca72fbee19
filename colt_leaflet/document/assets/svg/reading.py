"""Parses an SVG, less what drawing programs add. Nothing in it runs or fetches.

Tags have no namespace, since ElementTree's prefixes are global and other libraries change them.
An `xmlns` attribute marks where SVG or HTML begins.
"""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder, fromstring, tostring
from xml.parsers import expat

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Source

SVG = "image/svg+xml"
NAMESPACE = "http://www.w3.org/2000/svg"
_HTML = "http://www.w3.org/1999/xhtml"
_SPACE = "http://www.w3.org/XML/1998/namespace}space"
_ACTIVE = {"script", "iframe", "embed", "object", "handler", "set", "animate"}
_NEVER_SHOWN = {"metadata", "color-profile"}
_HTML_TAGS = re.compile(
    r"div|span|p|br|hr|font|[biusa]|em|strong|strike|su[bp]|code|pre|h[1-6]|[uo]l|li|img|style"
    r"|table|tbody|thead|t[rhd]"
)
_HTML_ATTRIBUTES = re.compile(
    r"style|class|id|color|face|size|align|src|width|height|border|.*span"
)
_NOT_CSS = re.compile(r"id|class|(data|aria)-.*")
_MAY_FETCH = re.compile(r"url\((?!\s*['\"]?\s*#)|@import|image-set|\\", re.IGNORECASE)
_INSIDE_CSS = re.compile(r"\s*(#|data:(font/|application/|;))", re.IGNORECASE)


def read_svg(data: bytes, file: str) -> Element:
    return _Reader(data, file).read()


def written(root: Element) -> bytes:
    return tostring(root, encoding="unicode").encode()


def reread(data: bytes) -> Element:
    """The tree that `written` was given. It is not checked again, nor held to the limits."""
    root = fromstring(data)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if space := element.attrib.pop("{" + _SPACE, None):
            element.set("xml:space", space)
    root.set("xmlns", NAMESPACE)
    return root


def place_in(data: bytes, file: str, line: int = 0, column: int = 0) -> Place:
    return Source(file, tuple(data.decode("utf-8", "replace").split("\n"))).place(line, column)


class _Reader:
    def __init__(self, data: bytes, file: str) -> None:
        self.data, self.file = data, file
        self.parser, self.builder = expat.ParserCreate(namespace_separator="}"), TreeBuilder()
        self.open: list[tuple[str, str] | None] = []  # tag and namespace; None if it is left out
        self.elements = 0

    def read(self) -> Element:
        parser = self.parser
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._entity
        try:
            parser.Parse(self.data.lstrip(), True)
        except (expat.ExpatError, ValueError, LookupError):
            hint = "mend it here, or save it again from the drawing program"
            raise Problem(
                self._here(), "bad-picture", "this SVG is not well formed", hint
            ) from None
        return self.builder.close()

    def _here(self) -> Place:
        blank = self.data.count(b"\n", 0, len(self.data) - len(self.data.lstrip()))
        line, column = self.parser.CurrentLineNumber - 1, self.parser.CurrentColumnNumber
        return place_in(self.data, self.file, blank + line, column)

    def _refusal(self, what: str) -> Problem:
        hint = "delete it, or save the picture again as plain SVG, with its images embedded"
        return Problem(self._here(), "unsafe-picture", f"a picture may not hold {what}", hint)

    def _entity(self, _name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles so. Those are short, and plain text."""
        if value is None:
            raise self._refusal("a reference to another file")
        if is_parameter or "&" in value or "<" in value:
            raise self._refusal("an XML entity that holds more than text")
        if len(value) * self.data.count(b"&") > limits.ASSET_BYTES:
            raise self._refusal(f"XML entities of more than {limits.ASSET_BYTES:,} characters")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition("}")
        namespace = namespace or NAMESPACE
        if not self.open and (namespace, tag) != (NAMESPACE, "svg"):
            hint = "start it with `<svg`"
            raise Problem(self._here(), "bad-picture", "this is not an SVG picture", hint)
        if tag.lower() in _ACTIVE and namespace in (NAMESPACE, _HTML):
            raise self._refusal(f"`<{tag}>`")
        if len(self.open) >= limits.NESTING:
            raise self._refusal(f"more than {limits.NESTING} levels of nesting")
        self.elements += 1
        if self.elements > limits.SVG_ELEMENTS:
            raise too_many_shapes(self._here())
        parent = self.open[-1] if self.open else ("", "")
        if parent is None or namespace not in (NAMESPACE, _HTML) or tag in _NEVER_SHOWN:
            self.open.append(None)
            return
        kept = dict(self._safe(tag, attributes))
        if namespace == _HTML:
            tag = tag if _HTML_TAGS.fullmatch(tag) else "span"
            kept = {key: value for key, value in kept.items() if _HTML_ATTRIBUTES.fullmatch(key)}
        if namespace != parent[1]:
            kept["xmlns"] = namespace
        self.open.append((tag, namespace))
        self.builder.start(tag, kept)

    def _safe(self, tag: str, attributes: dict[str, str]) -> Iterator[tuple[str, str]]:
        for name, value in attributes.items():
            local = name.rpartition("}")[2]
            if local.lower() in ("href", "src"):
                address = value.strip()
                if tag == "a":  # a link in a picture cannot be followed, so it is left out
                    if "script:" in re.sub(r"\s", "", address.lower())[:11]:
                        raise self._refusal("a script")
                elif not address.startswith(_addresses_in(tag)):
                    raise self._refusal("a reference to another file")
                elif name == local or local not in attributes:
                    yield local.lower(), address
            elif name == _SPACE:
                yield "xml:space", value
            elif name == local and name != "content":  # there draw.io keeps its own file
                if name.lower().startswith("on"):
                    raise self._refusal(f"the script `{name}`")
                if _MAY_FETCH.search(value) and not _NOT_CSS.fullmatch(name) and _fetches(value):
                    raise self._refusal("a reference to another file")
                yield name, value

    def _text(self, text: str) -> None:
        if self.open[-1] and (text.strip() or any(map(_holds_words, self.open))):
            self.builder.data(text)

    def _end(self, _name: str) -> None:
        if opened := self.open.pop():
            element = self.builder.end(opened[0])
            if element.tag == "style":
                # A browser reads only the element's own text, and joins it across any child.
                css = "".join([element.text or "", *(child.tail or "" for child in element)])
                element.text, element[:] = css, []
                if _MAY_FETCH.search(css) and _fetches(css):
                    raise self._refusal("a reference to another file")


def too_many_shapes(place: Place) -> Problem:
    return limits.exceeded(place, "shapes in one picture", limits.SVG_ELEMENTS, "simplify it")


def _addresses_in(tag: str) -> tuple[str, ...]:
    return ("#", "data:") if tag in ("image", "feImage", "img") else ("#",)


def _holds_words(opened: tuple[str, str] | None) -> bool:
    return opened is not None and opened[0] in ("text", "foreignObject", "style")


def _fetches(css: str) -> bool:
    import tinycss2

    return any(
        loads_otherwise(token)
        or not all(_INSIDE_CSS.match(address.value) for address in urls_in(token))
        or (token.type == "error" and token.kind == "bad-url")
        for token in every_token(tinycss2.parse_component_value_list(css))
    )


def every_token(css: list[Any]) -> Iterator[Any]:
    waiting = css[::-1]
    while waiting:
        yield (one := waiting.pop())
        waiting += reversed(getattr(one, "content", None) or getattr(one, "arguments", None) or [])


def urls_in(token: Any) -> list[Any]:
    """The tokens that hold its addresses, if it is a `url()`."""
    if getattr(token, "lower_name", "") == "url":
        return [inner for inner in token.arguments if inner.type == "string"]
    return [token] if token.type == "url" else []


def loads_otherwise(token: Any, rules: tuple[str, ...] = ("import",)) -> bool:
    """Does it load a file, and not by `url()`?"""
    is_rule = token.type == "at-keyword" and token.lower_value in rules
    return is_rule or getattr(token, "lower_name", "").endswith(("image-set", "image", "src"))
