title: Pig
facts:
  prize: $500
allow: same-name
rules:
  a:
    name: A
    allow: typed-fact
    entries:
      b:
        name: B
        text: Win $500.
  c:
    name: A
    text: Win $500.
#             ^ warning[typed-fact] {{ prize }}
