"""Stock parts for views. A move is text, and every control here sends one."""

from riddlebook.parts._buttons import button, choices, new_round
from riddlebook.parts._fields import form, number_entry, number_field, select
from riddlebook.parts._pictures import counters, history, number_line

__all__ = [
    "button",
    "choices",
    "counters",
    "form",
    "history",
    "new_round",
    "number_entry",
    "number_field",
    "number_line",
    "select",
]
