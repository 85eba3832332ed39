"""The commands `sim`, `tune`, `playtest` and `prices`."""
