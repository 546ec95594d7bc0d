"""War and Anarchy (3D)."""
