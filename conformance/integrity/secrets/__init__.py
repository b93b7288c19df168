"""For each secret of the game, the twins that a scenario gives rise to."""
