"""Runs the host's TypeScript in Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HOST = Path(__file__).parents[2] / "widgets" / "host"
BUNDLE = """
const [, entry, outfile] = process.argv;
const options = { bundle: true, platform: "node", sourcemap: "inline" };
require("esbuild").buildSync({ entryPoints: [entry], outfile, ...options });
"""


def node(*arguments, cwd=HOST, stdin=""):
    """Run Node, which must succeed. Returns its output."""
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    program = shutil.which("node", path=path)
    assert program, "Node is missing; run `make test`, which installs it"
    command = [program, *arguments]
    run = subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def bundle(entry, folder):
    """The host's file `entry` with its imports, as a CommonJS module in `folder`."""
    bundled = folder / f"{Path(entry).stem}.cjs"
    node("--input-type=commonjs", "--eval", BUNDLE, HOST / entry, bundled)
    return bundled
