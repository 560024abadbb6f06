"""Saved work, exports, share links and replays."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.foot import export_progress, import_progress, open_tools, reset
from support.play import after, answer, guess, halve, press, ready, saved, status
from support.server import serving
from support.sites import build_site, write_site

WIDE = "```widget\nname: hot-cold\nhigh: 1000000000\n```\n"
ROUND = "```widget\nname: hot-cold\nhigh: 100\n```\n"
QUIZ = "/// quiz | Pick\n- [ ] red\n- [x] blue\n///\n"
QUESTION = "/// question | How many?\n    answer: 7\n///\n"
FRONT_MATTER = "---\nsummary: A lesson\n---\n"
SITE = {"index.md": "```lessons\n```", "a.md": FRONT_MATTER + WIDE + QUIZ + QUESTION}


def guesses(page):
    return page.locator(".rb-history b")


def game(page):
    return ready(page.locator("[data-widget]").first)


def pick(page, option):
    page.get_by_label(option).check()
    page.locator("[data-quiz]").get_by_role("button", name="Check").click()


def work(page):
    for number in (1, 2, 3):
        guess(game(page), number)
    pick(page, "blue")
    answer(page.locator("[data-question]"), "8")


def expect_work(page):
    expect(guesses(page)).to_have_text(["1", "2", "3"])
    expect(page.locator("[data-quiz]")).to_have_attribute("data-result", "right")
    expect(page.locator("[data-question]")).to_have_attribute("data-result", "wrong")
    expect(page.get_by_label("Your answer")).to_have_value("8")


def stored(page):
    """The blocks' items."""
    return page.evaluate(
        "Object.entries(localStorage).filter(([k]) => /^riddle.*#/.test(k)).sort()"
    )


def link_of(widget):
    widget.get_by_role("button", name="Challenge a friend").click()
    expect(status(widget)).to_contain_text("same secret")
    return widget.get_by_label("Link to this round").input_value()


def test_a_reload_continues_the_same_round(page, shared_site):
    page.goto(shared_site(SITE).url + "a/")
    work(page)
    deal = json.loads(next(value for _, value in stored(page) if "deal" in value))["now"]["deal"]
    page.reload()
    expect_work(page)
    assert "in 4 guesses" in guess(game(page), deal)


def test_cards_show_how_far_the_reader_is_and_reset_clears_it(page, shared_site):
    url = shared_site(SITE).url
    page.goto(url + "a/")
    work(page)
    page.goto(url)
    expect(page.locator(".rb-card")).to_contain_text("1 of 3 done")
    open_tools(page).get_by_role("button", name="Reset progress").click()
    page.get_by_role("button", name="Cancel").click()
    assert len(stored(page)) == 3
    page.goto(url + "a/")
    game(page)
    reset(page)
    expect(guesses(page)).to_have_count(0)
    expect(page.get_by_label("blue")).not_to_be_checked()
    assert stored(page) == []


def test_an_export_opens_in_a_fresh_profile_and_a_wrong_file_changes_nothing(new_page, shared_site):
    url, first, second = shared_site(SITE).url + "a/", new_page(), new_page()
    first.goto(url)
    work(first)
    exported = export_progress(first)
    second.goto(url)
    expect(import_progress(second, exported)).to_have_text("Imported 3 saved items.")
    expect_work(second)
    assert stored(second) == stored(first)
    damaged = exported.replace(b'"typed":"8"', b'"typed":8').replace(b'"1",', b"")
    newer = exported.replace(b'"version":2', b'"version":3')
    for content in (b"\x89PNG", b"{}", b"[]", exported[:-9], damaged, newer):
        second.reload()
        expect(import_progress(second, content)).to_contain_text("Your saved work is untouched")
        assert stored(second) == stored(first)


def test_an_import_from_another_edition_never_replaces_current_work(page, publish):
    url = publish({**SITE, "other.md": QUIZ})
    page.goto(url + "a/")
    work(page)
    current, before = export_progress(page), stored(page)
    older = re.sub(rb'"edition":"\w+"', b'"edition":"older"', current)
    for path in ("other/", "", "a/"):
        page.goto(url + path)
        expect(import_progress(page, older)).to_contain_text("Imported 0 saved items. 3 others")
        assert stored(page) == before

    for path in ("", "a/"):  # A lesson and its card both know which edition is current.
        page.goto(url + "other/")  # The lesson itself would save its answers again.
        page.evaluate("localStorage.clear()")
        page.goto(url + path)
        expect(import_progress(page, older)).to_have_text("Imported 3 saved items.")
        page.reload()
        expect(import_progress(page, current)).to_have_text("Imported 3 saved items.")
        assert stored(page) == before


def test_a_link_gives_the_same_secret_and_a_cut_one_is_refused(new_page, publish):
    first, friend = new_page(), new_page()
    first.goto(publish(f"/// solution\n{ROUND}///"))
    first.get_by_text("Solution", exact=True).click()
    link = link_of(game(first))
    first.reload()
    first.get_by_text("Solution", exact=True).click()
    played = halve(game(first))
    friend.goto(link)
    expect(status(game(friend))).to_contain_text("A friend sent you this round")
    assert halve(game(friend)) == played
    assert "#" not in friend.url
    before = stored(friend)
    flipped = link[:-9] + ("A" if link[-9] != "A" else "B") + link[-8:]
    for broken in (link[:-1], link[:-20], link.rpartition(".")[0], flipped):
        friend.goto("about:blank")
        friend.goto(broken)
        expect(friend.get_by_role("alert")).to_contain_text("cut off or damaged")
        expect(game(friend)).to_have_attribute("data-outcome", "won")
        assert stored(friend) == before


def test_a_link_is_announced_when_the_fresh_round_has_its_secret_by_chance(new_page, publish):
    first, friend = new_page(), new_page()
    first.goto(publish("```widget\nname: hot-cold\nlow: 5\nhigh: 5\n```"))
    friend.goto(link_of(game(first)))
    expect(status(game(friend))).to_contain_text("A friend sent you this round")


def test_a_link_asks_before_it_ends_a_round_in_play(new_page, shared_site):
    first, friend, url = new_page(), new_page(), shared_site(WIDE).url
    first.goto(url)
    link = link_of(game(first))
    friend.goto(url)
    guess(game(friend), 1)

    question = friend.get_by_role("alertdialog", name="Give up the one you are playing")
    friend.goto(link)
    question.get_by_role("button", name="Cancel").click()
    expect(friend).to_have_url(url)
    expect(guesses(friend)).to_have_text(["1"])

    friend.goto(link)
    question.get_by_role("button", name="Play theirs").click()
    expect(friend).to_have_url(url)
    theirs, mine = (saved(game(each)) for each in (first, friend))
    assert mine["now"] == theirs["now"]

    guess(game(friend), 2)
    friend.goto(link)  # The same deal again: there is nothing to ask, and the round goes on.
    expect(status(game(friend))).to_contain_text("A friend sent you this round")
    expect(guesses(friend)).to_have_text(["2"])


def test_a_link_carries_the_level(new_page, publish):
    first, friend = new_page(), new_page()
    first.goto(publish("```widget\nname: slide-cut\n```"))
    press(game(first), "Level 2")
    friend.goto(link_of(game(first)))
    expect(status(game(friend))).to_contain_text("one of 50 tiles")


def test_a_link_carries_what_the_reader_chose(new_page, publish):
    first, friend = new_page(), new_page()
    first.goto(publish("```widget\nname: larger-number\nmenus: [role]\n```"))
    after(game(first), lambda: first.get_by_role("combobox").select_option("role olivia"))
    friend.goto(link_of(game(first)))
    expect(status(game(friend))).to_contain_text("A friend sent you")
    assert press(game(friend), "Start") == press(game(first), "Start")


def test_replay_steps_through_a_finished_round(page, publish):
    page.goto(publish(ROUND))
    widget = game(page)
    played = halve(widget)
    assert "I am thinking" in press(widget, "Replay")
    for number in played:
        expect(widget.locator(".rb-coming")).to_have_text(str(number))
        assert str(number) in press(widget, "Next")
    press(widget, "Close replay")
    assert widget.evaluate("root => root.contains(document.activeElement)")
    assert "I am thinking" in press(widget, "Play again")


def test_progress_follows_its_block_and_never_marks_a_changed_question(page, tmp_path):
    named = "/// question | Named?\n    id: named\n    answer: 1\n///\n"

    def deploy(markdown):
        page.goto("about:blank")  # Or it may ask for a file that the build has just removed.
        assert build_site(write_site(tmp_path, {"index.md": markdown})).ok
        page.goto(url)

    (tmp_path / "site").mkdir()
    with serving(tmp_path / "site") as url:
        page.route("**/*", lambda route: route.continue_())  # This turns the HTTP cache off.
        deploy(WIDE + QUIZ + QUESTION)
        work(page)
        reordered = "/// quiz | Pick\n- [x] blue\n- [ ] red\n///\n"
        deploy(QUESTION + ROUND + reordered + "```widget\nhigh: 1000000000\nname: hot-cold\n```")
        expect_work(page)
        expect(page.get_by_label("blue")).to_be_checked()
        expect(guesses(game(page))).to_have_count(0)

        deploy(named)
        assert answer(page.locator("#named"), "1") == "right"
        remarked = "/// quiz | Pick\n- [x] red\n- [ ] blue\n///\n"
        deploy(named.replace("answer: 1", "answer: 2") + remarked + QUESTION.replace("many", "few"))
        expect(page.locator(".rb-tools")).to_be_visible()
        expect(page.locator("[data-result]")).to_have_count(0)


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        """for (const name of ["getItem", "setItem"]) {
             const real = Storage.prototype[name];
             Storage.prototype[name] = function (key, value) {
               if (key.startsWith("riddlebook")) throw new DOMException("", "SecurityError");
               return real.call(this, key, value);
             };
           }""",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_it_plays_says_so_and_can_still_export(page, shared_site, sabotage):
    page.add_init_script(sabotage)
    page.goto(shared_site(SITE).url + "a/")
    guess(game(page), 1)
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    page.get_by_role("button", name="Close").click()
    work(page)
    expect_work(page)
    assert len(json.loads(export_progress(page))["blocks"]) == 3


@pytest.mark.parametrize(
    "damage", ["'{oops'", "'[1]'", r"""v.replace(/"deal":"\d+"/, '"deal":"x"')"""]
)
def test_corrupt_storage_gives_a_fresh_round(page, shared_site, damage):
    page.goto(shared_site(WIDE).url)
    guess(game(page), 1)
    ((key, _),) = stored(page)
    page.evaluate(f"k => {{ const v = localStorage[k]; localStorage[k] = {damage} }}", key)
    page.reload()
    guess(game(page), 2)
    expect(guesses(page)).to_have_text(["2"])


def test_two_tabs_keep_each_others_work(page, shared_site):
    url, other = shared_site(SITE).url + "a/", page.context.new_page()
    for tab in (page, other):
        tab.goto(url)
        game(tab)
    for number, tab in enumerate((page, other, page), 1):
        expect(guesses(tab)).to_have_count(number - 1)
        guess(game(tab), number)
    pick(other, "blue")
    answer(page.locator("[data-question]"), "8")
    for tab in (page, other):
        expect_work(tab)
    other.reload()
    expect_work(other)


def test_a_readers_code_outlives_a_change_of_checks_but_its_result_does_not(page, publish):
    exercise = "```python exercise id=e\nx = 0\n# solution\nx = 1\n# checks\nassert x == 1\n```"
    page.goto(publish(exercise))
    entry = {"kind": "code", "edition": "older", "complete": True, "source": "x = 'mine'"}
    page.evaluate("v => localStorage['riddlebook:/:1:index.md#e'] = v", json.dumps(entry))
    page.reload()
    block = page.locator("#e")
    expect(block).to_contain_text("'mine'")
    assert block.get_attribute("data-result") is None
    block.get_by_role("button", name="Back to the original").click()
    page.reload()
    block.get_by_role("button", name="Bring back my code").click()
    expect(block).to_contain_text("'mine'")
