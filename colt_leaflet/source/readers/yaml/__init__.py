"""YAML, and the mistakes that it invites."""
