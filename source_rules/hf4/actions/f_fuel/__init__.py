"""Mass, fuel and Aqua (F)."""
