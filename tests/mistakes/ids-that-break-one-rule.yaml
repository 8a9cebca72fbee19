title: Pig
rules:
  a-:
# ^ error[bad-id] start and end it with a letter or a digit … `a:`
    name: A
  _b:
# ^ error[bad-id] start and end it with a letter or a digit … `b:`
    name: B
  café!:
# ^ error[bad-id] only letters, digits and hyphens … `café:`
    name: C
  roll-as-often-as-you-dare-and-add-it-up-as-you-go-until-a-one-wipes-the-whole-turn-out:
# ^ error[bad-id] at most 80 characters … `roll-as-often-as-you-dare-and-add-it-up:`
    name: D
