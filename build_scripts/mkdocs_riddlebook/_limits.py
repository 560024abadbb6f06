"""How much a lesson may ask of the build. docs/settings.md lists these."""

PAGE_CHARACTERS = 2_000_000
MISTAKES_ON_A_PAGE = 100
NESTING = 20
OUTPUT_CHARACTERS = 100_000
VALUE_CHARACTERS = 10_000
FIGURE_BYTES = 2_000_000
FIGURES_IN_A_BLOCK = 20
WALKTHROUGH_STEPS = 200
VARIANTS = 200

# The seconds after which a reader's browser gives up. `Limits` in the host's site.ts explains each.
IN_BROWSER: dict[str, float] = {
    "move": 5,
    "open": 30,
    "start": 60,
    "stall": 20,
    "run": 10,
    "trial": 300,
}
