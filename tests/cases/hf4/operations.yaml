# Model-written cases.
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
- id: hf4-boost-the-cost-by-the-core
  title: A payment brings up the Mass
  move: {ruleset: hf4, action: boost, facts: {politics: peace, paid: 5}}
  expect: {verdict: needs-facts, cites: [I4], asks: mass}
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
  expect: {verdict: illegal, cites: [2A4]}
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
  expect: {verdict: legal, cites: [3D4a, I3a], figures: {price: 3}}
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
- id: hf4-research-bids-by-the-core
  title: Any bid is allowed
  move: {ruleset: hf4, action: research, facts: {politics: peace, bid: 3}}
  expect: {verdict: legal, cites: [I2b], unchecked: [hand_size]}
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
- id: hf4-cross-petition-said
  title: A petition already made needs no list of delegates
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, petitioned_in: [unity]}}
  expect: {verdict: legal, cites: ["3D3"]}
- id: hf4-cross-petition-elsewhere
  title: A petition in another Ideology is no help
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, petitioned_in: [honor], delegates: [], player: red}}
  expect: {verdict: illegal, cites: ["3D4b"]}
- id: hf4-grounds-truce
  title: A truce lifts the restrictions
  move: {ruleset: hf4, action: boost, facts: {politics: truce, delegates: []}}
  expect: {verdict: legal, cites: [3F3], says: A truce suspends}
- id: hf4-grounds-turn-of-victory
  title: The restrictions outlast the winning battle
  move: {ruleset: hf4, action: boost, facts: {politics: space-empire, began_this_turn: true, delegates: []}}
  expect: {verdict: illegal, cites: [3D4b, 3F4]}
- id: hf4-grounds-far-promotion
  title: Saturn is beyond the restriction
  move: {ruleset: hf4, action: promote, facts: {politics: war, zone: saturn}}
  expect: {verdict: legal, cites: [3D4e], says: restricted only}
- id: hf4-002
  title: An ally's delegate without consent
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: red, delegates: [{ideology: unity, color: yellow, extremist: true, permission: false}, {ideology: unity, color: green, permission: false}]}}
  expect: {verdict: illegal, cites: [3D3c, 3D4b]}
- id: hf4-003
  title: An ally's consent is asked
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: white, delegates: [{ideology: unity, color: yellow, extremist: true}, {ideology: unity, color: yellow}]}}
  expect: {verdict: needs-facts, cites: [3D3c]}
- id: hf4-004
  title: The Lofstrom Loop needs no petition
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: white, launcher: you, petitions: false, delegates: [{ideology: unity, color: yellow, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3D4b]}
- id: hf4-005
  title: A petition allows the boost, at its usual price
  move: {ruleset: hf4, action: boost, facts: {politics: war, player: yellow, has_extremist: true, mass: 5, aqua: 3, paid: 3}}
  expect: {verdict: illegal, cites: [I4, 3D4b], figures: {cost: 5}}
  departs: The key lacked the core book, whose I4 prices this boost at 5 Aqua.
- id: hf4-007
  title: One Aqua for a White-Side card
  move: {ruleset: hf4, action: free-market, facts: {politics: war, player: yellow, side: white, cards_sold: 1, stated_price: 3, delegates: [{ideology: freedom, color: red, extremist: true, permission: false}]}}
  expect: {verdict: illegal, cites: [3D4a], figures: {price: 1}}
  figure_names: {aqua: price}
- id: hf4-009
  title: Ceres is unrestricted
  move: {ruleset: hf4, action: promote, facts: {politics: war, player: white, zone: ceres, petitions: false, delegates: [{ideology: individuality, color: gray, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3D4e]}
- id: hf4-r1-20
  title: Promotion at Ceres needs no petition
  move:
    ruleset: hf4
    action: promote
    facts: {politics: war, player: red, zone: ceres, delegates: [], petitions: false}
  expect: {verdict: legal, cites: ["3D4e"]}
- id: hf4-r1-21
  title: An unpetitioned promotion turns on the Zone
  move:
    ruleset: hf4
    action: promote
    facts: {politics: war, player: red, delegates: [], petitions: false}
  expect: {verdict: needs-facts, cites: ["3D4e"], asks: zone}
- id: hf4-r1-23
  title: A White-Side card fetches one Aqua in War
  move:
    ruleset: hf4
    action: free-market
    facts: {politics: war, player: red, side: white, cards_sold: 1, stated_price: 3, delegates: [],
      petitions: false}
  expect: {verdict: illegal, cites: ["3D4a"]}
- id: hf4-r2-28
  title: Modified Future Wars allows no petition of an enemy's delegate
  move:
    ruleset: hf4
    action: boost
    with: [modified-future-wars]
    facts: {politics: war, player: red, delegates: [{ideology: unity, color: yellow, permission: yes},
            {ideology: honor, owner: you}]}
  expect: {verdict: illegal, cites: ["3Ae|3D3"]}
- id: hf4-r3-14
  title: A corrupt enemy delegate serves against its owner's will
  move:
    ruleset: hf4
    action: research
    facts: {politics: war, player: white, delegates: [{ideology: equality, color: green, extremist: true, permission: false}, {ideology: equality, color: gray, corrupt: true, permission: false}]}
  expect: {verdict: legal, cites: ["3D3d|3D2f|3D2"]}
- id: hf4-r3-15
  title: A White-Side Card fetches 1 Aqua in War
  move:
    ruleset: hf4
    action: free-market
    facts: {politics: war, player: purple, petitions: false, side: white, cards_sold: 1, stated_price: 3}
  expect: {verdict: illegal, cites: ["3D4a"]}
- id: hf4-r3-17
  title: Promotion in the Ceres Zone is free of the ban
  move:
    ruleset: hf4
    action: promote
    facts: {politics: war, player: yellow, petitions: false, zone: ceres}
  expect: {verdict: legal, cites: ["3D4e"]}
- id: hf4-loyalist-et-sale
  title: A Loyalist has no ET Home Bernal to sell at
  move: {ruleset: hf4, action: free-market, facts: {politics: war, player: white, side: black, et_home: true, petitioned_in: [freedom]}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-future-wars-no-starting-extremist
  title: Yellow has no extremist to boost by in Modified Future Wars
  move: {ruleset: hf4, action: boost, with: [modified-future-wars], facts: {politics: war, player: yellow, delegates: [], has_extremist: true}}
  expect: {verdict: illegal, cites: [3D4b, 3Ae]}
