# Model-written cases.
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
- id: hf4-cross-honor-said
  title: A petition in honor allows a trade between enemies
  move: {ruleset: hf4, action: trade,
    facts: {politics: war, player: red, opponent: yellow, honor_petition: true}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-cross-white-unasked
  title: White's extremist allows a deal with no petition
  move: {ruleset: hf4, action: trade,
    facts: {politics: war, player: white, opponent: red, petitions: false}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-trade-honor-unpetitioned
  title: Saying that honor was not petitioned settles a deal
  move: {ruleset: hf4, action: trade, facts: {politics: war, relation: enemy, honor_petition: false}}
  expect: {verdict: illegal, cites: ["3D5c"]}
- id: hf4-trade-white-needs-no-petition
  title: White's extremist deals without a petition
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: white, relation: enemy, honor_petition: false}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-sell-at-bernal-wartime-needs-no-law
  title: A wartime sale does not turn on the Law
  move: {ruleset: hf4, action: sell-at-bernal, facts: {matching_dirtside: false, politics: war, relation: ally, individuality: false}}
  expect: {verdict: legal, cites: ["3B4"]}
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
- id: hf4-grounds-bribe-trade
  title: Bribes are goods in a truce
  move: {ruleset: hf4, action: trade, facts: {politics: truce, bribe: traded}}
  expect: {verdict: legal, cites: [3B1], says: may be traded}
- id: hf4-grounds-allied-trade
  title: Allies need no petition
  move: {ruleset: hf4, action: trade, facts: {politics: war, relation: ally, delegates: []}}
  expect: {verdict: legal, cites: [3D5c], says: Allies negotiate freely}
- id: hf4-012
  title: Your own delegate in honor
  move: {ruleset: hf4, action: trade, facts: {politics: war, player: yellow, opponent: green, delegates: [{ideology: honor, color: yellow}, {ideology: honor, color: white, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3D3b, 3D5c]}
- id: hf4-074
  title: An ally must buy
  move: {ruleset: hf4, action: sell-at-bernal, facts: {politics: peace, player: red, relation: ally, individuality: true, matching_dirtside: false, stock_price: 8, refused: true, stated_price: 8}}
  expect: {verdict: legal, cites: [3B4b, 3B4d], figures: {price: 8}}
  figure_names: {aqua: price}
- id: hf4-r1-08
  title: Allies cannot trade a bribe in Anarchy
  move:
    ruleset: hf4
    action: trade
    facts: {politics: anarchy, player: green, opponent: red, relation: ally, bribe: traded}
  expect: {verdict: illegal, cites: ["3B1"]}
- id: hf4-r1-11
  title: An ally cannot refuse a sale
  move:
    ruleset: hf4
    action: sell-at-bernal
    facts: {politics: peace, individuality: true, player: red, opponent: green, matching_dirtside: false,
      stock_price: 9, stated_may_refuse: true}
  expect: {verdict: illegal, cites: ["3B4b"]}
- id: hf4-r2-34
  title: The treaty's sale outlasts the Law that War voids
  move:
    ruleset: hf4
    action: sell-at-bernal
    facts: {politics: war, player: red, opponent: green, matching_dirtside: no, stock_price: 8,
            stated_price: 8}
  expect: {verdict: legal, cites: ["3B4|3B4b", "3A3f|3D2e|3C3b"]}
- id: hf4-r3-05
  title: Allies cannot trade bribes in War
  move:
    ruleset: hf4
    action: trade
    facts: {politics: war, player: gray, opponent: green, bribe: traded}
  expect: {verdict: illegal, cites: ["3B1"]}
- id: hf4-r3-09
  title: A matching Dirtside bars the sale
  move:
    ruleset: hf4
    action: sell-at-bernal
    facts: {politics: peace, individuality: true, player: gray, opponent: red, matching_dirtside: true, refused: false, stock_price: 8, stated_price: 8}
  expect: {verdict: illegal, cites: ["3B4a"]}
- id: hf4-r3-19
  title: A deal between enemies waits on White's leave
  move:
    ruleset: hf4
    action: trade
    facts: {politics: war, player: red, opponent: yellow, partner_in_honor: false, delegates: [{ideology: honor, color: white, extremist: true}]}
  expect: {verdict: needs-facts, cites: ["3D5c|3D3a|3D3"]}
