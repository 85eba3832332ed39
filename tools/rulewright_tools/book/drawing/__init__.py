"""SVG pictures, drawn from plain data."""
