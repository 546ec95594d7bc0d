# Model-written: facts that only some moves turn on, and the clauses that permit a move.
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
- id: hf3-grounds-anti-nuke-boost
  title: Anti-Nuke asks what is boosted
  move: {ruleset: hf3, action: boost, facts: {mass: 3, wt: 5, politics: anti-nuke}}
  expect: {verdict: needs-facts, cites: [I7.8], asks: cards}
- id: hf3-grounds-anti-nuke-kind
  title: Anti-Nuke asks the kind of each card
  move: {ruleset: hf3, action: boost, facts: {cards: [{mass: 3}], politics: anti-nuke}}
  expect: {verdict: needs-facts, cites: [I7.8], asks: cards.0.kind}
- id: hf3-grounds-boost-season
  title: A boost's radiation asks for the season
  move: {ruleset: hf3, action: boost, facts: {destination: bernal, bernal_at_home: true, player: red, roll: 6, cards: [{mass: 2, rad_hardness: 4}], stated_cards_lost: 0}}
  expect: {verdict: needs-facts, cites: [H6.2.2], asks: sunspot}
- id: hf3-grounds-roaming-builder
  title: A roaming Bernal needs a Dirtside to build
  move: {ruleset: hf3, action: industrialize, facts: {place: bernal, freighter_promoted: true, bernal_at_home: false}}
  expect: {verdict: needs-facts, cites: [I10.8.3], asks: has_dirtside}
- id: hf3-grounds-builder-freighter
  title: Building at a Bernal asks about the Freighter
  move: {ruleset: hf3, action: industrialize, facts: {place: bernal}}
  expect: {verdict: needs-facts, cites: [I10.8.3], asks: freighter_promoted}
- id: hf3-grounds-comet-product
  title: A comet's product asks where the Bernal is
  move: {ruleset: hf3, action: et-produce, facts: {same_letter: true, factory: you, at_bernal: true, synodic_comet: true}}
  expect: {verdict: needs-facts, cites: [B4], asks: between}
- id: hf3-grounds-murder-in-anarchy
  title: Murder in Anarchy cites Anarchy
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: elsewhere, politics: anarchy}}
  expect: {verdict: legal, cites: [C3.9, B19.2]}
- id: hf3-grounds-murder-in-war
  title: Murder in War cites the erratum
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, place: elsewhere, politics: war}}
  expect: {verdict: legal, cites: [C3.9, O1]}
- id: hf3-grounds-murder-by-convicts
  title: Murder by the Convicts cites their card
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, place: elsewhere, felony_card: true}}
  expect: {verdict: legal, cites: [C3.9, Q2.11.4]}
- id: hf3-grounds-robot-settler
  title: A robot settler cites emancipation
  move: {ruleset: hf3, action: build-colony, facts: {card: robot-colonist, factory: you, robots_emancipated: true}}
  expect: {verdict: legal, cites: [G5, I14.2]}
- id: hf3-grounds-leaving-a-comet
  title: Leaving a comet cites both clauses
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 3, sunspot: blue, site: {size: 1, comet_color: red}}}
  expect: {verdict: legal, cites: [H6.4, L1.1.1]}
