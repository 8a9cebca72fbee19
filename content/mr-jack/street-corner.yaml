# yaml-language-server: $schema=../game.schema.json
boards:
  corner:
    grid: hex
    top: pointy
    stacks: yes
    coordinates: no
    rows: |
      # . o . # . . . X
       . # . . . L # . -
      o . L . # . . . o
       . # . . . . L . -
      X . o . # # . . .
    key: {".": street, "#": building, L: lamp-post, o: manhole, X: exit}
    links: [manhole]

examples:
  three-steps:
    name: A short walk
    about: walking
    board: corner
    given: {holmes: f3, smith: e2}
    expect:
      holmes.move: [g3, f2, e4, h3, d2, g1, d4, f5, i3, h2, h4, c2, d1, d3, h1, c4, d5, g5]
    refused: [holmes to e2]
    crop: no
    legend: pieces
    text: Holmes may brush past Smith, but not stop on him.

  down-the-drain:
    name: Down the drain
    about: sewers
    board: corner
    given: {bert: d1, manhole-cover: a3}
    play: [bert to h2]
    expect: {bert: h2}
    crop: a1-i3
    legend: pieces
    text: Bert steps on to a manhole, crosses town, and steps off. That makes three.

  the-beam:
    name: The beam
    about: watson
    board: corner
    given: {watson: c2 facing e, gull: e2, holmes: h2}
    expect:
      watson.beam: [d2, e2, f2]
    crop: a2-i1
    legend: pieces
    text: Gull is lit. The lamp post hides Holmes.

  relighting:
    name: Relighting
    about: smith
    board: corner
    given: {gaslight: c3, bert: b3, gull: g3}
    play: [gaslight to f4]
    expect: {gaslight: f4}
    crop: a4-i3
    legend: pieces
    text: Smith puts Bert in the dark, and Gull in the light.

  the-whistle:
    name: The whistle
    about: goodley
    board: corner
    given: {goodley: f3, holmes: c2, bert: h3}
    play: [bert to g3, holmes to e2]
    expect: {holmes: e2, bert: g3}
    crop: a2-i3
    legend: pieces
    text: One step for Bert, and two for Holmes.

  short-cut:
    name: A short cut
    about: stealthy
    board: corner
    given: {stealthy: d1}
    play: [stealthy to h1]
    expect: {stealthy: h1}
    crop: a2-i1
    legend: pieces
    text: Four steps, two of them through other people’s parlours.

  changing-places:
    name: After you
    about: gull
    board: corner
    given: {gull: d2, lestrade: h3}
    play: [gull to h3 by trade]
    expect: {gull: h3, lestrade: d2}
    crop: a2-i3
    legend: pieces
    text: Gull and Lestrade change hexes. Distance is no object.

  lamplight:
    name: A pool of light
    about: ways-to-be-seen
    board: corner
    given: {gaslight: f4}
    expect:
      gaslight.light: [e4, f5, g5, f3, g3]
    crop: a3-i5
    legend: pieces
    text: A gaslight lights every street hex that touches its post. A bare post lights nothing.

  who-is-seen:
    name: Who saw what
    about: ways-to-be-seen
    board: corner
    given:
      gaslight: [c3, f4]
      holmes: b3
      smith: f5
      watson: d2 facing e
      goodley: f2
      stealthy: h2
      lestrade: h5
      bert: h4
    expect:
      all.seen: [b3, f5, f2, h5, h4]
    crop: no
    legend: pieces
    text: |
      Holmes and Smith stand in lamplight, Lestrade and Bert see each other, and the beam finds Goodley. If Jack says “unseen”, those {{ after.all.seen | count | words }} are cleared, and Watson and Stealthy are not.

  collared:
    name: Collared
    about: accusation
    board: corner
    given: {lestrade: d4, gull: g5}
    play: [lestrade to g5 by accuse]
    expect: {lestrade: g5}
    crop: a4-i5
    legend: pieces
    text: Lestrade can just reach Gull. He had better be right.

  the-back-way:
    name: The back way
    about: escaping
    board: corner
    given: {stealthy: h3, cordon: i5, manhole-cover: a3}
    expect:
      stealthy.escape: [a1]
    crop: no
    legend: pieces
    text: Jack is Stealthy, and was unseen last round. A cordon shuts the near exit, so she takes the sewer to the far one.
