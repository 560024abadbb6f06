"""Plays on a page as a reader does, through the page contract alone."""

from playwright.sync_api import expect


def ready(widget):
    expect(widget).to_have_attribute("data-state", "ready", timeout=60_000)
    return widget


def status(widget):
    return widget.get_by_role("status")


def after(widget, act):
    """Do `act`, and return what the widget announces in reply."""
    before = status(widget).locator("span").element_handle()
    act()
    widget.page.wait_for_function("span => !span.isConnected", arg=before)
    return status(widget).inner_text()


def guess(widget, typed):
    box = widget.get_by_label("Your guess")
    box.fill(str(typed))
    return after(widget, lambda: box.press("Enter"))


def press(widget, name):
    return after(widget, widget.get_by_role("button", name=name, exact=True).click)


def halve(widget, low=1, high=100):
    """Play the middle until the round ends, reading only its clues. Returns the guesses."""
    guesses = []
    while widget.get_attribute("data-outcome") == "playing":
        guesses.append((low + high) // 2)
        clue = guess(widget, guesses[-1])
        if widget.get_attribute("data-outcome") != "won":
            assert ("higher" in clue) != ("lower" in clue), clue
            low, high = (guesses[-1] + 1, high) if "higher" in clue else (low, guesses[-1] - 1)
    return guesses


def answer(question, typed):
    """Type into a question, press Check, and return the result."""
    question.get_by_role("textbox").fill(typed)
    question.get_by_role("button", name="Check").click()
    return question.get_attribute("data-result")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
