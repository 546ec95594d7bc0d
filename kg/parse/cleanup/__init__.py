"""The first stage: undo what printing did to the lines."""
