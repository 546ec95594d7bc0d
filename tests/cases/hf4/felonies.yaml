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
  expect: {verdict: undecidable, cites: [3F5a]}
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
- id: hf4-prospect-the-roll-is-a-core-rule
  title: The roll is a core rule
  move: {ruleset: hf4, action: prospect, facts: {permission: true, site.roll: 3}}
  expect: {verdict: undecidable, cites: [3A3]}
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
