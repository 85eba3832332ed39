"""Turns the sums of many games into estimates."""
