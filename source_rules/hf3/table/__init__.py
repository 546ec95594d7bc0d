"""The things on the table, each declared once, with the rules that govern them wherever they appear.

An action inherits or nests a thing to get its facts and rules. Where it needs one fact of a thing, it
names that declaration, as in `sunspot: Sector = SunspotCycle.sunspot`.
"""
