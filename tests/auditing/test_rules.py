import subprocess
import sys

from conformance.auditing.rules import read_rules

SOURCE = '''raise SystemExit("This module is read, never run.")

class Ferry:
    def toll(self):
        """Two spice.

        Claims: guild.toll, guild.once,
        guild.north.
        """
        return 2

def helper():
    """Claims: are made elsewhere.

    This is no rule.
    """
'''


def test_a_rule_is_found_by_the_last_paragraph_of_its_docstring(tmp_path):
    (tmp_path / "engine" / "rules").mkdir(parents=True)
    (tmp_path / "engine" / "rules" / "ferry.py").write_text(SOURCE)
    (rule,) = read_rules(tmp_path / "engine")
    assert (rule.name, rule.file, rule.line) == ("toll", "engine/rules/ferry.py", 4)
    assert rule.claims == ("guild.toll", "guild.once", "guild.north")
    assert rule.code.startswith("def toll(self):\n")
    assert rule.code.endswith("\n    return 2")


def test_the_reference_rules_are_read_without_importing_the_engine():
    program = """
import sys
from conformance.auditing.rules import reference_rules
found = any("guild.karama.needs-card" in rule.claims for rule in reference_rules())
print(found, "reference_engine" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "False"]
