"""Playing scenarios on an engine and judging what it does."""
