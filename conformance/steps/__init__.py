"""The step vocabulary: phrases that add to a scenario and never touch an engine."""
