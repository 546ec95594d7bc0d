"""What a search shows: hits, their passages, and why nothing fits."""
