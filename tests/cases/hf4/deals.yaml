- id: hf4-trade-not-with-an-enemy
  title: Not with an enemy
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: red, opponent: yellow, delegates: []}}
  expect: {verdict: illegal, cites: [3D5c, 3Cc]}
- id: hf4-trade-with-an-ally
  title: With an ally
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: red, opponent: green}}
  expect: {verdict: legal, cites: [3D5c]}
- id: hf4-trade-the-example-of-yellow-in-honor
  title: The example of Yellow in honor
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: yellow, opponent: green, delegates: [{ideology: honor, color: yellow}]}}
  expect: {verdict: legal, cites: [3D3b]}
- id: hf4-trade-with-white
  title: With White
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: red, opponent: white, delegates: []}}
  expect: {verdict: legal, cites: [3D5c]}
- id: hf4-trade-the-other-side-petitions
  title: The other side petitions
  move: {ruleset: hf4, action: trade, facts: {politics: war, relation: enemy, partner_in_honor: true, delegates: []}}
  expect: {verdict: legal, cites: [3D5c]}
- id: hf4-trade-bribes-trade-in-peace
  title: Bribes trade in peace
  move: {ruleset: hf4, action: trade, facts: {politics: peace, bribe: traded}}
  expect: {verdict: legal, cites: [3B1]}
- id: hf4-trade-but-not-in-war
  title: But not in War
  move: {ruleset: hf4, action: trade, facts: {politics: war, relation: ally, bribe: traded}}
  expect: {verdict: illegal, cites: [3B1]}
- id: hf4-trade-the-example-of-a-bribe-for-permission
  title: The example of a bribe for permission
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: red, opponent: yellow, bribe: for-permission, delegates: [{color: white, extremist: true, permission: true}]}}
  expect: {verdict: undecidable, cites: [3B1]}
- id: hf4-sell-at-bernal-the-example-at-titan
  title: The example at Titan
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, relation: ally, stock_price: 9, stated_price: 9, stated_cards_drawn: 1, refused: true}}
  expect: {verdict: legal, cites: [3B4b, 3B4d, 3B4e], figures: {price: 9, cards_drawn: 1}}
- id: hf4-sell-at-bernal-no-snow
  title: No snow
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: true}}
  expect: {verdict: illegal, cites: [3B4a]}
- id: hf4-sell-at-bernal-not-at-your-own
  title: Not at your own
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, own_bernal: true}}
  expect: {verdict: illegal, cites: [3B4]}
- id: hf4-sell-at-bernal-not-without-the-law
  title: Not without the Law
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, individuality: false}}
  expect: {verdict: illegal, cites: [3B4]}
- id: hf4-sell-at-bernal-an-ally-cannot-refuse
  title: An ally cannot refuse
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, relation: ally, stated_may_refuse: true}}
  expect: {verdict: illegal, cites: [3B4b], figures: {may_refuse: false}}
- id: hf4-sell-at-bernal-an-enemy-refuses
  title: An enemy refuses
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, politics: war, relation: enemy, refused: true, delegates: [{ideology: honor, owner: you}]}}
  expect: {verdict: illegal, cites: [3B4c]}
- id: hf4-sell-at-bernal-an-enemy-needs-honor
  title: An enemy needs honor
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, politics: war, relation: enemy, delegates: []}}
  expect: {verdict: illegal, cites: [3B4c, 3D5c]}
- id: hf4-sell-at-bernal-an-enemy-agrees
  title: An enemy agrees
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, politics: war, relation: enemy, delegates: [{ideology: honor, owner: you}]}}
  expect: {verdict: legal, cites: [3D3b]}
- id: hf4-sell-at-bernal-one-card-only
  title: One card only
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, stated_cards_drawn: 2}}
  expect: {verdict: illegal, cites: [3B4e]}
