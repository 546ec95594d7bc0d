"""What stacks hold, use and lose."""
