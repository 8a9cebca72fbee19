# yaml-language-server: $schema=../../game.schema.json
name: Fan leaflet
summary: Four rules as a fan-made leaflet reads them, where the published rules say otherwise.
icon: mdi:book-open-page-variant
colour: "#1f5fa8"
change:
  marshals-revenge.takes: most
  paying-the-fine.expect.doc.money: $250

  bullets.go_to: bottom
  where-a-bullet-goes.expect.doc.top_card: move

  ghost.hides: first-card
  ghost.summary: You may lay your first card of each round face down.
  ghost.text: Drawing first does not cost you the chance.
  ghost.changes.schemin: You may lay your first card face down.
  ghost-draws-first.play: [ghost draws, doc lays climb, ghost hides shoot]
  ghost-draws-first.expect:
    face_down: 1
  ghost-draws-first.text: Ghost spends his first turn drawing, and still hides his first card.

  cheyenne.catches: must
  cheyenne.summary: You always catch a purse that your punch knocks loose.
  cheyenne.changes.punch: You always catch a purse as it falls.
append:
  bullets.text: Bullets go to the {{ bullets.go_to }} only in the usual game. Under the expert rules they go on {{ expert-game.bullets_go_to }}.
remove: [letting-it-fall]
