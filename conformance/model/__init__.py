"""The data that the parts of the tool hand to each other."""
