"""Leads a reader who wants a picture to `show`."""

from riddlebook._words.locale import text

_PLOTTERS = ("matplotlib", "pylab", "seaborn")
_PRINTED_PART = (' class="rb-', "<riddlebook._markup.Element object")


def advised(say: str, *, error: BaseException | None = None, printed: str = "") -> str:
    """`say`, with advice if the code wanted matplotlib or printed a part."""
    if isinstance(error, ModuleNotFoundError) and str(error.name).partition(".")[0] in _PLOTTERS:
        return text("showing.no_matplotlib", problem=say)
    if any(sign in printed for sign in _PRINTED_PART):
        return text("showing.printed_part", verdict=say)
    return say
