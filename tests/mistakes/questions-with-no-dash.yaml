title: Pig
rules:
  turn:
    name: Your turn
    faq:
      q: Can I stop?
      a: Yes.
      q: Must I?
#     ^ error[duplicate] `- q:`
      a: No.
#     ^ error[duplicate] `- q:`
