name: Generous
change:
  rolls: 4
add:
  a-turn:
    gloat:
      name: Gloat
remove: [alone]
