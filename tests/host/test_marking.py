"""Runs the marking tests, which are written in TypeScript beside the host."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HOST = Path(__file__).parents[2] / "widgets" / "host"
BUNDLE = """
const [, entry, outfile] = process.argv;
require("esbuild").buildSync({ entryPoints: [entry], outfile, bundle: true, platform: "node" });
"""


def node(*arguments):
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    program = shutil.which("node", path=path)
    assert program, "Node is missing; run `make test`, which installs it"
    run = subprocess.run([program, *arguments], cwd=HOST, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_typed_numbers_are_marked_exactly(tmp_path):
    bundle = tmp_path / "marking.test.cjs"
    node("--input-type=commonjs", "--eval", BUNDLE, "tests/marking.test.ts", bundle)
    report = node("--test-reporter=tap", bundle)
    assert re.search(r"^# pass [1-9]", report, re.MULTILINE), report
