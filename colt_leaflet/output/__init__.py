"""What a build writes, and where. Each `folder` keeps a `record` of what was read and written.

A new kind of file is a function in `files`.
"""
