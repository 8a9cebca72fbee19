"""`studio`: the preview, with writing switched on."""
