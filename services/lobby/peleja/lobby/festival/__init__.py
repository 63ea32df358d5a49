"""The festival: up to 40 people on one code, whose tables are ordinary matches."""
