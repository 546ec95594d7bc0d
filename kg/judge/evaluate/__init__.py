"""Finding the verdict on partly known facts."""
