"""The processes in which an author's code runs.

A process of its own means that the code can be stopped, cannot end `mkdocs serve`, and is
imported afresh for every build. `client` and `server` are its two ends. A job is a function in
a module such as `figures` or `games`. It takes and returns plain values, and raises `Mistake`.
"""
