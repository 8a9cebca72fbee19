"""Restates links, pictures and double brackets, as a site reads them, as prose must have them."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from urllib.parse import quote, unquote

from markdown_it.common.utils import normalizeReference

from colt_leaflet.diagnostics import Diagnostic, suggest
from colt_leaflet.diagnostics.codes import WarningCode
from colt_leaflet.source.ledger import Note
from colt_leaflet.source.readers.markdown.chapters import files_meant
from colt_leaflet.source.readers.markdown.headings import EMPTY_ANCHOR, Anchors
from colt_leaflet.source.readers.markdown.outline import Address
from colt_leaflet.source.readers.markdown.syntax import CODE_SPAN, attribute, plain_words
from colt_leaflet.source.readers.markdown.template_tags import SITE_TAG
from colt_leaflet.source.readers.markdown.traced import MOST_WARNINGS, Page, Traced, joined
from colt_leaflet.source.readers.mermaid import charts_in

_LETTER = r"\\.|[^\[\]\\\n]|\n(?!\n)"
_WORDS = rf"(?:{_LETTER}|\[(?:{_LETTER}|\[(?:{_LETTER}){{0,300}}+\]){{0,300}}+\]){{0,999}}+"
_TITLE = r"""(?:\s++(?P<title>"[^"]{0,999}+"|'[^']{0,999}+'))?"""
_URL = r"""<[^<>\n]*+>|(?:[^()\s]++|\([^()\n]{0,300}+\)| (?=[^\s"')])){0,300}+"""
_BRACES = r"\{\{(?:[^{}]{0,300}+\}\})?"
_BRACKETS = r"\[\[(?:[^\[\]]{0,300}+\]\])?"
_IN_CODE = re.compile(rf"\\(?:\{{\{{|\[\[)|{_BRACES}|{_BRACKETS}")
_MARKUP = re.compile(
    rf"\\(?:\{{\{{|\[\[|.)|(?P<code>{CODE_SPAN})"
    rf"|(?P<anchor>(?i:{EMPTY_ANCHOR.pattern}))"
    r"""|(?P<img>(?i:<img\b(?:[^<>"]|"[^"]*+"){0,999}+>))"""
    rf"|(?P<inline>!?\[(?P<words>{_WORDS})\]\(\s*+(?P<url>{_URL}){_TITLE}\s*+\))"
    r"(?P<size>\{[^{}\n]{1,200}\})?"
    rf"|(?P<embed>!\[\[(?P<file>[^\[\]|\\\n]{{1,300}})\\?\|?(?P<width>[^\[\]\n]{{0,300}})\]\])"
    rf"|(?P<reference>{_BRACES}|{_BRACKETS})"
    rf"|!?\[(?P<shown>{_WORDS})\](?:\[(?P<label>[^\[\]^]{{0,300}}+)\])?"
)
_WEB = re.compile(r"(?i)https?://[^\s/\[\]]|mailto:")
_ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//|\{")
_PAGE_NAME = re.compile(r"[^,\[\]]*[^\W\d]{2}")
_SITE_VARIABLE = re.compile(r"\{\{-? *(?:site|page|include|layout)\.[^{}]*\}\}")
_WIKI_LINK = Note(
    "a link to a page that is not in this game prints as its words",
    "to link to a heading, spell it as the heading is",
    "read-as",
)
_LONGEST_LABEL = 200


@dataclass
class Restater:
    """For one text. `is_meant` tells the game's references from brackets that are only text."""

    page: Page
    anchors: Mapping[str, Anchors]  # of each file in the book
    addresses: Mapping[str, Address]
    is_meant: Callable[[str, bool], bool]
    warnings: list[Diagnostic] = field(default_factory=list)

    def code(self, text: Traced) -> Traced:
        def kept(match: re.Match[str]) -> Traced:
            typed = text.group(match)
            is_kept = match[0].startswith("\\") or self.is_meant(match[0], True)
            return typed if is_kept else typed.saying("\\") + typed

        return text.sub(_IN_CODE, kept)

    def fenced(self, text: Traced) -> Traced:
        """A flow chart's labels are prose."""
        labels = (label for chart in charts_in(text.text).values() for label in chart.labels)
        cuts = pairwise([0, *(at for label in labels for at in label), len(text.text)])
        return joined((self.code, self.prose)[n % 2](text[a:b]) for n, (a, b) in enumerate(cuts))

    def prose(self, text: Traced) -> Traced:
        return text.sub(_MARKUP, lambda match: self._markup(text, match))

    def _markup(self, text: Traced, match: re.Match[str]) -> Traced | str:
        typed = text.group(match)
        if match["code"]:
            return self.code(typed)
        if match["anchor"]:
            return self.page.pass_over(typed)
        if match["embed"]:
            return self._embedded(typed, text.group(match, "file"), match["width"])
        if match["img"]:
            return self._img(typed)
        if match["reference"]:
            return self._reference(typed)
        if match["inline"]:
            url, words = text.group(match, "url"), text.group(match, "words")
            if url.text.startswith("<") and url.text.endswith(">"):
                url = url[1:-1]
            elif " " in url.text and not re.search(r"^#|/|\.\w{2,4}$", url.text):
                return typed[:1] + self.prose(typed[1:])  # as in `[Attack](2 dice)`
            self.page.pass_over(text[match.end("words") : match.end()])
            address = Address(url, (match["title"] or "")[1:-1])
            return self._link_or_picture(typed, words, address, text.group(match, "size"))
        if match["shown"] is None:
            return typed
        if known := self.addresses.get(normalizeReference(match["label"] or match["shown"])):
            self.page.pass_over(text.group(match, "label"))
            return self._link_or_picture(typed, text.group(match, "shown"), known, text[:0])
        opening = typed.text.index("[") + 1
        return typed[:opening] + self.prose(typed[opening:])

    def _reference(self, typed: Traced) -> Traced | str:
        target, bar, label = typed.text[2:-2].replace("\\|", "|").partition("|")
        file, _, anchor = target.strip().partition("#")
        is_link = typed.text.endswith("]]")
        found = is_link and (
            self._heading(file, anchor) or self._heading("", target.strip().removeprefix("#"))
        )
        if found and found != target.strip():
            return self.page.pass_over(typed) + f"[[{found}{bar}{label}]]"
        if self.is_meant(typed.text, False):
            return typed
        if is_link and _PAGE_NAME.match(target):
            self.page.note(_WIKI_LINK, typed)
            words = typed[-2 - len(label) : -2] if label else typed[2:-2]
            return self.prose(words.sub(re.compile("^#|(#)"), lambda mark: ": " * bool(mark[1])))
        if _SITE_VARIABLE.match(typed.text):
            self.page.note(SITE_TAG, typed)
            return ""
        if typed.text.endswith("}}"):
            message = "this file has no `facts`, so these braces print as typed"
            self.page.warn(typed, message)
        # Each bracket is escaped, or the second could still open a link.
        opening = "\\[\\[" if typed.text.startswith("[") else "\\{{"
        return typed.saying(opening) + self.prose(typed[2:])

    def _anchors_in(self, file: str) -> Anchors | None:
        """If the file is in the book."""
        paths = files_meant(file, self.page.source.folder) if file else [self.page.path]
        return next(filter(None, map(self.anchors.get, paths)), None)

    def _heading(self, file: str, anchor: str) -> str | None:
        """Its id."""
        return anchors.find(anchor) if (anchors := self._anchors_in(file)) else None

    def _embedded(self, typed: Traced, file: Traced, size: str) -> Traced | str:
        """Obsidian's `![[map.png|200]]`."""
        if not re.search(r"(?i)\.(?:png|jpe?g|gif|webp|svg) *$", file.text):
            self.page.note(SITE_TAG, typed)
            return ""
        self.page.pass_over(typed)
        found = self._picture_file(typed, file.saying("/") + file.stripped())
        width = re.search(r"(?:^|\|)(\d+)(?:x\d+)?$", size)
        return (
            typed.saying("![](") + found + (f"){{width={width[1]}}}" if width else ")")
            if found
            else ""
        )

    def _link_or_picture(
        self, typed: Traced, words: Traced, address: Address, size: Traced
    ) -> Traced:
        if not typed.text.startswith("!"):
            is_for_a_site = re.match(r"\{ *(?:[.#]|[\w-]+=)", size.text)
            return self._link(typed, words, address.url) + (size[:0] if is_for_a_site else size)
        file = self._picture_file(typed, address.url)
        if file is None:
            return self.prose(words)
        title = ' "{}"'.format(address.title.replace('"', '\\"')) if address.title else ""
        return typed[:2] + self._inside_brackets(words) + "](" + file + f"{title})" + size

    def _link(self, typed: Traced, words: Traced, url: Traced) -> Traced:
        if url.text.startswith(("//", "www.")):
            url = url.saying(f"https://{url.text.removeprefix('//')}")
        if _WEB.match(url.text):
            inside = self._inside_brackets(words)
            return (
                typed[:1] + inside + "](" + _unspaced(url) + ")" if inside or not words else inside
            )
        file, has_anchor, anchor = url.text.partition("#")
        if not (file or has_anchor) or (anchors := self._anchors_in(file)) is None:
            message = f"`{url.text[:60]}` is not on the web, so only this link's words are printed"
            hint = "give a web address, or a `#heading`"
            if file.endswith(".md"):
                hint += "; to print that file too, name it with `from:` under a heading's id"
            self._warn(url or typed, "local-link", message, hint)
        elif (found := anchors.find(anchor)) is None:
            message = f"no heading has the anchor `#{anchor[:60]}`, so only the words are printed"
            is_heard = len(self.warnings) < MOST_WARNINGS
            hint = suggest(anchor, anchors, "#", "name a heading") if is_heard else ""
            self._warn(url, "local-link", message, hint)
        elif found and not re.search(r"!\[|\{\{|~~|(?i:<img|<s>)", words.text):
            label = plain_words(words.text).translate(str.maketrans("[]", "()"))
            if len(label) <= _LONGEST_LABEL:
                self.page.pass_over(words)
                return typed.saying(f"[[{found}|{label}]]")
        return self.prose(words)

    def _inside_brackets(self, words: Traced) -> Traced:
        """`[[1]](…)` is a link whose words are `[1]`."""
        inside = self.prose(words)
        if inside.text.startswith("["):
            return inside.sub(re.compile(r"(?<!\\)[\[\]]"), lambda bracket: f"\\{bracket[0]}")
        return inside

    def _img(self, tag: Traced) -> Traced | str:
        self.page.pass_over(tag)
        source = attribute(tag, "src")
        file = self._picture_file(tag, source)
        if file is None:
            return self.prose(attribute(tag, "alt"))
        start = tag.text.index(source.text, tag.text.lower().index("src") + 3)
        return tag[:start] + file + tag[start + len(source.text) :]

    def _picture_file(self, typed: Traced, url: Traced) -> Traced | None:
        """From the game's folder. Nothing, if it would have to be fetched."""
        if not url or _ELSEWHERE.match(url.text):
            message = "a picture on the web is not fetched, so only its description is printed"
            hint = "save the picture beside this file, and name that"
            self._warn(url or typed, "picture-differs", message, hint)
            return None
        self.page.pass_over(url)
        file = url[: len(re.sub(r"(?<=\.\w{3})(\w?)[?#].*", r"\1", url.text))]
        if not file.text.startswith("/") and (folder := self.page.source.folder):
            file = file.saying(posixpath.normpath(posixpath.join(quote(folder), file.text)))
        if file.text.startswith(("/", "../")):  # a site keeps its pictures above its pages
            if found := self.page.neighbours.search(unquote(file.text)):
                return file.saying(quote(found))
            message = "this picture is not in the game's folder, so only its description is printed"
            self._warn(url, "picture-differs", message, "save the picture beside this file")
            return None
        return _unspaced(file)

    def _warn(self, at: Traced, code: WarningCode, message: str, hint: str) -> None:
        if len(self.warnings) < MOST_WARNINGS:
            self.warnings.append(Diagnostic(self.page.place(at), "warning", code, message, hint))


def _unspaced(url: Traced) -> Traced:
    return url.sub(re.compile(" "), "%20")
