"""What `doctor` does: checking an adapter's wiring, apart from any rule."""
