# Model-written cases.
- id: hf4-commit-felony-against-an-enemy
  title: Against an enemy
  move: {ruleset: hf4, action: commit-felony, facts: {politics: anarchy, relation: enemy}}
  expect: {verdict: legal, cites: [3Da, 3A3a, 3C4e, 3D1], figures: {bribe_cost: 0}}
- id: hf4-commit-felony-against-an-ally
  title: Against an ally
  move: {ruleset: hf4, action: commit-felony, facts: {politics: war, player: red, opponent: green}}
  expect: {verdict: illegal, cites: [3A3a, 3A3]}
- id: hf4-commit-felony-purple-against-an-ally
  title: Purple against an ally
  move: {ruleset: hf4, action: commit-felony, facts: {politics: war, player: purple, relation: ally}}
  expect: {verdict: legal, cites: [3A3a]}
- id: hf4-commit-felony-in-peace
  title: In peace
  move: {ruleset: hf4, action: commit-felony, facts: {politics: peace}}
  expect: {verdict: illegal, cites: [3A3a]}
- id: hf4-commit-felony-a-defector
  title: A defector
  move: {ruleset: hf4, action: commit-felony, facts: {politics: war, defection: this-turn, relation: former-ally}}
  expect: {verdict: legal, cites: [3B3c]}
- id: hf4-commit-felony-in-a-republics-anarchy
  title: In a Republic's Anarchy
  move: {ruleset: hf4, action: commit-felony, facts: {politics: anarchy-in-republic}}
  expect: {verdict: legal, cites: [3F5a|3A3a]}
- id: hf4-claim-jump-the-example-of-the-freighter
  title: The example of the Freighter
  move: {ruleset: hf4, action: claim-jump, facts: {mobile_factory: true, politics: war, relation: enemy}}
  expect: {verdict: legal, cites: [3E8a]}
- id: hf4-claim-jump-on-an-allys-claim-by-a-deal
  title: On an ally's Claim by a deal
  move: {ruleset: hf4, action: claim-jump, facts: {mobile_factory: true, politics: peace, relation: ally, permission: true}}
  expect: {verdict: legal, cites: [3E8a]}
- id: hf4-claim-jump-without-a-deal
  title: Without a deal
  move: {ruleset: hf4, action: claim-jump, facts: {mobile_factory: true, politics: war, player: red, relation: ally}}
  expect: {verdict: illegal, cites: [3E8a]}
- id: hf4-prospect-the-example-of-an-enemy-1st-player
  title: The example of an enemy 1st Player
  move: {ruleset: hf4, action: prospect, facts: {permission: false, politics: war, relation: enemy}}
  expect: {verdict: legal, cites: [3Da, 3D]}
- id: hf4-prospect-the-example-of-an-allied-1st-player
  title: The example of an allied 1st Player
  move: {ruleset: hf4, action: prospect, facts: {permission: false, politics: war, player: red, relation: ally}}
  expect: {verdict: illegal, cites: [3D], remedy: {permission: true}}
- id: hf4-prospect-in-a-republic
  title: In a Republic
  move: {ruleset: hf4, action: prospect, facts: {permission: false, politics: space-republic}}
  expect: {verdict: legal, cites: [3F5a]}
- id: hf4-prospect-the-roll-by-the-core
  title: A roll brings up the ISRU and the Hydration
  move: {ruleset: hf4, action: prospect, facts: {permission: true, site.roll: 3}}
  expect: {verdict: needs-facts, cites: [I6]}
- id: hf4-sabotage-for-a-bribe
  title: For a bribe
  move: {ruleset: hf4, action: sabotage, facts: {kind: hazard, bribe_paid: true}}
  expect: {verdict: legal, cites: [3D1b]}
- id: hf4-sabotage-with-the-last-bribe
  title: With the last bribe
  move: {ruleset: hf4, action: sabotage, facts: {kind: hazard, bribes: 1}}
  expect: {verdict: legal, cites: [3D1b]}
- id: hf4-sabotage-with-none
  title: With none
  move: {ruleset: hf4, action: sabotage, facts: {kind: hazard, bribes: 0}}
  expect: {verdict: illegal, cites: [3D1]}
- id: hf4-sabotage-not-finao
  title: Not FINAO
  move: {ruleset: hf4, action: sabotage, facts: {kind: finao}}
  expect: {verdict: illegal, cites: [3D1b]}
- id: hf4-sabotage-not-an-ally
  title: Not an ally
  move: {ruleset: hf4, action: sabotage, facts: {kind: hazard, relation: ally}}
  expect: {verdict: illegal, cites: [3D1b]}
- id: hf4-sabotage-not-in-peace
  title: Not in peace
  move: {ruleset: hf4, action: sabotage, facts: {kind: hazard, politics: peace}}
  expect: {verdict: illegal, cites: [3D1]}
- id: hf4-cross-invited-in-peace
  title: The other bloc may invite in peace
  move: {ruleset: hf4, action: claim-jump,
    facts: {politics: peace, relation: enemy, mobile_factory: true, permission: true}}
  expect: {verdict: legal, cites: [3E8a, N6]}
- id: hf4-033
  title: A passed Hazard Roll
  move: {ruleset: hf4, action: sabotage, facts: {politics: war, player: gray, opponent: yellow, kind: hazard, bribes: 1, bribe_paid: true}}
  expect: {verdict: legal, cites: [3D1b], figures: {bribe_cost: 1}}
  figure_names: {bribes: bribe_cost}
- id: hf4-073
  title: No Felony against an ally
  move: {ruleset: hf4, action: prospect, facts: {politics: war, player: gray, opponent: green, permission: false}}
  expect: {verdict: illegal, cites: [3A3a]}
- id: hf4-sabotage-right-bribe-cost
  title: A right claim stands (Cost in bribes)
  move: {ruleset: hf4, action: sabotage, facts: {politics: war, player: gray, opponent: yellow, kind: hazard, bribes: 1, bribe_paid: true, stated_bribe_cost: 1}}
  expect: {verdict: legal, cites: [3D1b], says: 'Cost in bribes: 1, as stated'}
- id: hf4-r1-18
  title: FINAO is safe from sabotage
  move:
    ruleset: hf4
    action: sabotage
    facts: {politics: war, player: red, opponent: yellow, kind: finao, bribes: 2, bribe_paid: true}
  expect: {verdict: illegal, cites: ["3D1b"]}
- id: hf4-r3-02
  title: Purple commits a Felony on an ally
  move:
    ruleset: hf4
    action: commit-felony
    facts: {politics: war, player: purple, opponent: yellow, relation: ally}
  expect: {verdict: legal, cites: ["3A3a"]}
- id: hf4-r3-08
  title: A defector's Felony on a former ally is free
  move:
    ruleset: hf4
    action: commit-felony
    facts: {politics: war, player: red, defection: this-turn, opponent: green, relation: former-ally, stated_bribe_cost: 0}
  expect: {verdict: legal, cites: ["3B3c|3D1"]}
- id: hf4-r3-13
  title: FINAO cannot be sabotaged
  move:
    ruleset: hf4
    action: sabotage
    facts: {politics: war, player: red, opponent: yellow, kind: finao, bribes: 3, bribe_paid: true}
  expect: {verdict: illegal, cites: ["3D1b"]}
- id: hf4-core-felony-in-anarchy
  title: Anarchy makes everyone Felonious
  move: {ruleset: hf4, action: commit-felony, without: [module-3], facts: {politics: anarchy, human_present: true}}
  expect: {verdict: legal, cites: [K2e]}
- id: hf4-felony-by-privilege
  title: The Felonious privilege allows a Felony in peace
  move: {ruleset: hf4, action: commit-felony, facts: {politics: peace, privilege: felonious}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-felony-privilege-locked
  title: A locked privilege allows no Felony
  move: {ruleset: hf4, action: commit-felony, facts: {politics: peace, privilege: felonious, home: none}}
  expect: {verdict: illegal, cites: [B6a, 2A7a]}
- id: hf4-felony-other-privilege
  title: Taxes allows no Felony
  move: {ruleset: hf4, action: commit-felony, facts: {politics: peace, privilege: taxes}}
  expect: {verdict: illegal, cites: [B6a]}
- id: hf4-felony-needs-human
  title: A Felony needs a Human
  move: {ruleset: hf4, action: commit-felony, facts: {politics: war, relation: enemy, human_present: false}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf4-claim-defended
  title: A Human defends a Claim
  move: {ruleset: hf4, action: claim-jump, facts: {politics: war, relation: enemy, opposing_human: true}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf4-no-truce-without-module-3
  title: There is no truce without Module 3
  move: {ruleset: hf4, action: commit-felony, without: [module-3], facts: {politics: truce, felony_privilege: true}}
  expect: {verdict: illegal, cites: [A2d]}
- id: hf4-no-war-in-core-game
  title: The core game has no War
  move: {ruleset: hf4, action: commit-felony, without: [module-3, futures], facts: {politics: war}}
  expect: {verdict: illegal, cites: [A2d]}
