"""What the reader knows of how players speak: patterns, and associations learned from examples."""
