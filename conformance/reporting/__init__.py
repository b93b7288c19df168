"""Every output format, drawn from results."""
