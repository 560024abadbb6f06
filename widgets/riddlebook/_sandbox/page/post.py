"""Sends news to the page. A message costs far more than a turtle's step, so steps share one."""

from collections.abc import Callable

from riddlebook._console import News

# So many steps go singly, so that a small drawing is whole even if its program hangs.
SINGLY = 500
TOGETHER = 250


class Post:
    def __init__(self, send: Callable[[list[News]], object]) -> None:
        self._send = send
        self._held: list[News] = []
        self._steps = 0

    def tell(self, news: News) -> None:
        self._held.append(news)
        self._steps += (is_step := "drawn" in news)
        if not is_step or self._steps <= SINGLY or len(self._held) >= TOGETHER:
            self.flush()

    def flush(self) -> None:
        if held := self._held:
            self._held = []
            self._send(held)
