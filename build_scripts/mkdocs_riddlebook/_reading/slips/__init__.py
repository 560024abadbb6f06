"""Finds what was meant for riddlebook, and did not take.

All the text that the reader of a page leaves alone comes here. A slip can be spelt in any way, so
these modules look for what survives it: the names of the site's own modules, values and games, a
block's settings and options, and TeX's commands. The more of that there is, and the less another
reading explains it, the higher its `Odds`.
"""
