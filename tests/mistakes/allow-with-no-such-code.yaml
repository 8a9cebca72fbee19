title: Pig
allow: [same_name, typed-facts]
#                  ^ warning[unknown-code] did you mean `typed-fact`
rules:
  turn:
    name: Your turn
    allow: unknown-link
#          ^ warning[unknown-code] is an error
  end:
    name: The end
    allow: all
#          ^ warning[unknown-code] brackets
  later:
    name: Later
    allow: [unknown-code, from-a-later-version]
