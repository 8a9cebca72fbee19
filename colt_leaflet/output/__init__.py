"""The output folder: the `files` of a build, and the `record` of what was read and written."""
