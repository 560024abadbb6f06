"""Turtle graphics with no window: the same code draws in the build and in the page."""
