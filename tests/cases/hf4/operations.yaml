- id: hf4-boost-no-delegate-in-unity
  title: No delegate in unity
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: red, delegates: []}}
  expect: {verdict: illegal, cites: [3D4b, 3D3, 3D]}
- id: hf4-boost-the-delegates-are-asked
  title: The delegates are asked
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: red}}
  expect: {verdict: needs-facts, cites: [3D4b], asks: delegates}
- id: hf4-boost-yellows-extremist
  title: Yellow's extremist
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: yellow}}
  expect: {verdict: legal, cites: [3D3a, 3D5b], assumes: [has_extremist]}
- id: hf4-boost-yellow-has-lost-the-extremist
  title: Yellow has lost the extremist
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: yellow, delegates: []}}
  expect: {verdict: illegal, cites: [3D4b]}
- id: hf4-boost-the-example-of-greens-corrupt-delegate
  title: The example of Green's corrupt delegate
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: red, delegates: [{ideology: unity, color: green, corrupt: true}]}}
  expect: {verdict: legal, cites: [3D3d, 3D4b]}
- id: hf4-boost-the-example-of-green-in-anarchy
  title: The example of Green in Anarchy
  move: {ruleset: hf4, action: boost, facts: {politics: anarchy, player: green, delegates: [{ideology: unity, color: green, corrupt: true}]}}
  expect: {verdict: legal, cites: [3D3d]}
- id: hf4-boost-in-peace
  title: In peace
  move: {ruleset: hf4, action: boost, facts: {politics: peace}}
  expect: {verdict: legal, cites: [3D4b]}
- id: hf4-boost-in-the-turn-of-the-outbreak
  title: In the Turn of the outbreak
  move: {ruleset: hf4, action: boost, facts: {politics: war, began_this_turn: true, delegates: []}}
  expect: {verdict: legal, cites: [3Cd, 3C3]}
- id: hf4-boost-in-the-turn-of-a-truce
  title: In the Turn of a truce
  move: {ruleset: hf4, action: boost, facts: {politics: truce, began_this_turn: true, delegates: []}}
  expect: {verdict: illegal, cites: [3D4b, 3F3]}
- id: hf4-boost-pirates-boost-freely
  title: Pirates boost freely
  move: {ruleset: hf4, action: boost, with: [age-of-piracy], facts: {politics: anarchy, delegates: []}}
  expect: {verdict: legal, cites: [3Ad]}
- id: hf4-boost-anarchy-in-a-republic
  title: Anarchy in a Republic
  move: {ruleset: hf4, action: boost, facts: {politics: anarchy-in-republic, delegates: []}}
  expect: {verdict: legal, cites: [3F5a]}
- id: hf4-boost-anarchy-in-an-empire
  title: Anarchy in an Empire
  move: {ruleset: hf4, action: boost, facts: {politics: anarchy-in-empire, delegates: []}}
  expect: {verdict: legal, cites: [3F5b]}
- id: hf4-boost-your-own-lofstrom-loop
  title: Your own Lofstrom Loop
  move: {ruleset: hf4, action: boost, facts: {politics: war, launcher: you, delegates: []}}
  expect: {verdict: legal, cites: [3D4b]}
- id: hf4-boost-an-ally-refuses-the-loop
  title: An ally refuses the Loop
  move: {ruleset: hf4, action: boost, facts: {politics: war, launcher: ally, permission: false, delegates: []}}
  expect: {verdict: illegal, cites: [3D4b]}
- id: hf4-boost-an-enemy-lends-the-loop
  title: An enemy lends the Loop
  move: {ruleset: hf4, action: boost, facts: {politics: war, launcher: enemy, permission: true, delegates: [{ideology: honor, owner: you}]}}
  expect: {verdict: legal, cites: [3D4b]}
- id: hf4-boost-the-cost-is-a-core-rule
  title: The cost is a core rule
  move: {ruleset: hf4, action: boost, facts: {politics: peace, paid: 5}}
  expect: {verdict: undecidable, cites: [3D4b]}
- id: hf4-boost-not-to-an-et-home-bernal
  title: Not to an ET Home Bernal
  move: {ruleset: hf4, action: boost, facts: {politics: space-republic, destination: et-home-bernal}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-boost-a-second-bernal-goes-there
  title: A second Bernal goes there
  move: {ruleset: hf4, action: boost, facts: {politics: space-republic, destination: et-home-bernal, second_bernal: true}}
  expect: {verdict: legal, cites: [3F1e]}
- id: hf4-boost-not-to-an-unanchored-bernal
  title: Not to an unanchored Bernal
  move: {ruleset: hf4, action: boost, facts: {politics: peace, destination: unanchored-bernal}}
  expect: {verdict: illegal, cites: [3E9a]}
- id: hf4-homestead-restricted-in-anarchy
  title: Restricted in Anarchy
  move: {ruleset: hf4, action: homestead, facts: {politics: anarchy, delegates: []}}
  expect: {verdict: illegal, cites: [3D4b]}
- id: hf4-homestead-with-a-delegate
  title: With a delegate
  move: {ruleset: hf4, action: homestead, facts: {politics: anarchy, delegates: [{ideology: unity, owner: you}]}}
  expect: {verdict: legal, cites: [3D3b]}
- id: hf4-homestead-not-without-module-2
  title: Not without Module 2
  move: {ruleset: hf4, action: homestead, without: [module-2], facts: {politics: peace}}
  expect: {verdict: illegal, cites: [3Aa]}
- id: hf4-free-market-no-black-side-sale
  title: No Black-Side sale
  move: {ruleset: hf4, action: free-market, facts: {politics: war, side: black, delegates: []}}
  expect: {verdict: illegal, cites: [3D4a]}
- id: hf4-free-market-red-sells-black-side
  title: Red sells Black-Side
  move: {ruleset: hf4, action: free-market, facts: {politics: war, side: black, player: red}}
  expect: {verdict: legal, cites: [3D3a]}
- id: hf4-free-market-white-side-pays-1-each
  title: White-Side pays 1 each
  move: {ruleset: hf4, action: free-market, facts: {politics: war, side: white, cards_sold: 2, delegates: [], stated_price: 6}}
  expect: {verdict: illegal, cites: [3D4a], figures: {price: 2}}
- id: hf4-free-market-a-petition-brings-the-core-price
  title: A petition brings the core price
  move: {ruleset: hf4, action: free-market, facts: {politics: war, side: white, delegates: [{ideology: freedom, owner: you}], stated_price: 3}}
  expect: {verdict: undecidable, cites: [3D4a], asks: chart_price}
- id: hf4-free-market-the-core-price-settles-it
  title: The core price settles it
  move: {ruleset: hf4, action: free-market, facts: {politics: war, side: white, delegates: [{ideology: freedom, owner: you}], stated_price: 3, chart_price: 3}}
  expect: {verdict: legal, cites: [3D3], figures: {price: 3}}
- id: hf4-free-market-sold-at-the-et-home
  title: Sold at the ET Home
  move: {ruleset: hf4, action: free-market, facts: {politics: space-republic, side: black, et_home: true}}
  expect: {verdict: legal, cites: [3F1f], says: sold at the ET Home}
- id: hf4-free-market-no-longer-in-leo
  title: No longer in LEO
  move: {ruleset: hf4, action: free-market, facts: {politics: space-republic, side: black, et_home: true, at_leo: true}}
  expect: {verdict: illegal, cites: [3F1f]}
- id: hf4-free-market-no-snow-at-the-et-home
  title: No snow at the ET Home
  move: {ruleset: hf4, action: free-market, facts: {politics: space-republic, side: black, et_home: true, matching_dirtside: true}}
  expect: {verdict: illegal, cites: [3B4a]}
- id: hf4-research-starting-is-restricted
  title: Starting is restricted
  move: {ruleset: hf4, action: research, facts: {politics: war, delegates: []}}
  expect: {verdict: illegal, cites: [3D4d]}
- id: hf4-research-the-example-of-gray-in-equality
  title: The example of Gray in equality
  move: {ruleset: hf4, action: research, facts: {politics: war, player: gray, delegates: [{ideology: equality, color: gray}]}}
  expect: {verdict: legal, cites: [3D3b, 3D4d]}
- id: hf4-research-bidding-is-free
  title: Bidding is free
  move: {ruleset: hf4, action: research, facts: {politics: war, initiates: false}}
  expect: {verdict: legal, cites: [3D4d], says: Anyone may bid}
- id: hf4-research-bids-are-a-core-rule
  title: Bids are a core rule
  move: {ruleset: hf4, action: research, facts: {politics: peace, bid: 3}}
  expect: {verdict: undecidable, cites: [3D4d]}
- id: hf4-promote-not-at-mars
  title: Not at Mars
  move: {ruleset: hf4, action: promote, facts: {politics: war, zone: mars, delegates: []}}
  expect: {verdict: illegal, cites: [3D4e]}
- id: hf4-promote-mercury-is-free
  title: Mercury is free
  move: {ruleset: hf4, action: promote, facts: {politics: war, zone: mercury}}
  expect: {verdict: legal, cites: [3D4e]}
- id: hf4-promote-gray-promotes-at-earth
  title: Gray promotes at Earth
  move: {ruleset: hf4, action: promote, facts: {politics: war, zone: earth, player: gray}}
  expect: {verdict: legal, cites: [3D3a]}
