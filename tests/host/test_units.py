"""Runs the host's unit tests, which are written in TypeScript beside it."""

import re

import pytest

from support.node import HOST, bundle, node


@pytest.mark.parametrize("name", sorted(path.name for path in HOST.glob("tests/*.test.ts")))
def test_in_node(name, tmp_path):
    report = node("--test-reporter=tap", "--enable-source-maps", bundle(f"tests/{name}", tmp_path))
    assert re.search(r"^# pass [1-9]", report, re.MULTILINE), report
