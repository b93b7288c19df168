"""The suite as tests in your own pytest run. It needs the `pytest` extra.

from conformance.pytest import add_suite

add_suite(exec="node adapter.js", claims=["guild.*"])
"""

from conformance.pytest.suite import add_suite

__all__ = ["add_suite"]
