"""Reading one sentence: its tokens, who is who, and the facts that it gives."""
