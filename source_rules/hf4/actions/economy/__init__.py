"""Operations, deals, money and Factories."""
