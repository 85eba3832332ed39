"""A logarithm that needs no library, whose last digit could differ between machines."""


def doublings(points: int) -> float:
    """Close to log2(1 + points), signed, and the same on every machine."""
    size = abs(points) + 1
    whole = size.bit_length() - 1
    return (whole + size / (1 << whole) - 1) * (1 if points >= 0 else -1)
