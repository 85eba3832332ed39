"""Trying an ability beside its form, and keeping the trial as a scenario."""
