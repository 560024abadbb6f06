"""Sample input, errors on purpose, exits, and blocks that stay listings."""

import html
import json
import random
import re
import subprocess
import sys

import pytest

GREETING = 'name = input("Name? ")\nprint("Hello", name)'
GAME = """import random
secret = random.randint(1, 100)
while True:
    try:
        guess = int(input("Guess? "))
    except:
        print("A number, please.")
        continue
    if guess == secret:
        break
    print("Higher" if guess < secret else "Lower")"""


def fence(name, body):
    return f"```{name}\n{body}\n```\n\n"


def run(source, words="", **sequels):
    return fence(f"python run {words}", source) + "".join(map(fence, sequels, sequels.values()))


def shown(rendered):
    assert rendered.ok, rendered.log
    found = re.findall(r'(?s)<pre class="rb-output">(.*?)</pre>', rendered.article())
    return [html.unescape(re.sub("<[^>]*>", "", each)) for each in found]


def setups(rendered):
    found = re.findall(r'data-setup="([^"]*)"', rendered.article())
    return [json.loads(html.unescape(setup)) for setup in found]


def only(entries):
    [entry] = entries
    return entry


def test_a_sample_is_typed_as_at_a_terminal_whichever_sequel_comes_first(render):
    said = "Name? <Ada>\nHello <Ada>"
    page = run(GREETING, input="<Ada>", output=said) + run(
        GREETING, output=said, input="<Ada>\xa0 "
    )
    rendered = render(page.replace("\n", "\r\n"))
    assert shown(rendered) == [said, said]
    assert 'Name? <kbd class="rb-typed">&lt;Ada&gt;</kbd>\nHello' in rendered.article()
    assert setups(rendered)[0]["sample"] == ["<Ada>"]
    assert not rendered.notes


def test_a_sample_works_inside_a_list_and_blank_lines_are_answers(render):
    block = run("print([input(), input(), input()])", input="\n  b\n")
    page = "- Item\n\n" + "".join(f"    {line}\n" for line in block.splitlines())
    assert shown(render(page)) == ["\n  b\n\n['', '  b', '']"]


def test_a_sample_game_has_the_same_secret_wherever_it_stands(render):
    secret = random.Random(0).randint(1, 100)
    game = run(GAME, input=f"x\n0\n{secret}")
    first, _, second = shown(render(game + run("print(random.random())") + game))
    assert first == second == f"Guess? x\nA number, please.\nGuess? 0\nHigher\nGuess? {secret}"


@pytest.mark.parametrize(
    "catch", ["", " Exception", " BaseException as e", " (OSError, Exception)"]
)
def test_too_few_lines_are_a_mistake_that_no_catch_all_hides(render, catch):
    mistake = only(render(run(GAME.replace("except", f"except{catch}"), input="0\n101")).mistakes)
    assert mistake.startswith(
        "index.md:6: the code asks for input with 'Guess? ', after the 2 lines"
    )


def test_the_mistake_for_too_few_lines_ends_with_the_transcript(render):
    assert re.search(r"Guess\? 101\n +Lower\n +Guess\?", render(run(GAME, input="0\n101")).log)


@pytest.mark.parametrize(
    "source",
    ["input()", "import sys; sys.stdin.read()", "try: input()\nexcept EOFError: pass"],
)
@pytest.mark.parametrize("words", ["", "raises"])
def test_code_that_reads_needs_a_sample(render, source, words):
    assert "has no sample; put an `input` block" in only(render(run(source, words)).mistakes)


@pytest.mark.parametrize(
    "source",
    [
        "import sys\nprint(sys.stdin.read().split())",
        "import io, sys\nprint(io.TextIOWrapper(sys.stdin.buffer).read().split())",
        "import sys\nprint([line.strip() for line in sys.stdin])",
        "got = []\ntry:\n    while True: got.append(input())\nexcept EOFError:\n    print(got)",
    ],
)
def test_code_may_read_to_the_end_of_its_sample(render, source):
    assert shown(render(run(source, input="a\nb"))) == ["a\nb\n['a', 'b']"]


def test_code_that_will_not_take_the_end_for_an_answer_is_stopped(render):
    source = "while True:\n    try: input('More? ')\n    except EOFError: pass"
    assert "after the 1 line" in only(render(run(source, input="a")).mistakes)


def test_lines_left_over_get_a_note(render):
    rendered = render(run(GREETING, input="Ada\nBob") + run(GREETING, input="Ada\n"))
    assert rendered.ok
    assert only(rendered.notes).startswith("index.md:8: the code ends after 1 line")


def test_an_input_fence_after_code_that_reads_nothing_is_a_listing(render):
    listing = fence("input", "3 4")
    rendered = render(run("print(7)") + listing + "Text\n\n" + listing)
    assert not rendered.notes
    assert rendered.article().count(render(listing).article().strip()) == 2


@pytest.mark.parametrize(
    ("after", "words"),
    [
        (fence("inputs", "Ada"), "did you mean `input`?"),
        (fence("stdin", "Ada"), "did you mean `input`?"),
        ("Then:\n\n" + fence("input", "Ada"), "put it straight after its `python run` block"),
    ],
)
def test_a_sample_that_did_not_take_is_named(render, after, words):
    rendered = render(run(GREETING) + after)
    assert "has no sample" in only(rendered.mistakes)
    assert words in only(rendered.notes)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ('alt="A "big" one"', "ends early"),
        ("readonly=false", "stands alone"),
        ("raises KeyError", "write `raises=KeyError`"),
        ("raises=", "names no error"),
        ("raises=true", "names no error"),
        ("raises raises", "twice"),
        ("alt=square", "between quotes"),
        ("raises=KeyError", "it should raise `KeyError`, so fix it, or write `raises=IndexError`"),
        ('title="It raises"', "write `raises` after `python run`"),
    ],
)
def test_a_fault_on_the_fence_is_a_mistake(render, words, said):
    assert said in only(render(run("[][0]", words)).mistakes)


def test_raises_is_refused_on_an_exercise(render):
    page = fence("python exercise raises", "n = 0\n# solution\nn = 1\n# checks\nassert n")
    assert "only for a `python run` block" in only(render(page).mistakes)


def test_an_error_on_purpose_follows_what_was_printed_and_keeps_its_names(render):
    source = "def share(n):\n    return 6 / n\nprint(share(2), end='')\nshare(0)"
    rendered = render(
        run(source, 'id=a raises=ArithmeticError title="a.py"') + run("print(share(3))")
    )
    assert shown(rendered) == [
        '3.0\nTraceback (most recent call last):\n  File "main.py", line 4, in <module>\n'
        '    share(0)\n  File "main.py", line 2, in share\n    return 6 / n\n'
        "ZeroDivisionError: division by zero",
        "2.0",
    ]
    assert setups(rendered)[0]["raises"] == "ZeroDivisionError"


FAULTY = [
    "print('hi'",
    "if 1 = 1:\n    pass",
    "for n in 'ab':\nprint(n)",
    "n = 1\n    m = 2",
    "print 'é'",
    "print('Age: ' + 9)",
    "import json\njson.loads('?')",
    "import maths",
    "{}['key']",
    "open('nowhere.txt')",
    "class Oops(Exception): pass\nraise Oops",
]


def test_an_error_on_purpose_reads_as_pythons_own_and_can_be_edited(render):
    rendered = render("".join(run(source, "raises") for source in FAULTY))
    for source, ours in zip(FAULTY, shown(rendered), strict=True):
        real = subprocess.run(
            [sys.executable, "-Ic", source], capture_output=True, text=True
        ).stderr
        assert real.splitlines()[-1].startswith(ours.splitlines()[-1])
        assert re.findall(r'"<string>", (line.*)', real) == re.findall(r'"main.py", (line.*)', ours)
        if "SyntaxError" in ours:
            assert ours.splitlines()[1:] == real.splitlines()[1:]
    assert len(setups(rendered)) == len(FAULTY)


def test_an_error_on_purpose_holds_no_path_and_no_endless_traceback(render):
    page = run("from json import lodes", "raises") + run("def f(): f()\nf()", "raises")
    imported, recursed = shown(render(page))
    assert imported.endswith("cannot import name 'lodes' from 'json'")
    assert len(recursed.splitlines()) == 6


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print(1)", "should raise an error, but does not;"),
        ("import sys; sys.exit(1)", "an exit is no error"),
        ("while True: print('again' * 99)", "prints more than"),
        ("while True: abs(1)", "ran for more than"),
        ("raise MemoryError", "raised MemoryError"),
    ],
)
def test_what_is_no_error_does_not_satisfy_raises(render, source, words):
    settings = {"time_limit": 0.25} if "abs" in source else {}
    assert words in only(render(run(source, "raises"), settings).mistakes)


@pytest.mark.parametrize(
    ("output", "holds"),
    [
        ("1\nKeyError: 2", True),
        ("1\nKeyError", True),
        (
            '1\nTraceback (most recent call last):\n  File "C:\\a.py", line 2\n    ~^\nKeyError: 2',
            True,
        ),
        ("1\nKeyError: 2. Did you mean: 3?", True),
        ("1\nKeyError: 3", False),
        ("KeyError: 2", False),
        ("1", False),
    ],
)
def test_an_output_block_checks_the_print_and_the_errors_last_line(render, output, holds):
    assert render(run("print(1)\n{}[2]", "raises", output=output)).ok == holds


def test_an_exit_only_ends_its_block(render):
    exits = ["sys.exit()", "exit()", "quit()", "sys.exit(0)", "sys.exit(3)", "sys.exit('Bye')"]
    blocks = (run(f"import sys\ninput()\n{each}\nprint('No')", input="a") for each in exits)
    assert shown(render("".join(blocks))) == [*"aaaaa", "a\nBye"]


def test_a_sleep_takes_no_time_but_moves_the_clock(render):
    source = "from time import sleep, time\nstart = time()\nsleep(3600)"
    page = run(source) + run("sleep(3600)\nprint((time() - start) // 3600)")
    assert shown(render(page)) == ["2.0"]


def test_a_lessons_own_stand_ins_for_the_keyboard_last_until_it_puts_them_back(render):
    sources = [
        "import builtins, io, sys\nreal, builtins.input = input, lambda: 'Ada'",
        "print(input(), builtins.input())\nbuiltins.input = lambda: 'Bob'",
        "print(input())\nbuiltins.input, sys.stdin = real, io.StringIO('Cy\\nDi')",
        "print(input())",
        "print(input())\nsys.stdin = sys.__stdin__",
    ]
    page = "".join(map(run, sources)) + run("input()", input="Ed")
    assert shown(render(page)) == ["Ada Ada", "Bob", "Cy", "Di", "Ed"]


@pytest.mark.parametrize("catch", ["", " BaseException"])
def test_code_with_no_sample_may_fall_back_on_a_default(render, catch):
    source = f"try:\n    n = int(input('n? '))\nexcept{catch}:\n    n = 5\nprint(n)"
    rendered = render(run(source, output="n? 5"))
    assert rendered.ok
    assert "hides that nobody answers" in only(rendered.notes)


@pytest.mark.parametrize("source", [GAME, "try: input()\nexcept Exception: pass"])
def test_no_other_handler_does_without_a_sample(render, source):
    assert "has no sample" in only(render(run(source)).mistakes)


@pytest.mark.parametrize(
    ("page", "said"),
    [
        (run(GREETING, input="Name? Ada"), "repeats the prompt 'Name?'"),
        (run(GREETING, input="Ada", output="Hello Ada"), "it shows each prompt with its answer"),
        (run("x = 1") + run("x", "raises=NameError"), "names that the page's earlier blocks set"),
        (run("import Turtle"), "write `turtle`"),
        (run("show(1)"), "`from riddlebook import show`"),
        (run("import turtle\nturtle.foward(1)"), "forward? Fix the code"),
    ],
)
def test_a_beginners_slip_is_named(render, page, said):
    assert said in only(render(page).mistakes)


@pytest.mark.parametrize(
    ("page", "said"),
    [
        (run("1", "rasies=KeyError"), "did you mean `raises`?"),
        (run("1", "error"), "did you mean `raises`?"),
        (run("1", "read-only"), "did you mean `readonly`?"),
        (run("1", "turtle"), "`turtle` means nothing"),
        (run("def ask(): return input()", input="Ada"), "ends without reading input"),
    ],
)
def test_what_did_not_take_is_a_note(render, page, said):
    rendered = render(page)
    assert rendered.ok
    assert said in only(rendered.notes)


def test_our_words_mean_nothing_inside_quotes_or_braces(render):
    page = run("1", 'title="It raises alt=no readonly"') + run("1", "{ .raised }")
    rendered = render(page + run("import turtle\nturtle.fd(5)", "alt=“A line, id: 3” id=line"))
    assert (len(setups(rendered)), rendered.notes) == (3, [])
    assert 'aria-label="A line, id: 3"' in rendered.article()


def test_control_codes_are_obeyed_as_in_a_readers_run(render):
    progress = r"print('10% done\r99', '\x1b[31mred\x1b[0m', sep='\n')"
    page = run(progress, output="99% done\nred") + run(r"print('a\rb')", output="a\nb")
    page += run(r"input('Old? '); print('\x1b[2Jnew')", input="yes")
    assert shown(render(page)) == ["99% done\nred", "b", "new"]


def test_a_readonly_block_has_no_button_and_no_note(render):
    page = run("import yaml", "readonly") + run("n = 1\nprint(n)", "readonly") + run("print(2)")
    rendered = render(page + run("print(n)"))
    assert [each["source"] for each in setups(rendered)] == ["print(2)"]
    assert shown(rendered) == ["1", "2", "1"]
    assert "uses `n`, which needs the block on line 5" in only(rendered.notes)


def test_pictures_stand_where_they_came(render):
    source = (
        "import turtle\nfrom riddlebook import show, tag\nprint('one')\nturtle.forward(9)\n"
        "print('two')\nshow(tag('p', 'three'))\nturtle.forward(9)\n1 / 0"
    )
    rendered = render(
        run(source, 'alt="A line, id=3" raises', output="one\ntwo\nZeroDivisionError")
    )
    order = r'(?s)rb-outputs.*>one<.*aria-label="A line, id=3".*>two<.*>three<.*rb-error'
    assert re.search(order, rendered.article()), rendered.log


def test_each_cause_of_a_missing_button_gets_one_note(render):
    sources = ["n = 1\nimport yaml", "import yaml", "m = n", "print(m)", "import threading", "1"]
    rendered = render("".join(map(run, sources)))
    assert rendered.ok
    lacking, borrowing, threads = rendered.notes
    assert lacking.startswith(
        'index.md:3: this block has no "Edit and run", since the code imports'
    )
    assert lacking.endswith(
        ".yml. If that is meant, add `readonly` after `run` (likewise on line 7)"
    )
    assert re.match(r"index.md:10: .*uses `n`, .* block on line 1;.*on line 14\)", borrowing)
    assert "`threading`, which cannot work in a browser" in threads


def test_the_note_for_matplotlib_points_at_parts_and_passes_strict(build):
    built = build(run("import matplotlib.pyplot as plt"))
    assert built.ok
    assert "`show(parts.plot(...))`" in only(built.notes)


def test_an_accent_is_one_letter_however_the_file_was_saved(render):
    page = run("print(len(input()))", input="Zoe\u0308", output="Zoe\u0308\n3")
    assert shown(render(page)) == ["Zo\xeb\n3"]


def test_search_finds_a_drawing_by_its_description_alone(build):
    source = "import turtle\nturtle.write('Hi'.upper())"
    task = f"# Yours.\n# solution\n{source}\n# checks\nassert same_drawing()"
    built = build(run(source, 'alt="Greeting"') + fence('python exercise alt="Wanted"', task))
    index = (built.site / "search/search_index.json").read_text("utf-8")
    assert re.findall(r"\b(Greeting|Wanted|HI)\b", index) == ["Greeting", "Wanted"]
