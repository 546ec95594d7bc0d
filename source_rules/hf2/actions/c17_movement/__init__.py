"""Chapter 17: moving spacecraft, their thrust and fuel, and combat."""
