"""The process in which an author's code runs.

A process of its own means that the code can be stopped, cannot end `mkdocs serve`, and is
imported afresh for every build. The other modules here are jobs for it. They take and return
plain values, and raise `Mistake`.
"""
