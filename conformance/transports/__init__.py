"""Ways of reaching an engine, and of serving one."""
