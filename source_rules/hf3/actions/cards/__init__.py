"""What a card needs in order to work: supports, cooling (chapter K) and its printed conditions."""
