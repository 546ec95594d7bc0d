# Model-written cases.
- id: hf4-end-game-with-the-last-disk
  title: With the last disk
  move: {ruleset: hf4, action: end-game, without: [module-1, module-2, module-3, futures],
    facts: {disks_left: 0}}
  expect: {verdict: legal, cites: [M1]}
- id: hf4-end-game-not-before
  title: Not before
  move: {ruleset: hf4, action: end-game, without: [module-1, module-2, module-3, futures],
    facts: {cycles_played: 3}}
  expect: {verdict: illegal, cites: [M1]}
- id: hf4-end-game-no-final-round
  title: No final round
  move: {ruleset: hf4, action: end-game, without: [module-1, module-2, module-3, futures],
    facts: {disks_left: 0, plays_on: true}}
  expect: {verdict: illegal, cites: [D2b]}
- id: hf4-end-game-forty-eight-years
  title: Forty-eight years
  move: {ruleset: hf4, action: end-game, without: [module-1, module-2, module-3, futures],
    facts: {stated_years: 48}}
  expect: {verdict: legal, cites: [A1a, A1b]}
- id: hf4-end-game-seven-cycles-with-futures
  title: Seven cycles with Futures
  move: {ruleset: hf4, action: end-game, without: [module-3],
    facts: {stated_cycles: 7}}
  expect: {verdict: legal, cites: [M1a]}
- id: hf4-score-tokens-prices-and-domes
  title: Tokens, prices and domes
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {factories: [{same_letter: 1}, {same_letter: 3}], claim_disks: 3, colonies: [{location: submarine}], other_tokens: 1, printed_glory: 3, heroism_chits: 1, stated_vp: 26}}
  expect: {verdict: legal, cites: [M2, M2a, M2b]}
- id: hf4-score-a-stand-in-dome
  title: A stand-in dome
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {colonies: [{location: astrobiology, stand_in: true}], stated_vp: 0}}
  expect: {verdict: legal, cites: [B8]}
- id: hf4-score-freedom-counts-cubes
  title: Freedom counts cubes
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: freedom, factories: [{stock_price: 5}], stated_politics_vp: 1}}
  expect: {verdict: legal, cites: [M2c, O7, O7a]}
- id: hf4-score-honor-counts-chits-in-the-core-game
  title: Honor counts chits
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: honor, glory_chits: 2, stated_politics_vp: 2}}
  expect: {verdict: legal, cites: [O7b]}
- id: hf4-score-unity-counts-ideologies
  title: Unity counts Ideologies
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, own_delegates: 4, ideologies_held: 3, stated_politics_vp: 3}}
  expect: {verdict: legal, cites: [O7c]}
- id: hf4-score-authority-counts-claims
  title: Authority counts Claims
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: authority, claim_disks: 4, stated_politics_vp: 4}}
  expect: {verdict: legal, cites: [O7d]}
- id: hf4-score-equality-counts-domes
  title: Equality counts domes
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: equality, colonies: [{}, {}], stated_politics_vp: 2}}
  expect: {verdict: legal, cites: [O7e]}
- id: hf4-score-individuality-counts-hazards
  title: Individuality counts hazards
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: individuality, hazardous_tokens: 3, stated_politics_vp: 3}}
  expect: {verdict: legal, cites: [O7f]}
- id: hf4-score-centrist-counts-nothing
  title: Centrist counts nothing
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: centrist, claim_disks: 4, stated_politics_vp: 0}}
  expect: {verdict: legal, cites: [O7g]}
- id: hf4-score-no-politics-in-anarchy
  title: No politics in Anarchy
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: authority, claim_disks: 4, ends_in_anarchy: true, stated_politics_vp: 4}}
  expect: {verdict: illegal, cites: [M2c]}
- id: hf4-score-the-final-law-is-asked-for
  title: The final Law is asked for
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {module_0: true, claim_disks: 4}}
  expect: {verdict: needs-facts, cites: [M2c], asks: active_law}
- id: hf4-score-a-price-of-two-in-war
  title: A price of two in War
  move: {ruleset: hf4, action: score, without: [module-3],
    facts: {result: war, factories: [{stock_price: 8, elevator: true}], stated_stock_vp: 4}}
  expect: {verdict: legal, cites: [M2b]}
- id: hf4-score-climate-control
  title: Climate Control
  move: {ruleset: hf4, action: score, without: [module-1, module-3, futures],
    facts: {climate_dirtsides: 2, stated_bernal_vp: 4}}
  expect: {verdict: legal, cites: [M2d]}
- id: hf4-score-without-a-war-the-core-prices-hold
  title: Without a War the core prices hold
  move: {ruleset: hf4, action: score,
    facts: {result: no-war, factories: [{stock_price: 8}], stated_stock_vp: 8}}
  expect: {verdict: legal, cites: [M2b]}
- id: hf4-score-without-a-war-the-tables-differ
  title: Without a War the tables differ
  move: {ruleset: hf4, action: score,
    facts: {result: no-war, active_law: equality, colonies: [{}], stated_politics_vp: 1}}
  expect: {verdict: undecidable, cites: [3G1]}
- id: hf4-break-tie-most-aqua
  title: Most Aqua
  move: {ruleset: hf4, action: break-tie, without: [module-1, module-2, module-3, futures],
    facts: {aqua: 3, opponent_aqua: 2, stated_winner: shared}}
  expect: {verdict: illegal, cites: [M2]}
- id: hf4-break-tie-gold-counts-only-with-module-3
  title: Gold counts only with Module 3
  move: {ruleset: hf4, action: break-tie, without: [module-2, module-3, futures],
    facts: {aqua: 2, gold_beads: 1, opponent_aqua: 2}}
  expect: {verdict: legal, cites: [M2], figures: {winner: shared}}
- id: hf4-core-069
  title: The high side is on the chit
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {active_law: centrist, glory_chits: 1, stated_glory_vp: 5}}
  expect: {verdict: undecidable, cites: ["M2b|La|B3"]}
- id: hf4-core-071
  title: A tie asks for the Aqua
  move: {ruleset: hf4, action: break-tie, without: [module-1, module-2, module-3, futures],
    facts: {stated_winner: you}}
  expect: {verdict: needs-facts, cites: ["M2"]}
- id: hf4-score-low-side
  title: A chit that never came home
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures],
    facts: {low_side_chits: 2, stated_glory_vp: 2}}
  expect: {verdict: legal, cites: [M2b]}
- id: hf4-score-a-later-version-prices-every-high-side
  title: A later version prices every high side
  move: {ruleset: hf4, action: score, without: [module-1, module-2, module-3, futures], facts: {glory_chits: 1, stated_glory_vp: 2}}
  expect: {verdict: undecidable, cites: [M2b], later: legal}
