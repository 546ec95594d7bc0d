- id: hf4-score-a-truce
  title: A truce
  move: {ruleset: hf4, action: score, facts: {result: truce, factories: [{stock_price: 8}, {stock_price: 5, elevator: true}], claim_disks: 2, bribes: 3}}
  expect: {verdict: legal, cites: [3G1, 3G, 3B1b], figures: {stock_vp: 6, bribe_vp: 6, token_vp: 4, politics_vp: 0, vp: 16}}
- id: hf4-score-a-loyalist-victory
  title: A Loyalist victory
  move: {ruleset: hf4, action: score, facts: {result: loyalist, printed_glory: 5, bribes: 2, own_delegates: 2, stated_vp: 5}}
  expect: {verdict: illegal, cites: [3G1], figures: {glory_vp: 10, bribe_vp: 0, vp: 10}}
- id: hf4-score-individuality
  title: Individuality
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: individuality, bribes: 3, hazardous_tokens: 1, other_tokens: 1}}
  expect: {verdict: legal, cites: [3G1], figures: {bribe_total: 6, politics_vp: 4, vp: 8}}
- id: hf4-score-the-example-of-damage
  title: The example of damage
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: freedom, factories: [{stock_price: 8, damaged: true}], colonies: [{location: astrobiology, damaged: true}], claim_disks: 1}}
  expect: {verdict: legal, cites: [3E7g, 3E7c], figures: {token_vp: 1, stock_vp: 8, colony_vp: 1, vp: 10}}
- id: hf4-score-corrupt-delegates
  title: Corrupt delegates
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: equality, own_delegates: 3, corrupt_delegates: 1}}
  expect: {verdict: legal, cites: [3D2], figures: {vp: 4}}
- id: hf4-score-heroism-under-unity
  title: Heroism under unity
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: unity, heroism_chits: 2, colonies: [{location: submarine}]}}
  expect: {verdict: legal, cites: [3B1a], figures: {bribe_vp: 0, politics_vp: 3, vp: 6}}
- id: hf4-score-anothers-cube
  title: Another's cube
  move: {ruleset: hf4, action: score, facts: {result: loyalist, claim_disks: 1, factories: [{maverick: anothers-cube}]}}
  expect: {verdict: legal, cites: ["3E8"], figures: {vp: 1}}
- id: hf4-score-bernals
  title: Bernals
  move: {ruleset: hf4, action: score, facts: {result: war, home_bernal: true, dirtside_hydration: 3, promoted_cancer_hospital: true, colonies: [{location: bernal}], cycler_dirtsides: 2, future_vp: 12}}
  expect: {verdict: legal, cites: [3G1], figures: {hydration_vp: 9, bernal_vp: 5, vp: 29}}
- id: hf4-score-the-law-is-asked
  title: The Law is asked
  move: {ruleset: hf4, action: score, facts: {result: independence, claim_disks: 4}}
  expect: {verdict: needs-facts, cites: [3G1], asks: active_law}
- id: hf4-score-no-war-at-all
  title: No War at all
  move: {ruleset: hf4, action: score, facts: {result: no-war, bribes: 2, stated_bribe_vp: 2}}
  expect: {verdict: undecidable, cites: [3G1]}
- id: hf4-break-tie-gold-decides
  title: Gold decides
  move: {ruleset: hf4, action: break-tie, facts: {aqua: 2, gold_beads: 1, opponent_aqua: 11}}
  expect: {verdict: legal, cites: [3G1], figures: {winner: you, wealth: 12, opponent_wealth: 11}}
- id: hf4-break-tie-level-is-shared
  title: Level is shared
  move: {ruleset: hf4, action: break-tie, facts: {aqua: 10, opponent_aqua: 0, opponent_gold_beads: 1, stated_winner: you}}
  expect: {verdict: illegal, cites: [3G1], figures: {winner: shared}}
