title: Pig
rules:
  turn:
    name: Your turn
  again:
    name: Your turn
#         ^ warning[same-name] allow: same-name
  lost:
# ^ warning[not-on-a-page] on no page
    name: Lost
leaflet:
  pages:
    - [cover, turn, again]
