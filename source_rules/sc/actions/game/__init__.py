"""Setting up, taking turns and scoring."""
