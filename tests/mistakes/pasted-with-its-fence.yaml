```yaml
#< error[syntax] delete this line
title: Pig
rules:
  turn:
    name: Your turn
    text: |
      Roll.
```
#< error[syntax] delete this line
