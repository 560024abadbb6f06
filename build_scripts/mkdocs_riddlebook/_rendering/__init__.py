"""The third stage: data becomes HTML."""
