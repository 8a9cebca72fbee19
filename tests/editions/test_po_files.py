"""What `translate` writes is fit for gettext, and what gettext and PO editors write is read."""

import json
import subprocess

import polib
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.editions.translations import game_originals
from colt_leaflet.pipeline import stages
from colt_leaflet.pipeline.languages import in_language, updated_po
from colt_leaflet.source.folder import locate

from helpers import PIG, ROOT, edit, line_of, write

BUNDLED = [
    path
    for folder in ("content", "templates", "colt_leaflet")
    for path in (ROOT / folder).rglob("*.po")
]
TITLE = 'msgctxt "title"\nmsgid "Pig"\nmsgstr "Cochon"\n'
PLAYERS = 'msgctxt "colt-leaflet:players"\nmsgid "{count} player"\nmsgid_plural "{count} players"\n'


def gettext(*command):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


def translate(game, lang):
    """Gives the file, which msgfmt has passed."""
    po, data = updated_po([opened(game)], lang, Report())
    po.parent.mkdir(exist_ok=True)
    po.write_bytes(data)
    gettext("msgfmt", "-c", "-o", game / "out.mo", po)
    return po


def header(rule, *others):
    fields = ["Content-Type: text/plain; charset=UTF-8", f"Plural-Forms: {rule}", *others]
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields) + "\n"


def plural(*forms):
    return PLAYERS + "".join(f'msgstr[{n}] "{{count}} {form}"\n' for n, form in enumerate(forms))


def opened(game):
    files = locate(game)
    return stages.validate(files, stages.read(files, Report()), (), Report())


def players(game, lang, *counts):
    _, language = in_language(opened(game), lang, Report())
    return [language.say("players", n=count, count="").strip() for count in counts]


@pytest.fixture
def pig(tmp_path):
    return write(tmp_path / "game.yaml", PIG).parent


@pytest.mark.parametrize("po", BUNDLED, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_bundled_file_passes_msgfmt(po, tmp_path):
    gettext("msgfmt", "-c", "-o", tmp_path / "out.mo", po)


PIECES = ['"', "\\", "\\n", "\n", "\t", "%s", "{x}", "é", "#", "re-roll", "a long way round " * 7]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map(lambda parts: f"Go {' '.join(parts)}")
ENDS = st.sampled_from(["", "\n", "\n\n"])


@pytest.mark.slow
@settings(max_examples=12, phases=[Phase.generate])
@given(
    st.lists(TEXTS, min_size=5, max_size=5),
    ENDS,
    ENDS,
    st.sampled_from(["fr", "ja", "ru", "ar", "pt-BR", "cy"]),
)
def test_a_game_translated_reworded_and_cut_passes_msgfmt(
    tmp_path_factory, texts, start, end, lang
):
    game = tmp_path_factory.mktemp("game")
    kept, old, new, cut, theirs = texts

    def rules(**entries):
        lines = [
            f"  {id}:\n    name: {id}\n    text: {json.dumps(text + end)}\n"
            for id, text in entries.items()
        ]
        write(game / "game.yaml", "title: 'A \"B\" \\'\nrules:\n" + "".join(lines))

    rules(kept=f"{kept} on", reworded=f"{old} before", cut=f"{cut} away")
    file = polib.pofile(translate(game, lang))
    for entry in file:
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, f"{start}{entry.msgid}{end}")
        elif entry.msgctxt.endswith(".text"):
            entry.msgstr, entry.tcomment = f"{start}{theirs} {entry.msgctxt}{end}", "mine"
    file.save()
    rules(kept=f"{kept} on", reworded=f"{new} after")
    po = translate(game, lang)

    assert [
        (entry.msgstr, entry.fuzzy, bool(entry.obsolete), entry.previous_msgid)
        for entry in polib.pofile(po)
        if entry.tcomment == "mine"
    ] == [
        (f"{theirs} kept.text", False, False, None),
        (f"{theirs} reworded.text", True, False, f"{old} before"),
        (f"{start}{theirs} cut.text{end}", False, True, None),
    ]
    once = po.read_bytes()
    assert translate(game, lang).read_bytes() == once
    rules(kept=f"{kept} on")
    assert '#~| msgid "' in translate(game, lang).read_text("utf-8")


SAVED = {
    "no-header": TITLE,
    "template-header": "#, fuzzy\n"
    + header("nplurals=INTEGER; plural=EXPRESSION;").replace("UTF-8", "CHARSET")
    + TITLE,
    "poedit": header("nplurals=2; plural=(n > 1);", "X-Generator: Poedit 3.4")
    + plural("a", "b")
    + TITLE,
    "weblate": header("nplurals=2; plural=n > 1;")
    + "#: a.yaml:1\n#, max-length:20, c-format\n"
    + TITLE,
    "a-rule-that-divides-by-zero": header("nplurals=2; plural=1/n;") + plural("a", "b") + TITLE,
    "a-form-left-out": header("nplurals=3; plural=n%3;") + plural("a") + TITLE,
    "old-text-of-an-obsolete-string": TITLE
    + '\n#, fuzzy\n#~| msgid ""\n#~| "A"\n#~ msgctxt "x"\n#~ msgid "B"\n#~ msgstr "C"\n',
    "old-text-wrapped-as-a-comment": '#| msgid "" "A long\n#| way " "round"\n' + TITLE,
    "obsolete-twin": TITLE + '\n#~ msgctxt "title"\n#~ msgid "Pig"\n#~ msgstr "Porc"\n',
    "twice": TITLE + TITLE.replace("Cochon", "Porc"),
    "comment-at-the-end": TITLE + "\n# The end\n#~\n",
    "no-spaces": "#mine\n#:a.yaml\n#.\n" + TITLE.replace(' "', '"'),
    "plurals-half-written": TITLE
    + '\nmsgid "A"\nmsgid_plural "B"\nmsgstr "C"\n\nmsgid "D"\nmsgstr[0] "E"\n',
    "stray-backslash": TITLE + '\nmsgctxt "x"\nmsgid "x"\nmsgstr "\\q"\n',
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_from_another_hand_loads_and_is_made_fit(how, pig):
    write(pig / "translations/fr.po", SAVED[how])
    assert colt_leaflet.load(pig, lang="fr").title == "Cochon"
    text = translate(pig, "fr").read_text("utf-8")
    assert colt_leaflet.load(pig, lang="fr").title == "Cochon"
    assert all(
        kept in text for kept in ("Porc", "Poedit", "max-length", "mine") if kept in SAVED[how]
    )


def test_a_file_that_msgmerge_wrote_loads_and_is_not_rewrapped(pig):
    edit(pig / "game.yaml", "title: Pig", "title: Pig in the middle")
    title = TITLE.replace("Pig", "Pig in the middle")
    write(pig / "translations/fr.po", title)
    po = translate(pig, "fr")
    gettext("msgcat", "--width=40", "-o", po, po)
    narrow = po.read_bytes()
    assert translate(pig, "fr").read_bytes() == narrow
    for strings in (title.replace("middle", "muddle").replace("Cochon", ""), ""):
        template = write(pig / "a.pot", header("nplurals=2; plural=n > 1;") + strings)
        gettext("msgmerge", "--previous", "--update", po, template)
    assert "#~| msgid" in po.read_text("utf-8")
    assert colt_leaflet.load(pig, lang="fr").title == "Pig in the middle"
    assert polib.pofile(translate(pig, "fr")).find("Pig in the middle").msgstr == "Cochon"


@pytest.mark.parametrize(
    ("lang", "rule", "forms", "expected"),
    [
        ("fr", "nplurals=2; plural=(n > 1);", "one many", "one many many many"),
        ("de", "nplurals=2; plural=(n == 1);", "many one", "one many many many"),
        (
            "ru",
            "nplurals=3; plural=n%10==1 && n%100!=11 ? 2 : n%10>=2 && n%10<=4 ? 0 : 1;",
            "few many one",
            "one few many one",
        ),
        ("pl", "nplurals=1; plural=0;", "any", "any any any any"),
    ],
)
def test_plural_forms_follow_the_files_own_rule(pig, lang, rule, forms, expected):
    write(pig / f"translations/{lang}.po", header(rule) + plural(*forms.split()))
    assert players(pig, lang, 1, 2, 5, 21) == expected.split()
    assert rule in translate(pig, lang).read_text("utf-8")
    assert players(pig, lang, 1, 2, 5, 21) == expected.split()


def test_ready_made_words_are_filled_in_by_the_files_own_rule(pig):
    write(pig / "translations/fr.po", header("nplurals=2; plural=(n < 2);"))
    entry = polib.pofile(translate(pig, "fr")).find("{count} player")
    assert entry.msgstr_plural == {0: "{count} joueurs", 1: "{count} joueur"}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (header("nplurals=1; plural=0;") + plural("a", "b"), 'msgstr[1] "{count} b"'),
        (TITLE + 'msgstr "Porc"\n', 'msgstr "Porc"'),
        (TITLE + '#~ msgid "A\n#~ msgstr "B"\n', '#~ msgid "A'),
        (TITLE + 'msgtsr "Porc"\n' + TITLE, 'msgtsr "Porc"'),
        (TITLE + 'msgid "A"\nmgsstr "B"\n', 'mgsstr "B"'),
    ],
)
def test_a_mistake_is_shown_at_its_line(pig, text, line):
    write(pig / "translations/fr.po", text)
    [found] = colt_leaflet.check(pig, quick=True)
    assert (found.code, line_of(found)) == ("bad-translation", line)


def test_pasted_marks_make_no_translation_stale(pig):
    pasted = "O\ufb03ce\u200b \u200epig"
    edit(pig / "game.yaml", "title: Pig", f"title: {pasted}")
    write(pig / "translations/ar.po", f'msgctxt "title"\nmsgid "{pasted}"\nmsgstr "خنزير"\n')
    for _ in ("as it was written", "and brought up to date"):
        found = colt_leaflet.check(pig, quick=True)
        assert "stale-translation" not in [one.code for one in found]
        assert in_language(opened(pig), "ar", Report())[0].book.title == "خنزير"
        translate(pig, "ar")


def test_one_text_used_in_two_places_has_two_translations(tmp_path):
    rules = (
        "  a:\n    name: &pass Pass\n    facts: {move: *pass}\n  b:\n    name: B\n    text: *pass\n"
    )
    game = write(tmp_path / "game.yaml", f"title: T\nrules:\n{rules}").parent
    strings = {"a.name": "Col", "b.text": "Passez"}
    po = [f'msgctxt "{at}"\nmsgid "Pass"\nmsgstr "{text}"\n' for at, text in strings.items()]
    write(game / "translations/fr.po", "".join(po))
    entries = colt_leaflet.load(game, lang="fr").entries
    assert (entries["a"].name, entries["b"].text) == ("Col", "Passez")
    assert entries["a"].facts == {"move": "Pass"}


def test_every_kind_of_passage_is_translated_at_its_address():
    files = locate(ROOT / "tests/released/format-1")
    game = stages.validate(files, stages.read(files, Report()), ("generous",), Report())
    texts = {one.address: one.text.rewritten(f"at {one.address}") for one in game.passages}
    translated = game.translated(texts)
    assert {one.address: one.text for one in translated.passages} == texts
    contexts = [one.context for one in game_originals(game)]
    assert [one.context for one in game_originals(translated)][: len(texts)] == contexts[
        : len(texts)
    ]
