"""An example's states in, a side view of the train out."""
