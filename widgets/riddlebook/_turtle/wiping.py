"""For checks, which clear away what a program drew before they call its functions."""

from riddlebook._console import console


def wipe() -> None:
    """Every turtle goes home and keeps its pen. The background stays."""
    if stage := console().sketch:
        for body in stage.cast:
            pen = body.pen
            body.reset()
            body.pen = pen
            body.show()
