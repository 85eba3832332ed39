"""Turns estimates into the sentences that open a report."""
