"""The rules, one area a module. A rule's docstring ends with the claims that it implements.

A rule checks with `require`, asks with `table.ask` and changes `table.game` in place. The table may have
changed by the time a question is answered, so a rule checks again whatever it still relies on.
"""
