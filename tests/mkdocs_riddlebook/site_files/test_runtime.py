import grimp

from mkdocs_riddlebook._site.runtime import BUILD_ONLY


def is_build_only(module):
    path = module.replace(".", "/")
    return f"{path}.py" in BUILD_ONLY or f"{path}/".startswith(BUILD_ONLY)


def test_nothing_that_the_browser_gets_imports_what_it_does_not():
    graph = grimp.build_graph("riddlebook", cache_dir=None)
    withheld = set(filter(is_build_only, graph.modules))
    assert len(withheld) >= len(BUILD_ONLY)
    importers = {name: graph.find_modules_that_directly_import(name) for name in withheld}
    assert {name: by - withheld for name, by in importers.items() if by - withheld} == {}
