"""A seed in, a valid game out. Most games are small, and dwell on two or three features."""

import random
from functools import partial

from generated.game import Entry, Game
from generated.pictures import pictures
from generated.plans import plan_for, sides_and_spans
from generated.procedures import add_contest, add_sums
from generated.prose import NOTHING, Prose, Written, joined, plain
from generated.record import BULLET, Linked, Marker, Shown
from generated.vocabulary import TONGUES, Vocabulary

# Each is a method of `Author` that fills a chapter.
FEATURES = (
    *("long_list", "nested_lists", "resumed_lists", "blocks", "digit_table", "prose_table"),
    *("fact_table", "described_table", "steps", "cards", "deep_chapter", "many_chapters"),
    *("references", "examples", "illustrations", "long_words", "characters"),
)
LAYOUTS = ("booklet", "pocket", "sheet", "trifold", "zine", "cards")


def generate(seed):
    return Author(seed).write()


class Author:
    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self.words = Vocabulary(dice, dice.choice(["en", "en", *TONGUES]))
        self.prose = Prose(dice, self.words)
        self.game = Game(seed, self.words, self.words.name(4))
        self.is_book = seed % 100 == 29  # every feature at once, which needs an index
        self.is_planned = self.chance(0.25) and not self.is_book
        self.is_large = not self.is_planned and self.chance(0.05)
        self.numeric_ids = dice.sample(range(40), 40) if self.chance(0.25) else []

    def chance(self, share):
        return self.dice.random() < share

    def size(self, least, usual, most):
        """Up to `usual`, or in a large game from there to `most`."""
        if self.is_large:
            return self.dice.randint(usual, most)
        return min(self.dice.randint(least, usual) for _ in range(4 if self.is_planned else 2))

    def write(self):
        dice, game = self.dice, self.game
        # The seed names one feature, so that any run of seeds soon has them all.
        first = FEATURES[game.seed % len(FEATURES)]
        others = [name for name in FEATURES if name != first]
        more = len(others) if self.is_book else 2 if self.chance(0.15) else 1
        game.features = [first, *dice.sample(others, more)]
        for feature in dice.sample(game.features, len(game.features)):
            chapter = self.entry()
            game.chapters.append(chapter)
            getattr(self, feature)(chapter)
            self.is_large &= self.chance(0.5)
        if self.is_planned:
            game.plan = plan_for(dice.sample(game.chapters, len(game.chapters)))
        self._front_and_back()
        for layout in LAYOUTS:
            papers = ("a4", "letter", "a5") if layout == "pocket" else ("a4", "letter")
            job = {"layout": layout, "paper": dice.choice(papers)}
            job["duplex"] = dice.choice(("short-edge", "long-edge", "manual"))
            job["ink"] = "low" if self.chance(0.2) else "colour"
            if game.characters and self.chance(0.6):
                chosen = dice.sample(game.characters, 2 if self.chance(0.2) else 1)
                job["characters"] = [character.id for character in chosen]
            game.jobs[layout] = job
        game.jobs["cards"]["card"] = dice.choice(("poker", "poker", "bridge", "tarot", "100x70"))
        game.sheet = {
            "columns": dice.choice(("", "", "1", "2", "3", "4")),
            "orientation": dice.choice(("", "", "portrait", "landscape")),
        }
        game.sheet |= sides_and_spans(game, random.Random(game.seed))
        self._dress()
        if game.seed % 3 == 2:
            count = dice.choice((1, 2, 3, 7))
            game.variants = {self.words.id(): self.words.name(1) for _ in range(count)}
            for job in game.jobs.values():
                job["variants"] = list(game.variants)
        if game.seed % 5 == 1 and not self.is_planned:
            self._in_markdown()
            self._own_words()
        return game

    def _in_markdown(self):
        """Keys in braces, icons as words, costs, a list that packs, and a choice."""
        dice, words, game = self.dice, self.words, self.game
        game.pictures = game.pictures or list(pictures(dice, words, 2))

        def amount():
            file, count = dice.choice(game.pictures).file, str(dice.randint(1, 12))
            return Written(f"{count} :{file.rpartition('.')[0]}:", [count, Shown(file)])

        def cost():
            parts = (amount(), plain("+"), amount(), Written("->", ["→"]), amount())
            return joined(" ", (plain(words.name()), *parts, plain(words.words(1, 6))))

        margin, is_numbered, items = object(), self.chance(0.5), []
        for number in range(1, dice.randint(5, 12)):
            mark, word = f"{number}." if is_numbered else BULLET, words.name(1)
            items.append(Written(f"{mark} {word}", [Marker(mark, margin), word]))
        options = [Entry(words.id(), words.name(2), text=cost()) for _ in range(dice.randint(2, 4))]
        options[0].summary, options[0].icon = plain(words.name()), game.pictures[0].file
        choice = Entry(words.id(), words.name(), text=cost(), show="choice", children=options)
        text = joined("\n\n", (cost(), joined("\n", items)))
        chapter = Entry(words.id(), words.name(), text=text, children=[choice], is_in_markdown=True)
        game.chapters.append(chapter)

    def _own_words(self):
        words = self.words
        kind, notice = words.id().title(), " ".join(words.id() for _ in range(5)) + "."
        self.game.own_words = {"kind": kind, "notice": notice, "footer": words.id()[:6]}
        words.stock = words.stock | {"player-aid": kind, "unofficial": notice}

    def _dress(self):
        """With dice of its own, so that a seed keeps its rules."""
        game, dice = self.game, random.Random(f"theme {self.game.seed}")
        if dice.random() < 0.5:
            game.theme = {
                "paper": dice.choice(("", "ivory", "grey", "#22252e", "backdrop.png")),
                "banner": dice.choice(("", "sienna", "backdrop.png")),
                "boxes": dice.choice(("", "" if game.plan else "yes")),  # a plan is full
            }
            for chapter in (one for one in game.chapters if not one.is_in_markdown):
                chapter.colour = dice.choice(("", "", "#80462a", "#22252e"))

    def entry(self, summary=0.4, text=0.0):
        """`summary` and `text` are the chances that it has them."""
        name = str(self.numeric_ids.pop()) if self.numeric_ids else self.words.id()
        entry = Entry(name, self.words.name())
        entry.summary = self.prose.sentence() if self.chance(summary) else NOTHING
        if self.chance(text):
            blocks = [partial(self.prose.paragraph, most=2), self.prose.items]
            blocks = self.dice.sample(blocks, self.dice.choice((1, 1, 1, 2)))
            entry.text = self.prose.text([self.prose.any_block] if self.chance(0.15) else blocks)
        if self.chance(text / 4):
            answer = self.prose.text([self.prose.paragraph, self.prose.any_block])
            entry.questions = [(self.prose.sentence(), answer)]
        if self.game.pictures and self.chance(0.3):
            entry.icon = self.dice.choice(self.game.pictures).file
        entry.players = "3-4" if self.chance(0.04) else ""
        return entry

    def children(self, parent, show, count, **chances):
        parent.show, parent.children = show, [self.entry(**chances) for _ in range(count)]
        return parent.children

    def columns(self, parent, count, kinds):
        """The first child has every fact, since that sets the order of a table's columns."""
        parent.labels = {self.words.id(): self.words.name(2) for _ in range(count)}
        for name in parent.labels:
            kind = self.dice.choice(kinds)
            for child in parent.children:
                if child is parent.children[0] or self.chance(0.92):
                    child.facts[name] = self.fact(kind)

    def fact(self, kind):
        words = self.words
        if kind == "amount":
            typed, printed = words.amount()
            return Written(typed, [printed])
        if kind == "list":
            items = [words.word() for _ in range(self.dice.randint(2, 3))]
            return Written(items, [words.listing(items)])
        if kind == "odd":
            forms = ("{}:{}", ".{}", "0{}", "{}/{}", "+{}", "{}.{}")
            return plain(self.dice.choice(forms).format(words.number(), words.number()))
        return plain(
            words.number() if kind == "digits" else words.words(1, 2 if kind == "word" else 9)
        )

    def text(self, entry, *blocks):
        opening = [self.prose.paragraph] if self.chance(0.6) else []
        closing = [self.prose.paragraph] if self.chance(0.5) else []
        entry.text = self.prose.text([*opening, *blocks, *closing])

    def long_list(self, chapter):
        kind = self.dice.choice(("numbers", "numbers", "ones", "letters", "-"))
        count = self.dice.randint(9, 26) if kind == "letters" else self.size(9, 40, 130)
        start = self.dice.choice((1, 1, 1, 90)) if kind == "numbers" else 1
        self.text(chapter, partial(self.prose.items, count=count, kind=kind, start=start))

    def nested_lists(self, chapter):
        count, depth = self.size(2, 4, 14), self.dice.randint(2, 5)
        self.text(chapter, partial(self.prose.items, count=count, depth=depth))

    def resumed_lists(self, chapter):
        self.text(chapter, self.prose.resumed_items)

    def blocks(self, chapter):
        prose = self.prose
        kinds = [prose.quotation, prose.heading, prose.fence, prose.broken_lines]
        self.text(chapter, *self.dice.sample(kinds, self.dice.randint(2, 4)))
        if self.is_large:
            for child in self.children(chapter, "", 8):
                self.text(child, *self.dice.sample(kinds, 3))

    def _shape(self, cells):
        """Columns and rows, with about this many cells unless the game is large."""
        columns = self.dice.randint(1, 15)
        return columns, self.size(1, min(cells // columns + 1, 24), min(12 * cells // columns, 60))

    def digit_table(self, chapter):
        columns, rows = self._shape(70)
        self.text(chapter, partial(self.prose.table, columns=columns, rows=rows))

    def prose_table(self, chapter):
        columns, rows = self._shape(24)
        self.text(chapter, partial(self.prose.table, columns=columns, rows=rows, kind="prose"))

    def fact_table(self, chapter):
        columns, rows = self._shape(60)
        self.children(chapter, "table", rows, summary=0)
        self.columns(chapter, columns, self.dice.choice((["digits"], ["digits", "amount", "odd"])))
        chapter.first_label = self.words.name(1) if self.chance(0.5) else ""

    def described_table(self, chapter):
        columns, rows = self._shape(18)
        for row in self.children(chapter, "table", min(rows, 30), summary=0.5, text=0.4):
            row.colour = "teal" if self.chance(0.1) else ""
        self.columns(chapter, columns, ("digits", "word", "word", "list", "prose"))

    def steps(self, chapter):
        count = self.size(3, 14, 110)
        step = self.dice.choice(self.children(chapter, "steps", count, text=3 / count))
        if self.chance(0.4):
            self.children(step, "steps", self.dice.randint(2, 4))

    def cards(self, chapter):
        show = self.dice.choice(("cards", "cards", "list"))
        for card in self.children(chapter, show, self.size(2, 7, 40), summary=0.7, text=0.4):
            card.colour = self.dice.choice(("", "", "#80462a", "grey"))
        self.columns(chapter, self.dice.randint(0, 4), ("digits", "amount", "word", "odd"))

    def deep_chapter(self, chapter):
        parent = chapter
        for _ in range(self.size(3, 6, 12)):
            show = self.dice.choice(("", "", "", "steps", "cards"))
            children = self.children(parent, show, self.dice.randint(1, 3), text=0.3)
            parent = self.dice.choice(children)
            for child in children:
                if child is not parent and show != "steps" and self.chance(0.2):
                    child.only = self.dice.choice(("web", "paper"))

    def many_chapters(self, chapter):
        self.text(chapter, self.prose.paragraph)
        self.game.chapters += [self.entry(0.8, 0.15) for _ in range(self.size(6, 16, 70))]

    def references(self, chapter):
        prose, usual = self.prose, self.prose.variety
        self.children(chapter, "", self.size(2, 4, 20))
        targets = [entry for entry in self.game.entries() if entry.name]
        prose.entries = [entry.id for entry in targets]
        prose.variety = 0.5
        self.text(chapter, prose.paragraph)
        for entry in self.dice.choices(targets, k=4):
            prose.references.append(Written(f"[[{entry.id}]]", [entry.name, Linked(entry.id)]))
            prose.references.append(Written(f"{{{{ {entry.id}.name }}}}", [entry.name]))
            for name, fact in list(entry.facts.items())[:1]:
                prose.references.append(Written(f"{{{{ {entry.id}.{name} }}}}", fact.record))
        prose.references += self._look_ups()
        for child in chapter.children:
            self.text(child, self.dice.choice((prose.paragraph, prose.items)))
            child.questions = [(prose.sentence(), prose.sentence()) for _ in range(2)]
        prose.variety = usual

    def _look_ups(self):
        words, numbers = self.words, [self.dice.randint(0, 40) for _ in range(4)]
        facts = [(self.fact(kind), "") for kind in ("digits", "amount", "odd", "word", "list")]
        for name, total in (("sum", sum), ("min", min), ("max", max), ("count", len)):
            facts.append((Written([*map(str, numbers)], [str(total(numbers))]), f" | {name}"))
        facts.append((Written("unknown", ["?"]), ""))
        self.game.players, cases = "2-6", {"2-4": words.number(), "5-6": words.word()}
        typed = {f"{counts} players": value for counts, value in cases.items()}
        printed = (words.pair(words.players(counts), value) for counts, value in cases.items())
        facts.append((Written(typed, ["; ".join(printed)]), ""))
        if words.tongue.three:
            facts.append((Written("3", [words.tongue.three]), " | words"))
        if words.language in ("en", "de", "fr", "es", "el"):
            one, many = words.word(), words.word()
            facts.append((Written("7", [f"7 {many}"]), f" | plural({one}, {many})"))
        for fact, filters in facts:
            name = words.id()
            self.game.facts[name] = fact.source
            yield Written(f"{{{{ {name}{filters} }}}}", fact.record)

    def examples(self, chapter):
        # A formula would take a numeric id for a number.
        chapter.id = self.words.id()
        self.dice.choice((add_sums, add_sums, add_contest))(self.game, self.prose, chapter)

    def illustrations(self, chapter):
        dice, prose, game = self.dice, self.prose, self.game
        game.pictures = prose.pictures = list(pictures(dice, self.words, self.size(1, 3, 6)))
        game.cover = dice.choice(game.pictures).file if self.chance(0.5) else ""
        table = partial(prose.table, columns=dice.randint(2, 4), rows=2, kind="pictures")
        self.text(chapter, *dice.choices((prose.picture, table), k=self.size(1, 2, 6)))
        show = dice.choice(("list", "steps", "cards", "table"))
        children = self.children(chapter, show, 2 * len(game.pictures))
        for child, picture in zip(children, game.pictures * 2, strict=True):
            child.icon = picture.file
            prose.references.append(Written(f"{{{{ {child.id}.icon }}}}", [Shown(child.icon)]))
        self.columns(chapter, 1, ["digits"])
        cost, paid = self.words.id(), dice.choices(children, k=3)
        game.facts[cost] = [child.id for child in paid]
        icons = Written(f"{{{{ {cost} | icons }}}}", [Shown(child.icon) for child in paid])
        chapter.summary = joined(" ", (prose.sentence(), icons, prose.sentence()))

    def long_words(self, chapter):
        self.words.long_share = 0.3
        chapter.name, self.game.title = self.words.name(2), self.words.name(1)
        self.text(chapter, self.dice.choice((self.prose.items, self.prose.heading)))
        self.children(chapter, self.dice.choice(("list", "steps", "cards", "table")), 3, text=0.5)
        self.columns(chapter, self.dice.randint(1, 2), ("digits", "word"))
        self.words.long_share = 0

    def characters(self, chapter):
        chapter.id = "characters"
        others = [entry for entry in self.game.entries() if entry is not chapter and not entry.only]
        self.game.characters = self.children(chapter, "cards", self.size(2, 4, 9), summary=1)
        for character in self.game.characters:
            character.colour, character.players = self.dice.choice(("", "#80462a", "grey")), ""
            for entry in self.dice.sample(others, min(len(others), 2)):
                character.changes[entry.id] = self.prose.sentence()

    def _front_and_back(self):
        game, prose = self.game, self.prose
        prose.references, prose.entries = [], []
        game.tagline = prose.sentence() if self.chance(0.5) else NOTHING
        game.credits = prose.sentence() if self.chance(0.3) else NOTHING
        game.version = self.dice.choice(("", "", "2", "1.10"))
        game.players = game.players or self.dice.choice(("", "2-6", "1-8"))
        game.heading_font = self.dice.choice(("", "", "alfa-slab", "zilla-slab", "fira-sans"))
        game.prints_questions = self.chance(0.9)
