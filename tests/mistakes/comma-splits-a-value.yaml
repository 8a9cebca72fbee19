title: Pig
rules:
  turn:
    name: Your turn
    facts: {value: $1,000}
#                  ^ error[comma-split] comma … per line
  deputy: {name: First Deputy, Charlie Weathers}
#                ^ error[comma-split] comma … per line
facts:
  prizes: [$1,000, $500]
#          ^ error[comma-split] comma
