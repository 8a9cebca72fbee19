"""The words for variants, on paper and under Tonight's game."""

VARIANT_WORDS = {
    "playing-with": "Playing with",
    "rule-at": "the rule for {players}",
    "needs": "needs {names}",
    "not-with": "not with {names}",
    "instead": "{name} instead",
    "marked-key": "A badge marks what holds only with that variant.",
    "now-on": "Now on: {names}.",
    "now-off": "Now off: {names}.",
    "no-longer-you": "You are no longer {names}.",
    "only": "Only {names}",
    "tick-more": "Still to tick: {count}. Until then, nobody is hidden.",
}
