"""Frees what a failed run has left, a little at a time. Python would free a chain recursively, and overflow the browser's stack."""

import gc
import sys
from traceback import walk_tb

import meter
import substitutes
from values import FILENAME

# Python can free a shorter chain by itself.
LONG_CHAIN = 1000
# A prime, so that no pattern in how the nodes are made lets a chain avoid those that are held.
HELD_EVERY = 37

# Some of the program's own objects. Freeing a chain stops at each.
_held: list = []


def _hold_nodes(error: BaseException) -> None:
    frames = (frame for frame, _ in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME)
    namespace = getattr(next(frames, None), "f_globals", {})
    kinds = [kind for kind in namespace.values() if isinstance(kind, type) and kind.__module__ == "__main__"]
    kinds += substitutes.linked
    if kinds and len(found := gc.get_referrers(*kinds)) > LONG_CHAIN:
        known = set(map(id, _held))
        _held.extend(node for node in found[::HELD_EVERY] if type(node) in kinds and id(node) not in known)


def _free_nodes() -> None:
    """Lets go of those that nothing else holds. A node may link to an older one or to a newer one, so the order alternates."""
    node, counts = [], [None, None]
    alone = sys.getrefcount(node)
    while _held and counts[-2] != len(_held):
        counts.append(len(_held))
        kept = []
        while _held:
            node = _held.pop()
            if sys.getrefcount(node) > alone:
                kept.append(node)
        _held.extend(kept)


def release(error: BaseException | None) -> None:
    if error and meter.work > LONG_CHAIN:
        _free_nodes()
        _hold_nodes(error)
    while error is not None:
        links, error.__traceback__ = [error.__traceback__], None
        while links[-1]:
            links.append(links[-1].tb_next)
            links[-2].tb_next = None
        while links:
            links.pop()
        error.__context__, error = None, error.__context__
