"""Makes a picture of what `show` was given. code/showing/clean.ts does so in the page."""

import re
from html import unescape

_TAG = re.compile(r"<([A-Za-z][\w:-]*)([^>]*)>")
_ATTRIBUTE = re.compile(r' ([\w:-]+)="([^"]*)"')
# An inert button would be hidden from screen readers, and a board is made of buttons.
_STILLED = {"button": " disabled", "input": " inert", "select": " inert", "textarea": " inert"}
_LISTS_OF_IDS = frozenset({"id", "for", "headers", "aria-labelledby", "aria-describedby"})
# With a name, a field would join the form of a question that holds the block.
_LIVELY = frozenset({"tabindex", "name", "autofocus"})
_LIVE_ROLE = re.compile(r' role="(?:button|slider)"')
_STATE = re.compile(r' aria-(?:value\w+|pressed|orientation|disabled)="[^"]*"')


def stilled(html: str, prefix: str) -> str:
    """With inert controls, and ids that start with `prefix`. `tag` has written `html`."""
    ids = set(re.findall(r' id="([^"]*)"', html))

    def own(name: str) -> str:
        return f"{prefix}-{name}" if name in ids else name

    def attribute(found: re.Match[str]) -> str:
        name, value = found.groups()
        if name in _LIVELY:
            return ""
        if name in _LISTS_OF_IDS:
            value = " ".join(map(own, value.split()))
        elif name == "href" and value.startswith("#") and value[1:] in ids:
            value = f"#{own(value[1:])}"
        value = re.sub(r"(?<=url\(#)[^)]+", lambda id_: own(id_[0]), value)
        return f' {name}="{value}"'

    def element(found: re.Match[str]) -> str:
        name, attributes = found[1], _ATTRIBUTE.sub(attribute, found[2])
        if _LIVE_ROLE.search(attributes):
            attributes = _LIVE_ROLE.sub(' role="img"', _STATE.sub("", attributes))
        return f"<{name}{attributes}{_STILLED.get(name, '')}>"

    return _TAG.sub(element, html)


def labels_in(html: str) -> str:
    """For the search index, which has no use for the numbers along an axis."""
    words = re.findall(r'(?: aria-label="|<p class="rb-shown-text">)([^"<]*)', html)
    return "".join(f"{unescape(each)} " for each in dict.fromkeys(words))
