"""ET Home Bernals, Futures and the end of the War (3F)."""
