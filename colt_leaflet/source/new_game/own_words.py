"""Shows a new game's author how to change what the tool calls their game."""

import re

from colt_leaflet.source.nodes import Source

KIND, NOTICE = "Player aid", "An unofficial player aid."
_KEYS = (
    ("kind", KIND, "over the title; or Rulebook, say"),
    ("notice", NOTICE, "in the credits; or your own words, or no"),
)
_FRONT_MATTER = re.compile(r"(?ms)\A\s*(---|\+\+\+)\n(.*?)^(?:\1|\.\.\.)$")
_LEAFLET = re.compile(
    r"(?im)^leaflet *:(?: *(?P<flow>\{)| *(?:#.*)?\n)(?P<rest>.*(?:\n[ #].*|\n$)*)"
)


def with_own_words(name: str, data: bytes) -> bytes:
    """The file of a game's rules."""
    return (_in_markdown if name.endswith(".md") else _in_yaml)(data.decode()).encode()


def _in_markdown(text: str) -> str:
    from colt_leaflet.source.readers.markdown.front_matter import body_start

    found = _FRONT_MATTER.match(text) if body_start(Source("", tuple(text.split("\n")))) else None
    keys, body = (found[2], text[found.end() :]) if found else ("", f"\n{text}")
    if found and found[1] == "+++":  # TOML cannot hold our keys, and only these few are read
        keys = re.sub(r"(?m)^(?!(?:title|subtitle|lang|language|tagline) *=)(?=.)", "# ", keys)
    return f"---\n{_in_yaml(keys)}---{body}"


def _in_yaml(text: str) -> str:
    """Under its `leaflet`, or a new one above its rules. Keys that it has already are kept."""
    if not (found := _LEAFLET.search(text)):
        below = re.search(r"(?m)^(?:facts|rules) *:|\Z", text)
        assert below
        above = text[: below.start()]
        gap = "\n" * above.endswith("\n\n")
        has_one = re.search("(?im)^leaflet *:", text)  # that cannot be added to
        return (
            text if has_one else f"{above}leaflet:\n{_lines('  ', '')}{gap}{text[below.start() :]}"
        )
    if found["flow"]:
        new = "".join(f"{key}: {words}, " for key, words, _ in _lacking(found["rest"]))
    else:
        indent = re.search(r"(?m)^ +(?=[^ #])", found["rest"])
        new = _lines(indent[0] if indent else "  ", found["rest"])
    return text[: found.start("rest")] + new + text[found.start("rest") :]


def _lacking(keys: str) -> list[tuple[str, str, str]]:
    return [one for one in _KEYS if not re.search(rf"(?i)\b{one[0]} *:", keys)]


def _lines(indent: str, keys: str) -> str:
    return "".join(f"{indent}{f'{key}: {words}':35}# {why}\n" for key, words, why in _lacking(keys))
