"""Operations (I)."""
