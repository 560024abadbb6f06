"""What the page has been told, to which each later attempt is held."""

import re
from array import array

from riddlebook._console import News

# As in `<__main__.Dog object at 0x8f3c10>`. An object lands somewhere else in each attempt.
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


class Strayed(Exception):
    """The attempt has told something other than what the reader saw."""


class History:
    def __init__(self) -> None:
        self._told = array("q")  # A hash for each piece of news.
        self._place = 0

    @property
    def is_behind(self) -> bool:
        return self._place < len(self._told)

    def rewind(self) -> None:
        self._place = 0

    def is_new(self, news: News) -> bool:
        gist = hash(_ADDRESS.sub("", repr(news)))
        is_new = not self.is_behind
        if is_new:
            self._told.append(gist)
        elif gist != self._told[self._place]:
            raise Strayed
        self._place += 1
        return is_new
