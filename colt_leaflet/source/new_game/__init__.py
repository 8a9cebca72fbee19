"""What `new --from` writes: a game made from its author's own files, with each choice as a key."""
