"""Figures and parts in the output that the build draws."""

import re
from html import unescape

import pytest

from mkdocs_riddlebook import _limits
from support.sites import build_site, write_site

PLT = "import matplotlib.pyplot as plt\n"
SHOW = "from riddlebook import parts, show, tag\n"


def block(source, words='alt="A plot"'):
    return f"```python run {words}\n{source.strip()}\n```\n\n"


def figures(html):
    return re.findall(r'(?s)<svg role="img" aria-label=.*?</svg>', html)


def alts(html):
    return [unescape(re.search('aria-label="([^"]*)', svg)[1]) for svg in figures(html)]


def titles(html):
    """The capital letters that each figure has been given as its texts."""
    return ["".join(re.findall(r">([A-Z])</text>", svg)) for svg in figures(html)]


def printed(html):
    return re.findall(r'<pre class="rb-output"[^>]*>([^<]*)', html)


def test_a_bare_show_builds_strictly_and_is_described(tmp_path):
    page = block(f"{PLT}plt.plot([0, 1, 2], [0, 1, 4])\nplt.show()", "")
    sites = [build_site(write_site(tmp_path / at, {"index.md": page}), strict=True) for at in "ab"]
    assert alts(sites[0].article()) == ["Line graph. Across: 0 to 2. Up: 0 to 4."]
    assert [note for note in sites[0].notes if 'add `alt="what it shows"`' in note]
    index = (sites[0].site / "search/search_index.json").read_text("utf-8")
    assert "Line graph." in index
    assert "1.5" not in index
    assert sites[0].article() == sites[1].article()


@pytest.mark.parametrize(
    "drawing",
    [
        "ax.plot([1, 3, 2], label='a'); ax.bar([0], [1], color='grey'); ax.legend()",
        "fig.colorbar(ax.imshow([[1, 2], [3, 4]])); ax.text(0, 0, 'one', color='white')",
        "ax.plot([1, 2], color=plt.cm.viridis(0.1))",
    ],
)
def test_it_is_themed_as_a_figure_block_is(render, drawing):
    module = f"{PLT}def draw():\n    fig, ax = plt.subplots()\n    {drawing}\n    return fig"
    page = block(f"{PLT}from build_scripts import art\nart.draw()\nplt.show()")
    page += "```figure\ndraw: art.draw\nalt: A plot\n```\n"
    shown, drawn = figures(render({"index.md": page, "build_scripts/art.py": module}).article())
    assert shown != drawn  # Their ids.
    assert re.sub(r"rb\d+-", "", shown) == re.sub(r"rb\d+-", "", drawn)


def test_figures_stand_among_the_text_and_not_in_the_written_output(render):
    source = (
        f"{PLT}for name in 'AB':\n    print('before', name)\n    plt.title(name)\n    plt.show()"
    )
    built = render(block(source, 'alt="One | Two"') + "```output\nbefore A\nbefore B\n```\n")
    output = built.article().partition('class="rb-output')[2]
    order = re.findall(r'before \w|aria-label="(?:One|Two)', output)
    assert order == ["before A", 'aria-label="One', "before B", 'aria-label="Two']
    assert titles(output) == ["A", "B"]


WAYS = {
    "two open": ("plt.title('A'); plt.figure(); plt.title('B'); plt.figure(1); plt.show()", "A B"),
    "one of two": ("a = plt.title('A').figure; plt.figure(); a.show(); plt.close('all')", "A"),
    "twice, unchanged": ("plt.title('A').figure.show(); plt.show()", "A"),
    "not blocking": ("plt.title('A'); plt.show(block=False); plt.xlabel('B'); plt.show()", "A BA"),
    "changed and drawn": (
        "f = plt.title('A').figure; f.show(); plt.title('B'); f.draw_without_rendering(); f.show()",
        "A B",
    ),
    "an animation": ("for c in 'ABC':\n    plt.clf(); plt.title(c); plt.pause(600)", "C"),
    "closed": ("plt.title('A'); plt.pause(600); plt.close()", "A"),
    "interactive": ("plt.ion(); plt.title('A')", "A"),
    "a click": ("plt.title('A'); plt.waitforbuttonpress()", "A"),
    "a window": ("import matplotlib; matplotlib.use('TkAgg'); plt.title('A'); plt.show()", "A"),
    "agg": (
        "plt.switch_backend('Agg'); plt.title('A'); plt.gcf().canvas.draw()\n"
        "plt.gcf().canvas.buffer_rgba(); plt.show()",
        "A",
    ),
    "defaults": ("plt.style.use('default'); plt.title('A'); plt.show()", "A"),
    "tight": (
        "plt.imshow([[1]]); plt.colorbar(); plt.title('A'); plt.tight_layout(); plt.show()",
        "A",
    ),
    "adjusted": (
        "plt.title('A'); plt.subplots_adjust(left=0.5); plt.gcf().show()\n"
        "assert plt.gca().get_position().x0 == 0.5",
        "A",
    ),
    "our show": (
        f"{SHOW}from matplotlib.figure import Figure\n"
        "fig = Figure(); fig.suptitle('A'); show(fig, plt.title('B').axes); plt.show()",
        "A B",
    ),
    "saved afterwards": (
        "import io; plt.title('A'); plt.show(); plt.savefig(file := io.StringIO(), format='svg')\n"
        "assert '>A</text>' in file.getvalue()",
        "A",
    ),
    "an exit": ("import sys; plt.title('A'); plt.show(); sys.exit()", "A"),
}


def test_every_way_to_show_and_no_page_touches_the_next(render):
    built = render(
        {f"{at}.md": block(PLT + source) for at, (source, _) in enumerate(WAYS.values())}
    )
    got = {way: " ".join(titles(built.article(f"{at}/index.html"))) for at, way in enumerate(WAYS)}
    assert got == {way: wanted for way, (_, wanted) in WAYS.items()}
    assert [note for note in built.notes if "Edit and run" not in note] == []


def test_a_window_is_refused_even_before_pyplot_is_imported(render):
    source = f"import matplotlib\nmatplotlib.use('QtAgg')\n{PLT}plt.title('A')\nplt.show()"
    assert titles(render(block(source)).article()) == ["A"]


def test_a_figure_and_a_style_last_for_their_page_but_reach_no_value(render):
    module = (
        "from matplotlib.pyplot import get_fignums, rcParams, show, title\nFIRST = 1\n"
        "def draw():\n    title('M')\n    show()\n"
        "def __getattr__(name):\n    if name != 'STATE': raise AttributeError(name)\n"
        "    return f\"open {len(get_fignums())} size {rcParams['font.size']}\"\n"
    )
    first = "{{ art.FIRST }}\n\n" + block(f"{PLT}plt.rc('font', size=31)\nplt.title('A')", "")
    first += (
        "{{ art.STATE }}\n\n" + block("plt.xlabel('B')\nplt.show()") + block("plt.title('C')", "")
    )
    second = block("from build_scripts import art\nart.draw()")
    built = render({"a.md": first, "b.md": second, "build_scripts/art.py": module})
    a, b = built.article("a/index.html"), built.article("b/index.html")
    assert (titles(a), titles(b)) == (["BA"], ["M"])
    assert "open 0 size 10.0" in a
    assert "31px" in a
    assert "31px" not in b
    assert "14.4px" in b
    (note,) = [note for note in built.notes if "never shown" in note]
    assert f"a.md:{first.splitlines().index('plt.title(' + repr('C') + ')')}:" in note


def test_a_page_that_only_saves_a_figure_keeps_matplotlibs_look(render):
    source = f"{PLT}import io\nplt.plot([1])\nplt.savefig(io.BytesIO())\n"
    source += "print(plt.gcf().get_size_inches())"
    built = render(block(source, "") + "```output\n[6.4 4.8]\n```\n")
    assert not figures(built.article())
    assert not [note for note in built.notes if "never shown" in note]


def test_a_block_without_matplotlib_loads_none(render, cold):
    source = "import sys\nprint('matplotlib' in sys.modules, 'numpy' in sys.modules)  # show()"
    assert printed(render(block(source, "")).article()) == ["False False"]


@pytest.mark.parametrize(
    ("source", "count", "note"),
    [
        ("plt.show()", 0, "has nothing to show"),
        ("plt.figure().show()", 0, "is empty"),
        ("plt.title(r'$\\nosuch$'); plt.show()", 0, "drawing it raised ValueError"),
        ("plt.plot(range(50_000), 'o'); plt.show()", 0, "larger than 2,000,000 bytes"),
        (
            "for n in range(99):\n    plt.figtext(0, 0, n); plt.show()",
            _limits.FIGURES_IN_A_BLOCK,
            "20 figures at most",
        ),
    ],
)
def test_what_cannot_be_shown_is_a_note(render, source, count, note):
    built = render(block(f"{PLT}{source}\nprint('done')") + "```output\ndone\n```\n")
    assert len(figures(built.article())) == count
    assert len([each for each in built.notes if note in each]) == 1


def test_pale_ink_keeps_its_dark_ground(render):
    source = f"{PLT}plt.style.use('dark_background')\nplt.title('A')\nplt.show()"
    (svg,) = figures(render(block(source)).article())
    assert "--rb-paper" not in svg
    assert re.search(r"fill: #ffffff[^>]*>A</text>", svg)


def test_descriptions(render):
    source = f"""{PLT}
plt.bar(["cats", "dogs"], [3, 5], label="2024"); plt.ylabel("Homes")
plt.title("Pets"); plt.legend()
plt.show()
plt.pie([1, 2], labels=["Tea", "Milk"]); plt.show()
fig, (left, right) = plt.subplots(1, 2); fig.suptitle("Both")
left.scatter([1, 100], [1, 2]); left.set(xscale="log", xlabel=r"$\\alpha$", yticks=[])
fig.colorbar(right.imshow([[1]])); right.axis("off"); plt.show()
"""
    assert alts(render(block(source, "")).article()) == [
        "Bar chart. Title: Pets. Across: cats, dogs. Up: Homes, 0 to 5. Key: 2024.",
        "Pie chart. Key: Tea, Milk.",
        "2 plots. Title: Both. Scatter plot. Across: alpha, 1 to 100. Colour map.",
    ]
    second = alts(render(block(source, 'alt="A <survey>."')).article())[1]
    assert second == "A <survey> (picture 2 of 3). Pie chart. Key: Tea, Milk."


def test_parts_come_with_their_sheets_their_maths_and_their_own_ids(build):
    source = f"""{SHOW}
show(parts.plot(abs, label="A vee", y_label="$x^2$"), parts.button("Go", 1))
show("<b> costs $5 or $6")
for _ in range(2):
    show(tag("svg", tag("path", id="p"), tag("use", href="#p", fill="url(#p)")))
"""
    built = build({"index.md": block(source, ""), "plain.md": block("print(1)", "")})
    head, article = built.html().partition("</head>")[0], built.article()
    assert ".rb-plot-field" in head
    assert ".rb-dialogue" not in head
    assert ".rb-fenced" not in built.html("plain/index.html")
    assert "<msup>" in article
    assert re.search("<button[^>]* disabled>Go", article)
    assert ">&lt;b&gt; costs $5 or $6</p>" in article
    ids = re.findall(r'<path id="([^"]+)"></path><use xlink:href="#\1" fill="url\(#\1\)"', article)
    assert len(set(ids)) == 2
    assert "A vee" in (built.site / "search/search_index.json").read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("while True: show('again')", "show() more than 100 times"),
        ("show(parts.plot)", "show(parts.plot(...))"),
        (r"show(parts.maths(r'\nosuch'))", "bad TeX in what the code shows"),
    ],
)
def test_a_faulty_show_is_a_mistake(render, source, said):
    (mistake,) = render(block(SHOW + source, "")).mistakes
    assert said in mistake


def test_without_the_sites_maths_dollars_stay(render):
    page = block(f"{SHOW}show('$x^2$')\nshow(parts.maths('y^3'))", "")
    article = render(page, {"maths": False}).article()
    assert '">$x^2$</p>' in article
    assert article.count("<msup>") == 1


@pytest.mark.parametrize(
    ("later", "output"),
    [
        ("print(plt.gca().get_title())", "A"),
        ("print(plt.gca().lines[0].get_ydata())", "[1 2]"),
        ("print(size)", "[6.4 4.8]"),
    ],
)
def test_code_that_needs_a_show_that_changes_nothing_gets_one(render, later, output):
    first = f"{PLT}plt.plot([1, 2]); plt.title('A'); size = plt.gcf().get_size_inches(); plt.show()"
    rest = f"{block(later, '')}```output\n{output}\n```\n"
    built = render({"a.md": block(first, "") + rest, "b.md": block(first)})
    assert titles(built.article("a/index.html")) == titles(built.article("b/index.html")) == ["A"]
    assert len([note for note in built.notes if "needs matplotlib's own style" in note]) == 1
    assert len(render(block(first) + rest).mistakes) == 1


def test_a_real_mistake_among_plots_is_told_once_and_later_blocks_keep_their_names(render):
    page = block(f"{PLT}plt.title('A'); plt.show()", "") + block("1 / 0", "") + block("plt", "")
    (mistake,) = render(page).mistakes
    assert "ZeroDivisionError" in mistake
