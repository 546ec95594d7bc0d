# Model-written cases.
- id: hf4-petition-your-own-delegate
  title: Your own delegate
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: you}]}}
  expect: {verdict: legal, cites: [3D3, 3D3b]}
- id: hf4-petition-a-willing-ally
  title: A willing ally
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: ally, permission: true}]}}
  expect: {verdict: legal, cites: [3D3c]}
- id: hf4-petition-an-unwilling-ally
  title: An unwilling ally
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: ally, permission: false}]}}
  expect: {verdict: illegal, cites: [3D3c, 3D4, 3D5, 3C4c], remedy: {delegates.0.permission: true}}
- id: hf4-petition-consent-is-asked
  title: Consent is asked
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: ally}]}}
  expect: {verdict: needs-facts, cites: [3D3c], asks: delegates.0.permission}
- id: hf4-petition-a-corrupt-enemy
  title: A corrupt enemy
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: enemy, corrupt: true}]}}
  expect: {verdict: legal, cites: [3D3d, 3D2f]}
- id: hf4-petition-an-ordinary-enemy-even-if-willing
  title: An ordinary enemy even if willing
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: enemy, permission: true}]}}
  expect: {verdict: illegal, cites: [3D3a]}
- id: hf4-petition-the-wrong-ideology
  title: The wrong Ideology
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: honor, owner: you}]}}
  expect: {verdict: illegal, cites: [3D3]}
- id: hf4-petition-an-enemy-extremist-with-whites-leave
  title: An enemy extremist with White's leave
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, player: red, delegates: [{color: yellow, extremist: true, permission: true}, {color: white, extremist: true, permission: true}]}}
  expect: {verdict: legal, cites: [3D3a]}
- id: hf4-petition-an-enemy-extremist-without-a-petition-in-honor
  title: An enemy extremist without a petition in honor
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, player: red, honor_petition: false, delegates: [{color: yellow, extremist: true, permission: true}]}}
  expect: {verdict: illegal, cites: [3D5c]}
- id: hf4-petition-the-petition-in-honor-is-asked
  title: The petition in honor is asked
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, player: red, delegates: [{color: yellow, extremist: true, permission: true}]}}
  expect: {verdict: needs-facts, cites: [3D5c], asks: honor_petition}
- id: hf4-petition-the-extremists-owner-sits-in-honor
  title: The extremist's owner sits in honor
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, player: red, delegates: [{color: yellow, extremist: true, permission: true}, {ideology: honor, color: yellow, permission: false}]}}
  expect: {verdict: legal, cites: [3D3a]}
- id: hf4-petition-an-ally-who-has-defected
  title: An ally who has defected
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, player: red, delegates: [{ideology: unity, color: green, defected: true, permission: true}]}}
  expect: {verdict: illegal, cites: [3D3a]}
- id: hf4-petition-last-turns-petition-has-lapsed
  title: Last Turn's petition has lapsed
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: you}], petitions: false}}
  expect: {verdict: illegal, cites: [3D3]}
- id: hf4-petition-no-petition-in-peace
  title: No petition in peace
  move: {ruleset: hf4, action: petition, facts: {politics: peace, restriction: unity}}
  expect: {verdict: legal, cites: [3D3]}
- id: hf4-petition-no-corruption-in-future-wars
  title: No corruption in Future Wars
  move: {ruleset: hf4, action: petition, with: [modified-future-wars], facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: enemy, corrupt: true}]}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-petition-no-extremists-in-future-wars
  title: No extremists in Future Wars
  move: {ruleset: hf4, action: petition, with: [modified-future-wars], facts: {politics: war, restriction: unity, honor_petition: true, delegates: [{ideology: unity, owner: enemy, extremist: true, permission: true}]}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-petition-an-ally-in-future-wars
  title: An ally in Future Wars
  move: {ruleset: hf4, action: petition, with: [modified-future-wars], facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: ally, permission: true}]}}
  expect: {verdict: legal, cites: [3D3c]}
- id: hf4-petition-corrupt-white
  title: White has no corrupt delegate to petition without Module 2
  move: {ruleset: hf4, action: petition, without: [module-2], facts: {politics: war, restriction: unity, delegates: [{ideology: unity, color: white, corrupt: true}]}}
  expect: {verdict: illegal, cites: [3D6c]}
- id: hf4-centrist-extremist
  title: No extremist stands in centrist
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: centrist, delegates: [{ideology: centrist, owner: you, extremist: true}]}}
  expect: {verdict: illegal, cites: [3A2f]}
- id: hf4-petition-an-extremist-is-never-corrupt
  title: An extremist is never corrupt
  move: {ruleset: hf4, action: petition, facts: {politics: war, restriction: unity, delegates: [{ideology: unity, owner: enemy, extremist: true, corrupt: true, permission: false}]}}
  expect: {verdict: illegal, cites: [3B2e]}
- id: hf4-boost-your-own-lofstrom-loop-at-home-evades-the-restriction
  title: Your own Lofstrom Loop at home evades the restriction
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: red, delegates: [], home_ability: lofstrom-loop}}
  expect: {verdict: legal, cites: [3D4b]}
- id: hf4-boost-a-launcher-that-is-no-home-bernal-evades-nothing
  title: A launcher that is no Home Bernal evades nothing
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: red, delegates: [], launcher: you, home: none}}
  expect: {verdict: illegal, cites: [3D4b]}
- id: hf4-refuel-an-enemys-factory-needs-a-petition-in-honor
  title: An enemy's Factory needs a petition in honor
  move: {ruleset: hf4, action: refuel, facts: {method: factory, politics: war, site: {factory: opponent}, permission: true, relation: enemy, honor_petition: false}}
  expect: {verdict: illegal, cites: [3D5c]}
- id: hf4-refuel-with-that-petition-an-enemy-may-lend-it
  title: With that petition an enemy may lend it
  move: {ruleset: hf4, action: refuel, facts: {method: factory, politics: war, site: {factory: opponent}, permission: true, relation: enemy, honor_petition: true}}
  expect: {verdict: legal, cites: [N6]}
