"""Plays a game: its options, its rounds, and the worker's end of a page."""
