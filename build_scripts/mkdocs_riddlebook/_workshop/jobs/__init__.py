"""What the workshop can be asked to do. A job takes and returns plain values."""
