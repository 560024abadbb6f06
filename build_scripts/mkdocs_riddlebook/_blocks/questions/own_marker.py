"""A question's `mark`: a function of the author's, which runs on the reader's Python."""

import re
from collections.abc import Sequence

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._blocks.questions import proof
from mkdocs_riddlebook._evaluating.asker import Asker, placing
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._site.names import IT
from mkdocs_riddlebook._slicing.order import Marker
from mkdocs_riddlebook._workshop.jobs import markers

_LONGEST = 2000  # As in the host's marking/mark.ts.


class _Tried(set[Name]):
    """Each try on the reader's Python starts it afresh, so one variant stands for them all."""


def key(ask: Asker, mark: Name, right: Sequence[Line], slips: Sequence[Line]) -> dict[str, object]:
    """`Key` in the host's own-marker.ts, once the function has been proved."""
    build, module = ask.build, ask.reference(mark).module
    for line, typed in (*right, *slips):
        if len(typed) > _LONGEST:
            raise Mistake(f"a reader may type only {_LONGEST:,} characters; shorten this", line)
    with placing(mark.line):
        if mark.dotted.partition(".")[0] == IT or not module.startswith("widgets."):
            cause = f"`{mark.dotted}` must run in the reader's browser"
            raise Mistake(f"{cause}; move the function to a module in widgets/, and name it there")
        code, since = build.shipping.ship([module]), len(build.workshop.reads)
        it = ask.variant.reference() if ask.variant else None
        call = ask.run(mark, markers.try_out, it, right, slips)
        build.shipping.check_reads([module], build.workshop.reads, since)
    if mark not in (tried := ask.memory(_Tried)):
        tried.add(mark)
        texts = (tuple(each.text for each in lines) for lines in (right, slips))
        wanted = Marker(tuple(call), next(texts), next(texts), code["file"] if code else None)
        ask.try_on_readers_python(wanted, mark.line)
    seconds = [_limits.IN_BROWSER["open"], _limits.IN_BROWSER["move"]]
    made: dict[str, object] = {"judge": "own", "call": call, "code": code, "seconds": seconds}
    return made | {"slips": _slips(ask, slips)} if slips else made


def for_readers(ask: Asker, mark: Name, key: dict[str, object], answer: str) -> str:
    """A decimal with the site's mark, unless the function takes it only as it is written."""
    local = ask.locale.restyled(answer) if re.fullmatch(r"-?[0-9]+\.[0-9]+", answer) else answer
    is_right = local != answer and ask.run(mark, markers.accepts, key["call"], local)
    return local if is_right else answer


def _slips(ask: Asker, slips: Sequence[Line]) -> object:
    """The page knows a slip as it would any words, whatever their case and spacing."""
    known = [[{"text": slip.text}] for slip in slips]
    as_words = {"judge": "text", "right": [], "slips": known}
    cases = [
        proof.Case(typed, as_words, line, f"the slip `{typed}`", right=False, slip=at)
        for at, (line, typed) in enumerate(slips)
    ]
    proof.prove(ask, "markTyped", cases)
    return known
