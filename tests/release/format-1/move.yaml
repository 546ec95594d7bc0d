# A move file of format 1. Never edit it: every later version must rule on it as it stands.
ruleset: hf3
action: fly
with: []
without: [combat]
strict: false
facts:
  net_thrust: 2
  fuel_consumption: 1/2
  sunspot:
  route:
    - burn
    - kind: flyby
      bonus: 1
    - pivot
    - pivot
