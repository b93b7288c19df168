"""What implementers take away: schemas, protocol types, starter adapters and compiled scenarios."""
