title: Pig
rules:
  turn:
    name: Your turn
    colour: “#ff0000”
#           ^ error[wrong-type] "#1f5566"
