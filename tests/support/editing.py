"""Edits and runs a lesson's Python as a reader does."""

import re

from playwright.sync_api import expect

from support.play import settle

BOTH_THEMES = {
    "name": "material",
    "font": False,
    "palette": [
        {"media": "(prefers-color-scheme: light)", "scheme": "default"},
        {"media": "(prefers-color-scheme: dark)", "scheme": "slate"},
    ],
}


def button(block, name):
    return block.get_by_role("button", name=name, exact=True)


def editor(block):
    box = block.get_by_role("textbox", name="Your Python code")
    if not box.count():
        button(block, "Edit and run").click()
    expect(box).to_be_visible()
    return box


def write(block, source):
    editor(block).press("Control+a")
    block.page.keyboard.insert_text(source)


def start(block, source=None):
    if source is not None:
        write(block, source)
    editor(block).press("Control+Enter")


def verdict(block):
    status = block.get_by_role("status")
    settle(status, ":not(:empty)")
    expect(status).not_to_be_empty(timeout=120_000)
    return status.inner_text()


def run(block, source=None):
    """Run the code, after replacing it with `source`. Returns what the block announces."""
    start(block, source)
    return verdict(block)


def output(block):
    return block.get_by_role("group", name="Output")


def prompt(block, label):
    """The box for `input()`, once the program waits at it."""
    box = block.get_by_role("textbox", name=label, exact=True)
    ended = block.get_by_role("status").filter(has_text=re.compile("."))
    expect(box.or_(ended).first).to_be_visible(timeout=120_000)
    assert box.is_visible(), ended.inner_text()
    return box


def answer(block, label, line):
    box = prompt(block, label)
    box.fill(line)
    box.press("Enter")
