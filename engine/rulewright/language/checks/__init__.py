"""What must hold across definitions."""
