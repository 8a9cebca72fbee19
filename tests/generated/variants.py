"""Takes parts of a generated game out into variants. With them all on, it is as it was written."""

import random
import re


def split_off(game, keys):
    """Changes `keys` to the plain game's, and gives each variant's by its id."""
    dice, typed = random.Random(game.seed), str(keys)
    is_free = not game.plan and not game.procedures  # either may count on an entry's children
    variants = {name: {"name": label, "remove": []} for name, label in game.variants.items()}

    def any_variant():
        return variants[dice.choice(list(variants))]

    def change(holder, key, address, plain):
        any_variant().setdefault("change", {})[address] = holder[key]
        holder[key] = plain

    def visit(name, entry):
        children = entry["entries"]
        for key in ("summary", "text"):
            if entry[key] and dice.random() < 0.25:
                change(entry, key, f"{name}.{key}", f"Plain {dice.randrange(100)}.\n")
        if len(children) > 1 and is_free:
            *_, last = children
            if not children[last]["entries"] and len(re.findall(rf"\b{last}\b", typed)) == 1:
                any_variant().setdefault("add", {})[name] = {last: children.pop(last)}
        for child in list(children.items()):
            visit(*child)
        if children and is_free and dice.random() < 0.5:
            children[f"gone-{name}"] = {"name": "Gone"}
            any_variant()["remove"].append(f"gone-{name}")

    for chapter in keys["rules"].items():
        visit(*chapter)
    for name, value in keys["facts"].items():
        if isinstance(value, str) and value.isdigit():
            change(keys["facts"], name, name, "1")
    return variants


def without_badges(runs, game):
    """Less the key to them too. The record does not say where a badge goes."""
    if not game.variants:
        return runs
    key = rf"{game.words.stock['variant']}\s*:?"
    badge = re.compile(rf"\s*(?:{key}|{'|'.join(game.variants.values())}|\s)+")
    return [run for run in runs if not (run.text.strip() and badge.fullmatch(run.text))]
