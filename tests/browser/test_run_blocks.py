"""Errors on purpose, exits and earlier blocks, as a reader meets them."""

import pytest
from playwright.sync_api import expect

from support.access import violations_in_both_schemes
from support.editing import BOTH_THEMES, answer, button, output, run, start, verdict, write
from support.play import scrolls_sideways

LESSON = """
# Programs

```python run id=secret
import random, time
secret = random.randint(1, 10**6)
name = input("Name? ")
print(name, secret)
time.sleep(0.01)
exit()
```

```input
Ada
```

```python run id=slip raises
age = 10
print("Counting", end="")
print("Next year you will be " + age + 1)
```

```python run id=bracket raises=SyntaxError
print("Hello to all of you, and to your cats", len("Hello"
```

```python run id=apart
for n in range(2):
    print(n)
```

```python run id=last
import sys
for n in [name]:
    print(n, secret)
sys.exit(f"Goodbye at {age}")
```
"""
ROWS_OF_CODE_AND_CARET = """(block) => [...block.querySelectorAll(".rb-pointed")]
  .map((each) => new Set([...each.getClientRects()].map(({ top }) => top)).size).filter(Boolean)"""


@pytest.fixture
def blocks(shared_site, page):
    page.goto(shared_site({"index.md": LESSON}, {}, {"run": 100}, theme=BOTH_THEMES).url)
    return lambda id_: page.locator(f"#{id_}")


def built(block):
    return block.locator(":scope > .rb-output").inner_text()


def test_an_error_on_purpose_is_the_same_in_a_readers_run_until_she_mends_it(blocks, page):
    page.set_viewport_size({"width": 360, "height": 800})
    for block, line in ((blocks("bracket"), 1), (blocks("slip"), 3)):
        shown = built(block)
        assert block.evaluate(ROWS_OF_CODE_AND_CARET) == [2] * (line == 1)
        assert run(block).startswith(f"Python stopped at line {line}, with the error that this")
        assert output(block).inner_text() == shown.replace("\n\n", "\n")
        assert block.evaluate(ROWS_OF_CODE_AND_CARET) == [2] * (line == 1)
    assert not scrolls_sideways(page)
    assert not violations_in_both_schemes(page, ".rb-code")
    assert "NameError" in run(block, "print(agee)")
    assert run(block, "print('Mended')") == "Finished. It printed 1 line."
    expect(output(block)).to_have_text("Mended")


def test_a_later_block_has_the_sample_or_the_readers_own_run(blocks):
    secret, last = blocks("secret"), blocks("last")
    shown = built(last)
    write(blocks("apart"), "while True:\n    n = 1")
    assert run(last) == "Finished. It printed 2 lines."
    assert output(last).inner_text() == shown
    start(secret)
    answer(secret, "Name?", "Bo")
    verdict(secret)
    hers = output(secret).inner_text().splitlines()[-1]
    run(last)
    assert output(last).inner_text().splitlines() == [hers, "Goodbye at 10"]
    write(secret, "name = 1 / 0")
    assert run(last).startswith("An earlier piece of code")
    button(secret, "Back to the original").click()
    run(last)
    assert output(last).inner_text() == shown
