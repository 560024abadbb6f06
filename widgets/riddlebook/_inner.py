"""All that the generator may use of this package, beyond its public names.

It is private too: authors cannot rely on it. The browser never gets it.
"""

from importlib import import_module
from types import ModuleType

from riddlebook._console import Console, News, Overstep, console, sitting_at
from riddlebook._engine import maths, plain
from riddlebook._engine.game import Game, NotAGame
from riddlebook._engine.library import OWN_BUNDLES, STANDARD_LIBRARY
from riddlebook._engine.options import BadOption
from riddlebook._engine.round import Frame, Round, stills
from riddlebook._engine.tester import try_out
from riddlebook._engine.watchdog import TimedOut, Watchdog, time_limit
from riddlebook._markup import TEX_END, TEX_START, flatten
from riddlebook._sandbox import marker
from riddlebook._sandbox.checks import Checks
from riddlebook._sandbox.checks.aids import AIDS, Plan
from riddlebook._sandbox.checks.take import Take
from riddlebook._sandbox.checks.telling import listed
from riddlebook._sandbox.hurry import feels_time, hurrying
from riddlebook._sandbox.program import (
    LESSON_FILES,
    Output,
    Program,
    block_file,
    main_module,
)
from riddlebook._sandbox.report import Report
from riddlebook._sandbox.script import errors
from riddlebook._sandbox.strategy import Trial
from riddlebook._sandbox.strategy.chart import figure
from riddlebook._sandbox.typist import SAMPLE_SEED, Typist
from riddlebook._suggest import nearest, suggest
from riddlebook._words.catalogue import IN_BUNDLES, IN_SCRIPTS, INTERFACE, Entry, section
from riddlebook._words.dollars import holds_maths, judge_dollars
from riddlebook._words.game_strings import STRINGS_FILE, STRINGS_NAME
from riddlebook._words.language import Language, Relation
from riddlebook._words.locale import ENGLISH, Locale, current, using
from riddlebook._words.numerals import Numeral
from riddlebook._words.ornament import OR_TYPESET, is_plainly_maths
from riddlebook._words.plurals import form_of, rules_of

__all__ = [
    "AIDS",
    "ENGLISH",
    "INTERFACE",
    "IN_BUNDLES",
    "IN_SCRIPTS",
    "LESSON_FILES",
    "OR_TYPESET",
    "OWN_BUNDLES",
    "SAMPLE_SEED",
    "STANDARD_LIBRARY",
    "STRINGS_FILE",
    "STRINGS_NAME",
    "TEX_END",
    "TEX_START",
    "BadOption",
    "Checks",
    "Console",
    "Entry",
    "Frame",
    "Game",
    "Language",
    "Locale",
    "News",
    "NotAGame",
    "Numeral",
    "Output",
    "Overstep",
    "Plan",
    "Program",
    "Relation",
    "Report",
    "Round",
    "Take",
    "TimedOut",
    "Trial",
    "Typist",
    "Watchdog",
    "block_file",
    "console",
    "current",
    "errors",
    "feels_time",
    "figure",
    "flatten",
    "form_of",
    "holds_maths",
    "hurrying",
    "is_plainly_maths",
    "judge_dollars",
    "listed",
    "main_module",
    "marker",
    "maths",
    "nearest",
    "plain",
    "rules_of",
    "section",
    "sitting_at",
    "stills",
    "suggest",
    "time_limit",
    "try_out",
    "turtle_picture",
    "using",
]


def turtle_picture() -> ModuleType:
    """Only a site that draws waits for it."""
    return import_module("riddlebook._turtle.picture")
