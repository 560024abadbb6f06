"""The blocks that mark an answer."""
