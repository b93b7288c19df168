"""The reference engine: an executable specification, to be read beside the rulebook.

The rules are in `rules`, one area a module. Everything beside that package is plumbing.
"""

from reference_engine.engine import ReferenceEngine

__all__ = ["ReferenceEngine"]
