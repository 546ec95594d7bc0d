# Model-written cases.
- id: hf4-take-turn-a-move-and-an-operation
  title: A move and an Operation
  move: {ruleset: hf4, action: take-turn, without: [module-1, module-2, module-3, futures],
    facts: {operations: 1, moves: 1, free_actions: 5}}
  expect: {verdict: legal, cites: [D1, D1c]}
- id: hf4-take-turn-no-second-operation-for-staying-put
  title: No second Operation for staying put
  move: {ruleset: hf4, action: take-turn, without: [module-1, module-2, module-3, futures],
    facts: {operations: 2, moves: 0}}
  expect: {verdict: illegal, cites: [D1b, I]}
- id: hf4-take-turn-no-second-move
  title: No second move
  move: {ruleset: hf4, action: take-turn, without: [module-1, module-2, module-3, futures],
    facts: {operations: 1, moves: 2}}
  expect: {verdict: illegal, cites: [D1a]}
- id: hf4-take-turn-clockwise-order
  title: Clockwise order
  move: {ruleset: hf4, action: take-turn, without: [module-1, module-2, module-3, futures],
    facts: {in_turn_order: false}}
  expect: {verdict: illegal, cites: [Da]}
- id: hf4-advance-sunspot-no-roll-without-a-threshold
  title: No roll without a threshold
  move: {ruleset: hf4, action: advance-sunspot, without: [module-1, module-2, module-3, futures],
    facts: {threshold: none, stated_event_roll: true}}
  expect: {verdict: illegal, cites: [D2a]}
- id: hf4-advance-sunspot-one-disk-at-the-seniority-threshold
  title: One disk at the seniority threshold
  move: {ruleset: hf4, action: advance-sunspot, without: [module-1, module-2, module-3, futures],
    facts: {threshold: seniority, stated_disks_removed: 1}}
  expect: {verdict: legal, cites: [D2b]}
- id: hf4-advance-sunspot-one-spot-a-year
  title: One spot a year
  move: {ruleset: hf4, action: advance-sunspot, without: [module-1, module-2, module-3, futures],
    facts: {threshold: none, spots: 2}}
  expect: {verdict: illegal, cites: [D2, Db, K]}
- id: hf4-use-ability-no-privilege-in-anarchy
  title: No privilege in Anarchy
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: faction-privilege, politics: anarchy}}
  expect: {verdict: illegal, cites: [B6a, K2e]}
- id: hf4-use-ability-a-privilege-in-peace-in-the-core-game
  title: A privilege in peace
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: faction-privilege, politics: peace}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-use-ability-locked-without-a-home-bernal
  title: Locked without a Home Bernal
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-3, futures],
    facts: {ability: faction-privilege, politics: peace, home: none}}
  expect: {verdict: illegal, cites: [2A7a]}
- id: hf4-use-ability-an-idle-card-has-no-ability
  title: An idle card has no Ability
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: card-ability, operational: false}}
  expect: {verdict: illegal, cites: [B2g]}
- id: hf4-use-ability-an-anarchy-ability-in-peace
  title: An Anarchy Ability in peace
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: anarchy-ability, politics: peace}}
  expect: {verdict: illegal, cites: [K2e]}
- id: hf4-use-ability-the-active-law-serves-all
  title: The Active Law serves all
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: law, law: freedom, active_law: freedom, politics: peace}}
  expect: {verdict: legal, cites: [O3b, Od]}
- id: hf4-use-ability-not-in-anarchy
  title: Not in Anarchy
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: law, law: freedom, active_law: freedom, politics: anarchy}}
  expect: {verdict: illegal, cites: [O5, K2e]}
- id: hf4-use-ability-a-lobbied-law-in-anarchy
  title: A lobbied Law in Anarchy
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: law, law: freedom, lobbied: freedom, politics: anarchy}}
  expect: {verdict: legal, cites: [O4|O5]}
- id: hf4-use-ability-unity-activates-a-crowded-ideology
  title: Unity activates a crowded Ideology
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: law, law: honor, active_law: unity, crowded_ideologies: [honor], politics: peace}}
  expect: {verdict: legal, cites: [O5c]}
- id: hf4-use-ability-but-no-other
  title: But no other
  move: {ruleset: hf4, action: use-ability, without: [module-1, module-2, module-3, futures],
    facts: {ability: law, law: freedom, active_law: unity, crowded_ideologies: [honor], politics: peace}}
  expect: {verdict: illegal, cites: [O5, O3b]}
- id: hf4-collect-bonus-launch-fees-for-a-boost
  title: Launch Fees for a boost
  move: {ruleset: hf4, action: collect-bonus, without: [module-1, module-2, module-3, futures],
    facts: {privilege: launch-fees, occasion: boost, stated_income: 1}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-collect-bonus-taxes-for-two-claims
  title: Taxes for two Claims
  move: {ruleset: hf4, action: collect-bonus, without: [module-1, module-2, module-3, futures],
    facts: {privilege: taxes, occasion: claim, times: 2, stated_income: 2}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-collect-bonus-no-taxes-for-a-claim-jump
  title: No Taxes for a Claim Jump
  move: {ruleset: hf4, action: collect-bonus, without: [module-1, module-2, module-3, futures],
    facts: {privilege: taxes, occasion: claim-jump}}
  expect: {verdict: illegal, cites: [B6a]}
- id: hf4-collect-bonus-no-fees-in-anarchy
  title: No fees in Anarchy
  move: {ruleset: hf4, action: collect-bonus, without: [module-1, module-2, module-3, futures],
    facts: {privilege: launch-fees, occasion: boost, politics: anarchy, stated_income: 1}}
  expect: {verdict: illegal, cites: [B6a]}
- id: hf4-take-turn-the-example-of-several-spacecraft-in-one-turn
  title: The example of several Spacecraft in one Turn
  move: {ruleset: hf4, action: take-turn, without: [module-2, module-3, futures], facts: {operations: 1, moves: 1, free_actions: 2}}
  expect: {verdict: legal, cites: [D1]}
