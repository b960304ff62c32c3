"""Looks for faults past the catalogue, in seeded variations of a scenario."""
