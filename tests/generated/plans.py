"""Writes page plans that leave room to spare on the smallest page."""

_PAGE_LINES = 34
_MOST_PAGES = 7


def plan_for(chapters):
    """No plan, if it would be long or anything might not fit."""
    plan = []
    for chapter in chapters:
        pages, room = [[]], _PAGE_LINES - _lines(chapter)
        can_spread = not chapter.examples and not any(child.only for child in chapter.children)
        for child in chapter.children:
            lines = sum(map(_lines, child.walk()))
            if lines > room >= 0 and pages[-1] and can_spread:
                pages.append([])
                room = _PAGE_LINES - 2 - len(chapter.labels)
            pages[-1].append(child)
            room -= lines
        if room < 0:
            return []
        plan += [(chapter, children) for children in pages]
    return plan if len(plan) <= _MOST_PAGES else []


def sides_and_spans(game, dice):
    """A game that is short enough for a booklet's plan has its chapters on two sides."""
    names = list(dict.fromkeys(chapter.id for chapter, _ in game.plan))
    half, widths = len(names) // 2, ["all", *range(2, int(game.sheet["columns"] or 3) + 1)]
    wide = [one.id for one in game.chapters if one.only != "web" and dice.random() < 0.3]
    return {
        "pages": [names[:half], names[half:]] if half and game.seed % 3 != 2 else "",
        "spans": {name: str(dice.choice(widths)) for name in wide} if game.seed % 8 < 4 else "",
    }


def _lines(entry):
    """More than it can take, without its children."""
    texts = [entry.summary, entry.text, *(text for pair in entry.questions for text in pair)]
    lines = [line for text in texts for line in text.source.splitlines() if line]
    prose = sum(
        1 + len(line) // 45 + 26 * line.count("![") + line.count("|") // 3 for line in lines
    )
    facts = sum(len(str(fact.source)) + 10 for fact in entry.facts.values()) // 25
    return 3 + prose + facts + len(entry.labels) + 18 * len(entry.examples)
