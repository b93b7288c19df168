"""How many faults in the reference rules the shipped scenarios catch."""
