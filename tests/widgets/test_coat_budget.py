from support.coat import files_with


def test_a_budget_that_would_make_the_argument_false_stops_the_build(build):
    built = build(files_with(10))
    assert not built.ok
    assert "too few to win every envelope; change GUESSES or HIGH" in built.log
