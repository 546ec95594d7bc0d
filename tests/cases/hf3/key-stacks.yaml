# Model-written cases, encoding entries of the key.
- id: hf3-079
  title: Two FFTs fill a Freighter exactly
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, from_stack: outpost, cargo: ffts, cargo_mass: 2, load_aboard: 3, load_limit: 5, factory_loading_only: false, moment: own-turn}}
  expect: {verdict: legal, cites: [G1.1.2], figures: {load: 5}}
- id: hf3-080
  title: Factory loading at a promoted Bernal in LEO
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, from_stack: bernal, cargo_mass: 3, load_limit: 6, factory_loading_only: true, place: leo, moment: own-turn}}
  expect: {verdict: illegal, cites: [G1.1.3]}
- id: hf3-081
  title: A tow to dry mass 24
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, craft: rocket, dry_mass: 17, wet_mass: 17, freighter_mass: 3, cargo_mass: 4, moment: own-turn}}
  expect: {verdict: illegal, cites: [G1.3.1, G1.1.1], figures: {dry_mass: 24}}
- id: hf3-082
  title: A third Outpost of FFTs alone
  move: {ruleset: hf3, action: keep-outposts, facts: {outposts: 3, turn_ends: true}}
  expect: {verdict: illegal, cites: [G1.2], figures: {outpost_limit: 2}}
- id: hf3-091
  title: A Claim Jump in War
  move: {ruleset: hf3, action: claim-jump, facts: {player: orange, politics: war, felony_privilege: false, human_present: true, opposing_human: false, factory_on_claim: false, moment: own-turn}}
  expect: {verdict: legal, cites: [G6, B6]}
- id: hf3-094
  title: A Colonist settles in peacetime
  move: {ruleset: hf3, action: build-colony, facts: {card: colonist, factory: you, colony_on_factory: false, moment: own-turn, stated_destination: bottom-of-deck}}
  expect: {verdict: legal, cites: [G5]}
- id: hf3-104
  title: Malcolm and Budget Cuts
  move: {ruleset: hf3, action: budget-cuts, facts: {hand_size: 2, cards: 0, malcolm: true}}
  expect: {verdict: undecidable, cites: [Q2.11.13]}
- id: hf3-115
  title: A second card for the basic Freighter
  move: {ruleset: hf3, action: transfer-cargo, without: [freighter], facts: {to_stack: freighter, from_stack: outpost, cargo_mass: 1, moment: own-turn}}
  expect: {verdict: illegal, cites: [R2.2]}
