"""Searches for better numbers, and writes them as a mod."""
