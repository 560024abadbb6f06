"""The functions of `turtle`. Each takes a turtle's `Body`, or the `Stage`, before its arguments."""

from riddlebook._turtle.commands import asking, marking, moving, refused, screen, styling
from riddlebook._turtle.commands.lists import SCREEN, TURTLE

__all__ = ["SCREEN", "TURTLE", "asking", "marking", "moving", "refused", "screen", "styling"]
