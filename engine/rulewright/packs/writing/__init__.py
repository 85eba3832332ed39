"""Changing files safely: one writer at a time, all or nothing, and never over what is not ours."""
