"""Comparing an engine with the reference on scenarios that nobody wrote."""
