# Model-written cases from the book.
- id: hf3-free-market-hand-card-any-color
  title: A hand card of any color
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, side: white}}
  expect: {verdict: legal, cites: [I6.1], says: A hand card of any color}
- id: hf3-free-market-hand-price-on-chart
  title: The hand price is on the chart
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, stated_price: 4}}
  expect: {verdict: undecidable, cites: [I6.1, B19.5]}
- id: hf3-free-market-chart-settles-hand-price
  title: The chart settles the hand price
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, stated_price: 4, chart_price: 3}}
  expect: {verdict: illegal, cites: [I6.1]}
- id: hf3-free-market-no-hand-card-brings-8
  title: No hand card brings 8
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, stated_price: 8}}
  expect: {verdict: illegal, cites: [I6.1]}
- id: hf3-free-market-one-factory-pays-10
  title: One factory pays 10
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, factories: 1, non_operational: true}}
  expect: {verdict: legal, cites: [I6.2, I10.3, K4.1], figures: {price: 10, destination: bottom-of-deck}, says: A black card of that letter}
- id: hf3-free-market-two-factories-pay-8
  title: Two factories pay 8
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, factories: 2, stated_price: 10}}
  expect: {verdict: illegal, cites: [I6.2], figures: {price: 8}}
- id: hf3-free-market-five-factories-pay-6
  title: Five factories pay 6
  move: {ruleset: hf3, action: free-market, facts: {sold_from: own-bernal, factories: 5}}
  expect: {verdict: legal, cites: [I6.3], figures: {price: 6}, says: A Bernal at home or with}
- id: hf3-free-market-no-factory-and-no-market
  title: No factory and no market
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, factories: 0}}
  expect: {verdict: illegal, cites: [I6.4]}
- id: hf3-free-market-white-card-on-map
  title: A white card on the map
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, side: white}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf3-free-market-card-out-in-space
  title: A card out in space
  move: {ruleset: hf3, action: free-market, facts: {sold_from: elsewhere}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf3-free-market-crew
  title: The Crew
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, card: crew}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf3-free-market-fft
  title: An FFT
  move: {ruleset: hf3, action: free-market, facts: {card: fft}}
  expect: {verdict: illegal, cites: [I6, B7]}
- id: hf3-free-market-two-cards-at-once
  title: Two cards at once
  move: {ruleset: hf3, action: free-market, facts: {cards_sold: 2}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf3-free-market-emancipated-robot
  title: An emancipated robot
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, card: robot-colonist, robots_emancipated: true}}
  expect: {verdict: illegal, cites: [I6, C3.9]}
- id: hf3-free-market-emancipated-robot-in-anarchy
  title: An emancipated robot in Anarchy
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, factories: 1, card: robot-colonist, robots_emancipated: true, politics: anarchy}}
  expect: {verdict: legal, cites: [I6.2, B19.2]}
- id: hf3-free-market-beam-rider-from-map
  title: The Beam-Rider from the map
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, beam_rider: true}}
  expect: {verdict: illegal, cites: [Q2.10.3]}
- id: hf3-free-market-bernal-adrift
  title: A Bernal adrift
  move: {ruleset: hf3, action: free-market, facts: {sold_from: own-bernal, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [I6.3]}
- id: hf3-free-market-dirtside-same-letter
  title: A Dirtside of the same letter
  move: {ruleset: hf3, action: free-market, facts: {sold_from: own-bernal, dirtsides: [C, M], spectral_type: M}}
  expect: {verdict: illegal, cites: [I6.3]}
- id: hf3-free-market-opponent-bernal-returns-card
  title: An opponent's Bernal returns the card
  move: {ruleset: hf3, action: free-market, facts: {sold_from: opponents-bernal, permission: true, buyer_at_home: false, dirtsides: [C], spectral_type: M, factories: 2}}
  expect: {verdict: legal, cites: [I6.3], figures: {price: 8, destination: hand}}
- id: hf3-free-market-opponent-bernal-refuses
  title: An opponent's Bernal refuses
  move: {ruleset: hf3, action: free-market, facts: {sold_from: opponents-bernal, permission: false, politics: anarchy}}
  expect: {verdict: illegal, cites: [I6.3, D11]}
- id: hf3-free-market-no-bernal-without-module
  title: No Bernal without the module
  move: {ruleset: hf3, action: free-market, without: [bernal], facts: {sold_from: own-bernal}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-free-market-heavy-radiator-goes-whole
  title: A heavy radiator goes whole
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, factories: 1, card: radiator, heavy: true}}
  expect: {verdict: legal, cites: [I6.5], says: A heavy radiator that is sold}
- id: hf3-free-market-heavy-radiator-only-turned
  title: A heavy radiator is only turned
  move: {ruleset: hf3, action: free-market, facts: {sold_from: leo, card: radiator, heavy: true, stated_destination: stays-in-play}}
  expect: {verdict: illegal, cites: [I6.5]}
- id: hf3-free-market-reactor-under-anti-nuke
  title: A reactor under Anti-Nuke
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, card: reactor, politics: anti-nuke}}
  expect: {verdict: illegal, cites: [I6.6]}
- id: hf3-free-market-purple-ignores-anti-nuke
  title: Purple ignores Anti-Nuke
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, card: freighter, on_board_support: true, politics: anti-nuke, player: purple, bernal_promoted: true}}
  expect: {verdict: legal, cites: [Q2.9.4], says: Purple's promoted Bernal may ignore Anti-Nuke}
- id: hf3-free-market-scientist-at-business-bernal
  title: A scientist at the Business Bernal
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, performer: colonist, colonist_specialties: [science], player: orange, bernal_promoted: true, performer_at_bernal: true}}
  expect: {verdict: legal, cites: [Q2.9.3], says: A Colonist at orange's promoted Bernal}
- id: hf3-free-market-rock-rats-grant-it
  title: The Rock Rats grant it
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, performer: colonist, colonist_specialties: [engineering], granted_by: rock-rats, card_names_operation: true}}
  expect: {verdict: legal, cites: [Q2.11.16], says: The operation that the Rock Rats}
- id: hf3-grounds-roaming-buyer
  title: A roaming Bernal's Dirtsides are asked
  move: {ruleset: hf3, action: free-market, facts: {sold_from: own-bernal, buyer_at_home: false, spectral_type: M, factories: 1}}
  expect: {verdict: needs-facts, cites: [I6.3], asks: dirtsides}
- id: hf3-grounds-buyer-perhaps-roaming
  title: They are asked too if the Bernal may be roaming
  move: {ruleset: hf3, action: free-market, facts: {sold_from: own-bernal, buyer_at_home: null, spectral_type: M, factories: 1}}
  expect: {verdict: needs-facts, cites: [I6.3]}
- id: hf3-grounds-buyer-at-home
  title: They are not asked of a Bernal at home
  move: {ruleset: hf3, action: free-market, facts: {sold_from: own-bernal, buyer_at_home: true, spectral_type: M, factories: 1}}
  expect: {verdict: legal, cites: [I6.3]}
- id: hf3-grounds-anti-nuke-sale
  title: Anti-Nuke asks what is sold
  move: {ruleset: hf3, action: free-market, facts: {sold_from: hand, politics: anti-nuke}}
  expect: {verdict: needs-facts, cites: [I6.6], asks: card}
- id: hf3-r1-23
  title: Selling an emancipated robot is murder
  move:
    ruleset: hf3
    action: free-market
    facts: {player: purple, politics: capitalism, sold_from: opponents-bernal, card: robot-colonist,
      robots_emancipated: true, spectral_type: C, factories: 2, permission: true, buyer_at_home: true,
      stated_price: 8}
  expect: {verdict: illegal, cites: [I6|C3.9]}
- id: hf3-r1-35
  title: A sale to a Bernal turns on its Dirtside's letter
  move:
    ruleset: hf3
    action: free-market
    facts: {player: red, politics: capitalism, sold_from: own-bernal, card: refinery, spectral_type: M,
      factories: 1, buyer_at_home: false, bernal_at_home: false, dirtsides: null, stated_price: 10}
  expect: {verdict: needs-facts, cites: [I6.3]}
- id: hf3-r2-04
  title: Anti-Nuke bars selling an on-board reactor from hand
  move:
    ruleset: hf3
    action: free-market
    facts: {player: red, politics: anti-nuke, bernal_promoted: false, sold_from: hand, card: freighter, on_board_support: true}
  expect: {verdict: illegal, cites: [I6.6]}
- id: hf3-r2-05
  title: A sale to a willing opponent's Bernal with other letters
  move:
    ruleset: hf3
    action: free-market
    facts: {player: purple, sold_from: opponents-bernal, card: refinery, side: black, spectral_type: S, buyer_at_home: false, dirtsides: [C, M], factories: 2, permission: true, stated_price: 8}
  expect: {verdict: legal, cites: [I6.3, D11|I6.3], figures: {price: 8}}
- id: hf3-r3-14
  title: One matching Dirtside of two blocks a sale
  move:
    ruleset: hf3
    action: free-market
    facts: {sold_from: own-bernal, card: robonaut, side: black, spectral_type: M, buyer_at_home: false,
      dirtsides: [C, M], factories: 2}
  expect: {verdict: illegal, cites: [I6.3]}
- id: hf3-r3-15
  title: A heavy radiator sells under Anti-Nuke
  move:
    ruleset: hf3
    action: free-market
    facts: {sold_from: leo, card: radiator, heavy: true, side: black, spectral_type: S, factories: 3,
      politics: anti-nuke, player: green}
  expect: {verdict: legal, cites: [I6.2], figures: {price: 6}}
