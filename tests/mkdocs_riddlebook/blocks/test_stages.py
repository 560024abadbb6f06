"""Reading, evaluating and rendering stay apart, for every kind of block."""

import re
from dataclasses import replace

from mkdocs_riddlebook._blocks import KINDS
from mkdocs_riddlebook._mistakes import Findings
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.passage import Ours
from mkdocs_riddlebook._reading.reader import Reader
from mkdocs_riddlebook._reading.structure import Line, texts
from mkdocs_riddlebook._reading.syntax import Grammar, Sequel, Syntax
from mkdocs_riddlebook._site.names import Names
from mkdocs_riddlebook._site.sources import Sources
from support.rendering import render_site
from support.sites import write_site

MODULE = """
N = 6
def up_to_n(rng): return {"n": rng.randint(1, N)}
STEPS = [{"move": 50, "caption": "Half of {{ m.N }}."}]
def is_n(option): return option == str(N)
def draw():
    from matplotlib.figure import Figure
    figure = Figure()
    figure.subplots().plot([1, N])
    return figure
"""
EVERY_KIND = """
/// quiz | Which is {{ m.N }}?
    check: m.is_n

- [x] {{ m.N }}
- [ ] 7

/// hint
    id: inner

Count.
///
///

/// question | Twice three?
    answer: m.N
    id: twice-{{ m.N }}
///

/// order | Smallest first
    variants: m.up_to_n

- {{ it.n }}
- 7
///

/// match | Doubles
- 3 -> {{ m.N }}
- 4 -> 8
///

/// gaps | Halves
Half of {{ m.N }} is [[3]].
///

/// solution | Why {{ m.N }}?
Because.
///

/// spoiler
It is {{ m.N }}.
///

```widget
name: hot-cold
title: Up to {{ m.N }}
```

```walkthrough
name: hot-cold
deal: 7
steps: {{ m.STEPS }}
```

```figure
draw: m.draw
alt: A line up to {{ m.N }}
```

```lessons
```

```marks
```

```python run
print(6)
```

```python exercise id=six
x = 0
# solution
x = 6
# checks
assert x == 6
```

```strategy
name: hot-cold
starter: |
  def guess(*known):
      return 1
```
"""
FILES = {
    "index.md": EVERY_KIND,
    "other.md": "---\nsummary: A lesson\n---\n",
    "build_scripts/m.py": MODULE,
}


def read(root, markdown, syntaxes, readers):
    findings, lines = Findings(), markdown.split("\n")
    page = Page("index.md", lambda: markdown, Names(Sources(root)), Grammar(syntaxes), findings)
    page.begin(lines)
    passage = Reader(page, readers).read([Line(*each) for each in enumerate(lines, 1)])
    page.end()
    assert findings.mistakes == []
    return [node for node in passage if isinstance(node, Ours)]


def test_a_page_is_read_with_no_build_and_no_workshop(tmp_path):
    write_site(tmp_path, FILES)
    readers = {name: kind.read for name, kind in KINDS.items()}
    blocks = read(tmp_path, EVERY_KIND, [kind.syntax for kind in KINDS.values()], readers)
    assert {block.name for block in blocks} == KINDS.keys() - {"hint"}  # That lies in the quiz.
    lines = EVERY_KIND.split("\n")
    assert all(block.name in lines[block.line - 1] for block in blocks)


def test_the_reader_knows_only_the_kinds_that_it_is_handed(tmp_path):
    syntaxes = [
        Syntax("verse", "slashes", ("metre",)),
        Syntax("python sing", "code", sequels=(Sequel("song"),)),
    ]
    readers = {
        "verse": lambda block: (block.title, block.settings.markdown("metre"), block.body),
        "python sing": lambda block: (texts(block.body), texts(block.sequels["song"].inner)),
    }
    markdown = (
        "/// verse | Ode\n    metre: iambic\nO!\n///\n"
        "```python sing\nla()\n```\n\n```song\nla\n```\n"
        "```widget\nname: hot-cold\n```"
    )
    assert [block.written for block in read(tmp_path, markdown, syntaxes, readers)] == [
        ((1, "Ode"), (2, "iambic"), [(3, "O!")]),
        (["la()"], ["la"]),
    ]


def test_a_block_can_be_evaluated_again_and_keeps_its_key(tmp_path, monkeypatch):
    def again(name, evaluate):
        def twice(written, ask):
            first = evaluate(written, ask)
            with ask.page.repeating():
                second = evaluate(written, ask)
            alike[name] = first == second
            return second

        return twice

    root, alike = write_site(tmp_path, FILES), {}
    once = render_site(root)
    for name, kind in KINDS.items():
        monkeypatch.setitem(KINDS, name, replace(kind, evaluate=again(name, kind.evaluate)))
    twice = render_site(root)
    assert alike == dict.fromkeys(KINDS, True)
    assert twice.article() == once.article()
    assert len(re.findall("data-key=", twice.article())) == 9
    assert re.findall("checked .*", twice.log) == re.findall("checked .*", once.log) != []
