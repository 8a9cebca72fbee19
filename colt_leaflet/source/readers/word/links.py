"""Leads Word's links and cross-references to the headings above their bookmarks."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from colt_leaflet.source.readers.word.account import FILE_LINKS, PAGES, Account
from colt_leaflet.source.readers.word.fields import PAGE_OF
from colt_leaflet.source.readers.word.runs import Stretch

_PAGE = r"(?i:(?<!\w)(?:page|seite|p[aá]gina|pp?\.|pg\.?|s\.|p[aá]g\.|blz\.))\s*$"
_ONLY_THE_PAGE = re.compile(
    rf"(?P<quote>[\"”’»]?)[\s,]*(?P<bracket>\()?(?:\w{{1,4}} ){{0,2}}{_PAGE}"
)


class Target(NamedTuple):
    id: str
    name: str


def with_addresses(
    stretches: list[Stretch], targets: Mapping[str, Target], account: Account
) -> list[Stretch]:
    """Each link has an address for Markdown, or else is plain words."""
    groups = [list(group) for _, group in groupby(stretches, key=lambda stretch: stretch.link)]
    for at, group in enumerate(groups):
        link = group[0].link if group else ""
        if link.startswith(PAGE_OF):
            _in_place_of_page(groups, at, targets, account)
        elif link:
            groups[at] = _linked(group, _address(link, targets, account))
        # "2.1, Pinning" is two fields, but should give the page once.
        if link and at > 1 and _is_one_link(*groups[at - 2 : at + 1]):
            groups[at - 1] = _linked(groups[at - 1], groups[at][0].link)
    return [stretch for group in groups for stretch in group]


def _address(link: str, targets: Mapping[str, Target], account: Account) -> str:
    if link in targets:
        return f"#{targets[link].id}"
    if re.match("(?i)https?://|mailto:", link):
        return quote(link, safe="%/:?#@!$&'*+,;=")
    if re.search(r"[./\\:]", link):
        account.say(FILE_LINKS, link)
    return ""


def _in_place_of_page(
    groups: list[list[Stretch]], at: int, targets: Mapping[str, Target], account: Account
) -> None:
    """A link prints its heading's page, so "page 7" becomes one, or goes if one is just before."""
    bookmark = groups[at][0].link.removeprefix(PAGE_OF)
    before = groups[at - 1] if at else []
    lead = _words(before)[-40:]
    page = re.search(_PAGE, lead)
    account.say(PAGES, (page[0] if page else "") + _words(groups[at]))
    if bookmark not in targets:  # then each build warns of it, until its author has looked
        groups[at] = _linked(groups[at], f"#{quote(bookmark, safe='')}")
        return
    address, rest = f"#{targets[bookmark].id}", _ONLY_THE_PAGE.fullmatch(_words(before))
    if rest and at > 1 and groups[at - 2] and groups[at - 2][-1].link == address:
        after = groups[at + 1] if at + 1 < len(groups) else []
        is_closed = bool(rest["bracket"]) and _words(after).startswith(")")
        if is_closed:
            after[0] = replace(after[0], words=after[0].words.removeprefix(")"))
        if is_closed or not rest["bracket"]:
            _shorten(before, len(rest[0]) - len(rest["quote"]))
            groups[at] = []
            return
    _shorten(before, len(page[0]) if page else 0)
    groups[at] = [replace(groups[at][0], words=targets[bookmark].name, link=address)]


def _is_one_link(first: list[Stretch], between: list[Stretch], last: list[Stretch]) -> bool:
    return bool(
        first
        and last
        and first[-1].link == last[0].link
        and not _words(between).strip(" \xa0,:.–-")
    )


def _shorten(stretches: list[Stretch], letters: int) -> None:
    while letters and stretches:
        last = stretches.pop()
        if len(last.words) > letters:
            stretches.append(replace(last, words=last.words[:-letters]))
        letters = max(letters - len(last.words), 0)


def _linked(stretches: list[Stretch], address: str) -> list[Stretch]:
    return [replace(stretch, link=address) for stretch in stretches]


def _words(stretches: list[Stretch]) -> str:
    return "".join(stretch.words for stretch in stretches)
