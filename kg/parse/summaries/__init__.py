"""The last stage: a shipped game's summaries, and the official text laid over them."""
