"""The command as a process of its own, which starts and ends as quickly as it can."""

import atexit
import gc
import sys

OWN_PACKAGES = ("conformance.", "reference_engine.")


def start() -> None:
    spare_the_collector()
    from conformance.bundle import bundled

    with bundled(OWN_PACKAGES):
        from conformance.commands import main

        main()


def spare_the_collector() -> None:
    """The modules and the suite are many small objects that all live to the end.

    The collector would visit them again and again, and once more as the interpreter ends.
    """
    gc.set_threshold(200_000)
    atexit.register(_leave_in_memory)


def _leave_in_memory() -> None:
    """A frozen cycle is never freed. Someone else's engine may need freeing, which closes its files."""
    engines = sys.modules.get("conformance.transports.engines")
    if engines and engines.has_loaded_a_foreign_one():
        return
    kept: list[object] = [
        vars(each).copy() for name, each in sys.modules.items() if name.startswith(OWN_PACKAGES)
    ]
    kept.append(kept)
    gc.freeze()


if __name__ == "__main__":
    start()
