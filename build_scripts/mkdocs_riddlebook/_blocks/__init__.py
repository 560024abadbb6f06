"""The block types. A new one is a file here and a line below."""

from collections.abc import Callable

from mkdocs_riddlebook._blocks import (
    exercise,
    figure,
    hidden,
    lessons,
    run,
    strategy,
    walkthrough,
    widget,
)
from mkdocs_riddlebook._blocks.questions import number as question
from mkdocs_riddlebook._blocks.questions import quiz
from mkdocs_riddlebook._reading.block import Block

Renderer = Callable[[Block], list[str]]

FENCED: dict[str, Renderer] = {
    "widget": widget.render,
    "walkthrough": walkthrough.render,
    "figure": figure.render,
    "lessons": lessons.render,
    "python run": run.render,
    "python exercise": exercise.render,
    "strategy": strategy.render,
}

SLASHED: dict[str, Renderer] = {
    "quiz": quiz.render,
    "question": question.render,
    "solution": hidden.render,
    "hint": hidden.render,
}
