# Futures (1D). Model-written.
- id: hf4-claim-future-spacefaring-at-hydration-8
  title: Spacefaring at hydration 8
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: spacefaring, dirtside_hydration: 8}}
  expect: {verdict: legal, cites: [1D3a], figures: {vp: 7}}
- id: hf4-claim-future-spacefaring-not-at-7
  title: Spacefaring not at 7
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: spacefaring, dirtside_hydration: 7}}
  expect: {verdict: illegal, cites: [1D3a, 1D1]}
- id: hf4-claim-future-a-mini-black-hole-at-a-centaur
  title: A mini-black hole at a centaur
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: mini-black-hole, landmark: centaur, site: {factory: you}, isotope: 10}}
  expect: {verdict: legal, cites: [1D3b], figures: {vp: 10}}
- id: hf4-claim-future-a-mini-black-hole-one-tank-short
  title: A mini-black hole one tank short
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: mini-black-hole, isotope: 9}}
  expect: {verdict: illegal, cites: [1D3b]}
- id: hf4-claim-future-the-mass-beam-at-io
  title: The mass beam at Io
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: mass-beam, bernal_there: lab, landmark: io}}
  expect: {verdict: legal, cites: [1D3c], figures: {vp: 7}}
- id: hf4-claim-future-the-fusion-candle-at-triton
  title: The fusion candle at Triton
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: fusion-candle, triton_colony: true, neptune_lab: true, landmark: triton}}
  expect: {verdict: legal, cites: [1D3d], figures: {vp: 14}}
- id: hf4-claim-future-protium-fusion-needs-a-promoted-bernal
  title: Protium fusion needs a promoted Bernal
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: protium-fusion, bernal_there: anchored}}
  expect: {verdict: illegal, cites: [1D3e]}
- id: hf4-claim-future-the-enzmann-starship-leaves
  title: The Enzmann starship leaves
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: enzmann-starship, landmark: sol-exit, promoted_colonists: 2, mobile_factory_there: true}}
  expect: {verdict: legal, cites: [1D3f, 1D1b], figures: {vp: 12}}
- id: hf4-claim-future-a-starship-must-reach-an-exit
  title: A starship must reach an exit
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: ammonia-ice-starship, landmark: other, isotope: 10}}
  expect: {verdict: illegal, cites: [1D1b]}
- id: hf4-claim-future-the-example-of-ten-tanks-for-the-ammonia
  title: The example of ten tanks for the ammonia starship
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: ammonia-ice-starship, landmark: sol-exit, isotope: 10}}
  expect: {verdict: legal, cites: [1D3g], figures: {vp: 14}}
- id: hf4-claim-future-mars-is-not-terraformed
  title: Mars is not terraformed
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: terraform, bernal_there: lab, landmark: mars}}
  expect: {verdict: illegal, cites: [1D4a]}
- id: hf4-claim-future-the-beehive-ark-at-a-comet
  title: The beehive ark at a comet
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: beehive-ark, bernal_there: lab, site: {comet_color: blue}}}
  expect: {verdict: legal, cites: [1D4b], figures: {vp: 7}}
- id: hf4-claim-future-the-exoplanet-hunt-scores-its-own-entrys-12
  title: The exoplanet hunt scores its own entry's 12
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: exoplanet-hunt, landmark: sedna, site: {claim: you}}}
  expect: {verdict: legal, cites: [1D4c], figures: {vp: 12}}
- id: hf4-claim-future-the-beanstalk-counts-anyones-factories
  title: The beanstalk counts anyone's Factories
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: beanstalk, elevators: 3, at_elevator: true, elevator_factories: 4}}
  expect: {verdict: legal, cites: [1D4d], figures: {vp: 12}}
- id: hf4-claim-future-only-one-beanstalk
  title: Only one beanstalk
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: colonist-beanstalk, elevators: 3, completed_by: opponent}}
  expect: {verdict: illegal, cites: [1D5l]}
- id: hf4-claim-future-golden-apples-on-kreutz
  title: Golden apples on kreutz
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: golden-apples, landmark: kreutz, site: {factory: you}}}
  expect: {verdict: legal, cites: [1D4e], figures: {vp: 14}}
- id: hf4-claim-future-antimatter-needs-an-s-dirtside
  title: Antimatter needs an S Dirtside
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: antimatter, bernal_there: lab, site: {spectral_type: M}}}
  expect: {verdict: illegal, cites: [1D4f]}
- id: hf4-claim-future-the-example-of-the-neutrino-sunlens
  title: The example of the neutrino sunlens
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: star-wisp, landmark: neutrino-sunlens, mobile_factory_there: true}}
  expect: {verdict: legal, cites: [1D4g], figures: {vp: 6}}
- id: hf4-claim-future-whether-a-wisp-needs-a-human-is-open
  title: Whether a wisp needs a Human is open
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: star-wisp, landmark: em-sunlens, mobile_factory_there: true, crew_or_colonist: false}}
  expect: {verdict: undecidable, cites: [1D4g]}
- id: hf4-claim-future-new-venus-at-thrust-7
  title: New Venus at thrust 7
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: new-venus, comet_thrust: 7, site: {factory: you, comet_color: red}}}
  expect: {verdict: legal, cites: [1D5a], figures: {vp: 12}}
- id: hf4-claim-future-new-venus-starts-no-war
  title: New Venus starts no War
  move: {ruleset: hf4, action: claim-future,
         facts: {future: new-venus, stated_outbreak: true}}
  expect: {verdict: illegal, cites: [1D2c]}
- id: hf4-claim-future-the-supreme-cult-needs-authority
  title: The supreme cult needs authority
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: supreme-cult, active_law: unity}}
  expect: {verdict: illegal, cites: [1D5b]}
- id: hf4-claim-future-artificial-consciousness-at-a-leaf
  title: Artificial consciousness at a leaf
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: artificial-consciousness, promoted_colonists: 2, is_dirtside: true, site: {leaf: true}}}
  expect: {verdict: legal, cites: [1D5c], figures: {vp: 10}}
- id: hf4-claim-future-seti-needs-both-camps
  title: SETI needs both camps
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: seti, greek_camp: true, trojan_camp: false}}
  expect: {verdict: illegal, cites: [1D5d]}
- id: hf4-claim-future-secession-starts-a-war-without-module-3
  title: Secession starts a War without Module 3
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: secession, promoted_colonists: 2, bernal_there: lab}}
  expect: {verdict: legal, cites: [1D5e, 1D2c], figures: {outbreak: true, vp: 7}}
- id: hf4-claim-future-footfall-not-at-thrust-6
  title: Footfall not at thrust 6
  move: {ruleset: hf4, action: claim-future,
         facts: {future: footfall, comet_thrust: 6}}
  expect: {verdict: illegal, cites: [1D5f]}
- id: hf4-claim-future-et-life-scores-each-colony
  title: ET life scores each Colony
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: et-life, astrobiology_colonies: 3}}
  expect: {verdict: legal, cites: [1D5g], figures: {vp: 6}}
- id: hf4-claim-future-the-aerostat-future
  title: The aerostat Future
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: aerostat, bernal_there: lab, site: {aerostat: true}}}
  expect: {verdict: legal, cites: [1D5h], figures: {vp: 14}}
- id: hf4-claim-future-pan-sapiens-scores-glory
  title: Pan sapiens scores glory
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: pan-sapiens, elevator_factories: 3, glory_chits: 2}}
  expect: {verdict: legal, cites: [1D5i], figures: {vp: 4}}
- id: hf4-claim-future-the-dyson-bubble
  title: The Dyson bubble
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: dyson-bubble, mercury_factories: 2}}
  expect: {verdict: legal, cites: [1D5j], figures: {vp: 10}}
- id: hf4-claim-future-the-submariner-needs-three
  title: The submariner needs three
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: submariner, submarine_factories: 2}}
  expect: {verdict: illegal, cites: [1D5k]}
- id: hf4-claim-future-the-tno-future
  title: The TNO Future
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: tno, neptune_factories: 2}}
  expect: {verdict: legal, cites: [1D5m], figures: {vp: 12}}
- id: hf4-claim-future-uplift-needs-20-aqua
  title: Uplift needs 20 Aqua
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: uplift, bernal_there: lab, aqua: 19}}
  expect: {verdict: illegal, cites: [1D5n]}
- id: hf4-claim-future-no-future-without-a-human
  title: No Future without a Human
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: tno, neptune_factories: 2, crew_or_colonist: false}}
  expect: {verdict: illegal, cites: [1D1a, 1D5]}
- id: hf4-claim-future-none-on-an-unpromoted-card
  title: None on an unpromoted card
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: tno, promoted: false}}
  expect: {verdict: illegal, cites: [1D]}
- id: hf4-claim-future-none-on-anothers-card
  title: None on another's card
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: tno, own_card: false}}
  expect: {verdict: illegal, cites: [1Db]}
- id: hf4-claim-future-none-without-the-risk
  title: None without the risk
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: tno, skips_roll: true}}
  expect: {verdict: illegal, cites: [1Dc]}
- id: hf4-claim-future-two-players-and-one-future-is-left-open
  title: Two players and one Future is left open
  move: {ruleset: hf4, action: claim-future, without: [module-3],
         facts: {future: tno, neptune_factories: 2, completed_by: opponent}}
  expect: {verdict: undecidable, cites: [1Db], later: illegal}
- id: hf4-score-future-the-example-of-sedna-jumped-before-the-end
  title: The example of Sedna jumped before the end
  move: {ruleset: hf4, action: score-future, without: [module-3],
         facts: {future: exoplanet-hunt, landmark: sedna, site: {claim: opponent}}}
  expect: {verdict: illegal, cites: [1D2b, 1D4c]}
- id: hf4-score-future-any-other-star-outlasts-its-card
  title: Any other star outlasts its card
  move: {ruleset: hf4, action: score-future, without: [module-3],
         facts: {future: protium-fusion, promoted: false}}
  expect: {verdict: legal, cites: [1D2, 1D2a, 1E2b, 2D2b], figures: {vp: 10}}
- id: hf4-claim-jump-manifest-destiny-needs-no-felonious
  title: Manifest destiny needs no Felonious
  move: {ruleset: hf4, action: claim-jump, without: [module-3],
         facts: {politics: peace, named_by_future: true, human_present: true, opposing_human: false}}
  expect: {verdict: legal, cites: [1D1c]}
- id: hf4-lobby-the-cult-keeps-its-lobbyist
  title: The cult keeps its lobbyist
  move: {ruleset: hf4, action: lobby, without: [module-3],
         facts: {delegate_spent: false, futures_completed: [supreme-cult]}}
  expect: {verdict: legal, cites: [1D5b]}
- id: hf4-free-market-conscious-markets-sell-any-number
  title: Conscious markets sell any number
  move: {ruleset: hf4, action: free-market, without: [module-3],
         facts: {side: white, cards_sold: 4, futures_completed: [artificial-consciousness]}}
  expect: {verdict: legal, cites: [1D5c], figures: {price: 12}}
- id: hf4-free-market-two-products-fetch-two-stock-prices
  title: Two products fetch two stock prices
  move: {ruleset: hf4, action: free-market, without: [module-3],
         facts: {side: black, stock_price: 8, cards_sold: 2, futures_completed: [artificial-consciousness]}}
  expect: {verdict: legal, cites: [1D5c], figures: {price: 16}}
- id: hf4-free-market-in-war-each-still-fetches-one
  title: In War each still fetches one
  move: {ruleset: hf4, action: free-market,
         facts: {politics: war, delegates: [], side: white, cards_sold: 4, futures_completed: [artificial-consciousness]}}
  expect: {verdict: legal, cites: [3D4a], figures: {price: 4}}
- id: hf4-solar-flare-golden-apples-ignore-flares
  title: Golden apples ignore flares
  move: {ruleset: hf4, action: solar-flare, without: [module-3],
         facts: {place: space, zone: earth, roll: 6, rad_hardness: 2, futures_completed: [golden-apples]}}
  expect: {verdict: legal, cites: [1D4e], figures: {cards_lost: 0}}
- id: hf4-count-colonists-spacefaring-houses-one-more
  title: Spacefaring houses one more
  move: {ruleset: hf4, action: count-colonists, without: [module-3],
         facts: {anchored_bernals: 1, promoted_anchored: 0, futures_completed: [spacefaring]}}
  expect: {verdict: legal, cites: [1D3a, 2Ca], figures: {colonist_limit: 2}}
- id: hf4-homestead-tno-homesteads-for-free
  title: TNO homesteads for free
  move: {ruleset: hf4, action: homestead, without: [module-3],
         facts: {product: leo, settler: colonist, operation: false, futures_completed: [tno]}}
  expect: {verdict: legal, cites: [1D5m]}
- id: hf4-claim-future-a-robot-alone-at-its-own-future
  title: A Robot alone at its own Future
  move: {ruleset: hf4, action: claim-future, without: [module-3], facts: {future: seti, greek_camp: true, trojan_camp: true, lone_robot: true}}
  expect: {verdict: undecidable, cites: [1D1a], later: illegal}
- id: hf4-claim-future-an-emancipated-robot-attends-its-own-future
  title: An emancipated Robot attends its own Future
  move: {ruleset: hf4, action: claim-future, without: [module-3], facts: {future: seti, greek_camp: true, trojan_camp: true, lone_robot: true, robots_emancipated: true}}
  expect: {verdict: legal, cites: [1D5d]}
