# Model-written: a ruling names the clause that permits the move, and a variant drops what it lacks.
- id: hf4-grounds-future-wars-white
  title: White has no extremist to deal through in Modified Future Wars
  move: {ruleset: hf4, action: trade, with: [modified-future-wars], facts: {politics: war, player: red, opponent: white, delegates: [], honor_petition: false}}
  expect: {verdict: illegal, cites: [3D5c, 3Ae]}
- id: hf4-grounds-piracy-refusal
  title: Without blocs, nobody is known to be bound to buy
  move: {ruleset: hf4, action: sell-at-bernal, with: [age-of-piracy], facts: {player: red, opponent: green, refused: true, matching_dirtside: false}}
  expect: {verdict: undecidable, cites: [3B4b, 3Ad]}
- id: hf4-grounds-piracy-may-refuse
  title: Without blocs, the right to refuse is open
  move: {ruleset: hf4, action: sell-at-bernal, with: [age-of-piracy], facts: {player: red, opponent: yellow, stated_may_refuse: true, matching_dirtside: false}}
  expect: {verdict: undecidable, cites: [3B4b]}
- id: hf4-grounds-truce
  title: A truce lifts the restrictions
  move: {ruleset: hf4, action: boost, facts: {politics: truce, delegates: []}}
  expect: {verdict: legal, cites: [3F3], says: A truce suspends}
- id: hf4-grounds-victory
  title: A victory lifts the restrictions
  move: {ruleset: hf4, action: fly, facts: {politics: space-republic, space: leo, delegates: []}}
  expect: {verdict: legal, cites: [3F4], says: once a bloc has won}
- id: hf4-grounds-turn-of-victory
  title: The restrictions outlast the winning battle
  move: {ruleset: hf4, action: boost, facts: {politics: space-empire, began_this_turn: true, delegates: []}}
  expect: {verdict: illegal, cites: [3D4b, 3F4]}
- id: hf4-grounds-lobby
  title: Lobbying in peace
  move: {ruleset: hf4, action: lobby, facts: {politics: peace}}
  expect: {verdict: legal, cites: [3A3f], says: inactive Law}
- id: hf4-grounds-no-diplomacy
  title: A diplomatic flip may be declined
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: diplomacy, chits_flipped: 0}}
  expect: {verdict: legal, cites: [3B3b], says: never forces}
- id: hf4-grounds-last-chit
  title: The last enemy chit may be an extremist's
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, extremist: true, bare_enemy_chits: 0}}
  expect: {verdict: legal, cites: [3D9a, 3B2b], says: flips one enemy chit}
- id: hf4-grounds-bribe-trade
  title: Bribes are goods in a truce
  move: {ruleset: hf4, action: trade, facts: {politics: truce, bribe: traded}}
  expect: {verdict: legal, cites: [3B1], says: may be traded}
- id: hf4-grounds-allied-trade
  title: Allies need no petition
  move: {ruleset: hf4, action: trade, facts: {politics: war, relation: ally, delegates: []}}
  expect: {verdict: legal, cites: [3D5c], says: Allies negotiate freely}
- id: hf4-grounds-far-promotion
  title: Saturn is beyond the restriction
  move: {ruleset: hf4, action: promote, facts: {politics: war, zone: saturn}}
  expect: {verdict: legal, cites: [3D4e], says: restricted only}
- id: hf4-grounds-et-privilege
  title: An ET Home Bernal unlocks the privilege in peace
  move: {ruleset: hf4, action: use-ability, facts: {politics: space-republic, ability: faction-privilege, home: et-home-bernal}}
  expect: {verdict: legal, cites: [3F1b]}
- id: hf4-grounds-friendly-colonist
  title: A Colonist of your own bloc stays
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, ideology: equality}}
  expect: {verdict: legal, cites: [3C3f], says: A Colonist stays}
- id: hf4-grounds-war-hero
  title: A victor takes one glory chit
  move: {ruleset: hf4, action: claim-victory, facts: {harm: damage, glory_stolen: 1}}
  expect: {verdict: legal, cites: [3D9b], says: victorious attacker may take}
- id: hf4-grounds-prisoner-repair
  title: Prisoners repair a Glitch
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: repair-glitch}}
  expect: {verdict: legal, cites: [3D9d], says: repair a Glitch}
- id: hf4-grounds-prisoner-left
  title: Prisoners may be abandoned
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: abandon}}
  expect: {verdict: legal, cites: [3D9d], says: left behind}
- id: hf4-grounds-scuttle
  title: A survivor may be scuttled
  move: {ruleset: hf4, action: decommission, facts: {component: thruster, voluntary: true}}
  expect: {verdict: legal, cites: [3D8i], says: After a battle}
- id: hf4-grounds-frostline-bernal
  title: A frostline dropstone strikes a Bernal
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: frostline, origin_zone: jupiter, from_zone: ceres, zone: ceres, target: anchored-bernal}}
  expect: {verdict: legal, cites: [3D7g], says: frostline dropstone may strike}
- id: hf4-grounds-halt
  title: A Rocket halts beside an enemy
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: rocket, moves_on: false}}
  expect: {verdict: legal, cites: [3A3d], says: halt there}
- id: hf4-grounds-pass-ally
  title: An ally does not intercept
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: rocket, relation: ally}}
  expect: {verdict: legal, cites: [3A3d], says: does not intercept}
- id: hf4-grounds-free-goo
  title: Gray goo on a dropstone is free
  move: {ruleset: hf4, action: fire, facts: {player: gray, weapon: raygun, gray_goo: true, target: dropstone, bribe_paid: false}}
  expect: {verdict: legal, cites: [3D6e]}
