"""The page that lists everything built in a folder, and the links between what it lists."""
