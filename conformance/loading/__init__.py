"""Reading features, YAML scenarios and the catalog."""
