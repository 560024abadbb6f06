"""Carries out orders, which client.py sends on standard input. Their outcomes go back."""

import pickle
import sys
from contextlib import suppress

from mkdocs_riddlebook._site.runtime import Runtime
from mkdocs_riddlebook._slicing.disk import Unsupported
from mkdocs_riddlebook._slicing.kit import Kit
from mkdocs_riddlebook._slicing.order import Order, Outcome, Solution, Tried
from mkdocs_riddlebook._slicing.training import make_slice
from mkdocs_riddlebook._slicing.worker import Worker

_FUEL_FOR_A_SOLUTION = 10_000_000_000


def _mark(fresh: Worker, tried: Tried) -> Outcome:
    """One that is slow, uses chance, or needs a browser is given the benefit of the doubt."""
    worker = fresh.twin()
    worker.machine.most_fuel = _FUEL_FOR_A_SOLUTION
    with suppress(Unsupported):
        if tried.code:
            worker.mount(tried.code)
        chance = worker.run("image.chance")
        if isinstance(tried, Solution):
            fault = worker.run("solutions.fault_in", tried.source, tried.checks, tried.plan)
        else:
            fault = worker.run("solutions.fault_in_marker", tried.call, tried.right, tried.slips)
        if fault and worker.machine.is_pure and worker.run("image.chance") == chance:
            return Outcome([(0, fault)], {}, [])
    return Outcome([], {}, [])


def _carry_out(fresh: Worker, order: Order) -> Outcome:
    return _mark(fresh, order) if isinstance(order, Tried) else make_slice(fresh, order)


if __name__ == "__main__":
    supplies, orders = pickle.load(sys.stdin.buffer)
    fresh = Worker(Kit(Runtime()), supplies)
    pickle.dump([_carry_out(fresh, order) for order in orders], sys.stdout.buffer)
