"""Operations (chapter I)."""
