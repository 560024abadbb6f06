"""A kind of question is one module and one line on each side, and gets the rest from the shells."""

import json
import shutil

from playwright.sync_api import expect

from support.foot import export_progress, import_progress
from support.node import HOST, node
from support.server import serving
from support.sites import write_site
from support.toy_question import LESSON, build_with, generator_with_claims, register

MODULE = """
import { inputs, type QuestionKind, verdict } from "./kind";

export const claim: QuestionKind<{ agrees: boolean }, boolean> = {
  name: "claim",
  isAnswer: ({ agrees }) => typeof agrees === "boolean",
  read: (controls) => ({ agrees: inputs(controls).some((box) => box.checked) }),
  write(controls, answer) {
    for (const box of inputs(controls)) box.checked = answer?.agrees ?? false;
  },
  values: ({ agrees }) => [`${agrees}`],
  mark({ key: holds, locale }, { agrees }) {
    return verdict({ result: agrees === holds ? "right" : "wrong" }, locale);
  },
};
"""
BUILD_SCRIPTS = """
import { buildScripts } from "./build/scripts.mjs";
await buildScripts(process.argv[1]);
"""


def add_claims_to_host(folder, runtime):
    for part in ("src", "styles", "build"):
        shutil.copytree(HOST / part, folder / part)
    shutil.copy(HOST / "tsconfig.json", folder)
    (folder / "node_modules").symlink_to(HOST / "node_modules", target_is_directory=True)
    (folder.parent / "riddlebook").symlink_to(HOST.parent / "riddlebook", target_is_directory=True)
    (folder / "src/questions/claim.ts").write_text(MODULE, "utf-8")
    register(folder / "src/questions/kinds.ts", '"./quiz";', 'export { claim } from "./claim";')
    node("--input-type=module", "--eval", BUILD_SCRIPTS, runtime, cwd=folder)


def expect_work(page):
    prime, odd = page.locator("[data-ask=claim]").all()
    for claim, result in ((prime, "wrong"), (odd, "right")):
        expect(claim).to_have_attribute("data-result", result)
        expect(claim.get_by_label("It is true")).to_be_checked()
    expect(odd.get_by_role("status")).to_have_text("That's right!")
    expect(odd.get_by_text("Answer: true")).to_be_visible()
    expect(prime.get_by_text("Answer: false")).to_be_hidden()


def test_a_new_kind_is_marked_saved_restored_exported_and_imported(new_page, tmp_path):
    generator = generator_with_claims(tmp_path / "generator")
    add_claims_to_host(tmp_path / "host", generator / "_runtime")
    built = build_with(generator, write_site(tmp_path / "course", LESSON))
    assert built.ok, built.log
    first, second = new_page(), new_page()
    with serving(built.site) as url:
        first.goto(url)
        for claim in first.locator("[data-ask=claim]").all():
            claim.get_by_label("It is true").check()
            claim.get_by_role("button", name="Check").click()
        expect_work(first)
        first.reload()
        expect_work(first)
        exported = export_progress(first)
        entries = json.loads(exported)["blocks"].values()
        saved = sorted((entry["kind"], entry["agrees"], entry["complete"]) for entry in entries)
        assert saved == [("claim", True, False), ("claim", True, True)]

        second.goto(url)
        # Only the kind's own validator can know that this is damaged.
        damaged = exported.replace(b'"agrees":true', b'"agrees":1')
        expect(import_progress(second, damaged)).to_contain_text("cut off or damaged")
        expect(import_progress(second, exported)).to_have_text("Imported 2 saved items.")
        expect_work(second)
