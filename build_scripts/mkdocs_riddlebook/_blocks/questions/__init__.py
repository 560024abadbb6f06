"""The blocks that mark an answer. `shell` has all that they share, and each other module a kind."""
