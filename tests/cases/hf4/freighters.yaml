# Freighters, Mobile Factories and Space Elevators (1A, 1B). Model-written.
- id: hf4-core-087
  title: A roll of 2 builds the Mars elevator
  move: {ruleset: hf4, action: build-elevator, without: [module-2, module-3, futures],
         facts: {route: mars, factory_at_end: true, other_end: freighter, pays_to_skip: false, roll: 2}}
  expect: {verdict: legal, cites: [1B9, "1A6a|1A6"]}
- id: hf4-core-086
  title: A colonized cube stays even on Size 1
  move: {ruleset: hf4, action: lift-off, without: [module-2, module-3, futures],
         facts: {craft: mobile-factory, site: {size: 1, claim: you, factory: you, colony: true}}}
  expect: {verdict: illegal, cites: ["1B6d|1Be"]}
- id: hf4-core-078
  title: A card and two FTs fill the Load Limit
  move: {ruleset: hf4, action: transfer-cargo, without: [module-2, module-3, futures],
         facts: {craft: freighter, colocated: true, load_limit: 5, load_aboard: 0, cargo_mass: 5, dock: factory}}
  expect: {verdict: legal, cites: ["1Bc|1B3a|1B3"], figures: {load: 5}}
- id: hf4-boost-a-freighter-is-never-boosted
  title: A Freighter is never boosted
  move: {ruleset: hf4, action: boost, without: [module-3],
         facts: {card: freighter}}
  expect: {verdict: illegal, cites: [1A2a]}
- id: hf4-core-rule-the-topic-of-freighters-leads-to-its-chapter
  title: The topic of Freighters leads to its chapter
  move: {ruleset: hf4, action: core-rule,
         facts: {topic: freighters}}
  expect: {verdict: legal, cites: [1B]}
- id: hf4-research-no-second-freighter
  title: No second Freighter
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {deck: freighter, cards_owned: 1, hand_size: 1}}
  expect: {verdict: illegal, cites: [1A4, 1B1]}
- id: hf4-research-the-example-of-discarding-the-zubrin-first
  title: The example of Discarding the zubrin first
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {deck: gw-thruster, cards_owned: 0, hand_size: 1}}
  expect: {verdict: legal, cites: [1A4]}
- id: hf4-deliver-no-delivery-with-module-1
  title: No delivery with Module 1
  move: {ruleset: hf4, action: deliver, without: [module-3],
         facts: {zone: mars, site: {size: 3}}}
  expect: {verdict: illegal, cites: [1A8]}
- id: hf4-et-produce-an-any-freighter-is-built-anywhere
  title: An ANY Freighter is built anywhere
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {card: freighter, any_type: true}}
  expect: {verdict: legal, cites: [1B1a, 1Ba]}
- id: hf4-free-market-the-example-of-the-unsaleable-any-freighter
  title: The example of the unsaleable ANY Freighter
  move: {ruleset: hf4, action: free-market, without: [module-3],
         facts: {side: black, card: freighter, any_type: true}}
  expect: {verdict: illegal, cites: [1B1a]}
- id: hf4-transfer-cargo-a-load-up-to-the-limit
  title: A load up to the limit
  move: {ruleset: hf4, action: transfer-cargo, without: [module-3],
         facts: {craft: freighter, colocated: true, load_limit: 4, load_aboard: 1, cargo_mass: 3}}
  expect: {verdict: legal, cites: [1B3a, 1Bc, 1B3], figures: {load: 4}}
- id: hf4-transfer-cargo-one-over-the-limit
  title: One over the limit
  move: {ruleset: hf4, action: transfer-cargo, without: [module-3],
         facts: {craft: freighter, colocated: true, load_limit: 4, load_aboard: 2, cargo_mass: 3}}
  expect: {verdict: illegal, cites: [1B3a], remedy: {cargo_mass: 2}}
- id: hf4-transfer-cargo-the-example-of-no-loading-in-leo
  title: The example of no loading in LEO
  move: {ruleset: hf4, action: transfer-cargo, without: [module-3],
         facts: {craft: freighter, colocated: true, factory_loading_only: true, dock: leo}}
  expect: {verdict: illegal, cites: [1B3b]}
- id: hf4-transfer-cargo-it-loads-at-a-bernal-away-from-home
  title: It loads at a Bernal away from home
  move: {ruleset: hf4, action: transfer-cargo, without: [module-3],
         facts: {craft: freighter, colocated: true, factory_loading_only: true, dock: anchored-bernal}}
  expect: {verdict: legal, cites: [1B3b]}
- id: hf4-transfer-cargo-it-unloads-anywhere
  title: It unloads anywhere
  move: {ruleset: hf4, action: transfer-cargo, without: [module-3],
         facts: {craft: freighter, colocated: true, factory_loading_only: true, dock: leo, unloads: true}}
  expect: {verdict: legal, cites: [1B3b]}
- id: hf4-transfer-cargo-the-book-differs-over-fts
  title: The book differs over FTs
  move: {ruleset: hf4, action: transfer-cargo, without: [module-3],
         facts: {craft: freighter, colocated: true, factory_loading_only: true, dock: elsewhere, only_fts: true}}
  expect: {verdict: undecidable, cites: [1B3b]}
- id: hf4-transfer-cargo-a-small-cube-takes-no-cargo
  title: A small cube takes no Cargo
  move: {ruleset: hf4, action: transfer-cargo, without: [module-3],
         facts: {colocated: true, craft: mobile-factory}}
  expect: {verdict: illegal, cites: [1B6a]}
- id: hf4-fly-a-freighter-makes-one-burn-for-no-fuel
  title: A Freighter makes one Burn for no Fuel
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, burn_spaces: 1}}
  expect: {verdict: legal, cites: [1B4, 1Bb, 1A3], figures: {fuel_steps: 0, net_thrust: 1}}
- id: hf4-fly-it-has-no-fuel-to-run-out-of
  title: It has no Fuel to run out of
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, burn_spaces: 1, fuel_consumption: 2, fuel_aboard: 0}}
  expect: {verdict: legal, cites: [1B4], figures: {fuel_steps: 0}}
- id: hf4-fly-a-freighter-does-not-make-two
  title: A Freighter does not make two
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, burn_spaces: 2}}
  expect: {verdict: illegal, cites: [1B4]}
- id: hf4-fly-a-pushed-freighter-makes-one-pivot
  title: A pushed Freighter makes one Pivot
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, pivots: 1, powersat: you}}
  expect: {verdict: legal, cites: [1B4], figures: {net_thrust: 2}}
- id: hf4-fly-the-mass-beam-gives-it-three
  title: The mass beam gives it three
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, burn_spaces: 3, powersat: you, futures_completed: [mass-beam]}}
  expect: {verdict: legal, cites: [1D3c], figures: {net_thrust: 3}}
- id: hf4-fly-an-overloaded-freighter-stays-put
  title: An overloaded Freighter stays put
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, burn_spaces: 1, load_limit: 2, load_aboard: 3}}
  expect: {verdict: illegal, cites: [1B3a]}
- id: hf4-fly-the-example-of-three-bonus-pivots-to-sedna
  title: The example of three Bonus Pivots to Sedna
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, pivots: 3, free_pivots: 3}}
  expect: {verdict: legal, cites: [1B4a], figures: {burns: 0}}
- id: hf4-fly-bonus-pivots-are-no-burns
  title: Bonus Pivots are no Burns
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, burn_spaces: 2, free_pivots: 3}}
  expect: {verdict: illegal, cites: [1B4]}
- id: hf4-fly-a-freighter-card-moves-no-rocket
  title: A Freighter card moves no Rocket
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {thruster: freighter-card, burn_spaces: 1}}
  expect: {verdict: illegal, cites: [1B4]}
- id: hf4-fly-a-freighter-moves-once
  title: A Freighter moves once
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, earlier: cargo-flew}}
  expect: {verdict: illegal, cites: [1B4d]}
- id: hf4-fly-a-freighter-rolls-for-hazards
  title: A Freighter rolls for Hazards
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, route: [{kind: hazard}]}}
  expect: {verdict: legal, cites: [1B4f], figures: {crash_rolls: 1}}
- id: hf4-fly-a-freighters-oberth-bonus-is-one
  title: A Freighter's oberth bonus is one
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, route: [{kind: oberth-flyby}, {kind: burn}]}}
  expect: {verdict: legal, cites: [1B4c], figures: {free_burns: 1}}
- id: hf4-net-thrust-supports-do-not-change-a-freighter
  title: Supports do not change a Freighter
  move: {ruleset: hf4, action: net-thrust, without: [module-3],
         facts: {craft: freighter, supports: [{thrust: 2}]}}
  expect: {verdict: legal, cites: [1B4c], figures: {net_thrust: 1}}
- id: hf4-land-a-freighter-lands-on-size-1
  title: A Freighter lands on Size 1
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: freighter, site: {size: 1}}}
  expect: {verdict: legal, cites: [1B4b]}
- id: hf4-land-it-needs-no-assist-or-roll-there
  title: It needs no assist or roll there
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: freighter, site: {size: 1, factory: you}, stated_crash_rolls: 0}}
  expect: {verdict: legal, cites: [1B4b]}
- id: hf4-land-a-pushed-freighter-not-on-size-2
  title: A pushed Freighter not on Size 2
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: freighter, powersat: you, site: {size: 2}}}
  expect: {verdict: illegal, cites: [1B4b]}
- id: hf4-lift-off-the-example-of-leaving-eichsfeldia
  title: The example of leaving eichsfeldia
  move: {ruleset: hf4, action: lift-off, without: [module-3],
         facts: {craft: freighter, cube_is_factory: true, site: {size: 4, factory: you}}}
  expect: {verdict: legal, cites: [1B4b, 1B6c]}
- id: hf4-lift-off-the-example-of-a-freighter-stuck-on-luna
  title: The example of a Freighter stuck on Luna
  move: {ruleset: hf4, action: lift-off, without: [module-3],
         facts: {craft: freighter, site: {size: 9, factory: you}}}
  expect: {verdict: illegal, cites: [1B4b]}
- id: hf4-lift-off-a-claim-serves-a-freighters-rocketplane
  title: A Claim serves a Freighter's rocketplane
  move: {ruleset: hf4, action: lift-off, without: [module-3],
         facts: {craft: freighter, rocketplane: true, wet_mass: 0, site: {size: 10, atmospheric: true, claim: you, factory: nobody}}}
  expect: {verdict: legal, cites: [1B6b], figures: {rocketplane_water: 2}}
- id: hf4-land-a-mobile-factory-assists-itself-onto-its-claim
  title: A Mobile Factory assists itself onto its Claim
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: mobile-factory, site: {size: 5, claim: you, factory: nobody}}}
  expect: {verdict: legal, cites: [1B6b], figures: {factory_founded: true, crash_rolls: 1}}
- id: hf4-land-on-a-foreign-claim-it-is-no-factory
  title: On a foreign Claim it is no Factory
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: mobile-factory, site: {size: 3, claim: opponent, factory: nobody}, stated_factory_founded: true}}
  expect: {verdict: illegal, cites: [1B6c]}
- id: hf4-land-not-on-an-unclaimed-site
  title: Not on an unclaimed Site
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: mobile-factory, site: {size: 3, claim: nobody}}}
  expect: {verdict: illegal, cites: [1B6b]}
- id: hf4-land-not-on-size-6
  title: Not on Size 6
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: mobile-factory, site: {size: 6, claim: you, factory: nobody}}}
  expect: {verdict: illegal, cites: [1B6b]}
- id: hf4-lift-off-the-last-dirtside-stays
  title: The last Dirtside stays
  move: {ruleset: hf4, action: lift-off, without: [module-3],
         facts: {craft: mobile-factory, last_dirtside: true, site: {size: 2, factory: you}}}
  expect: {verdict: illegal, cites: [1B6c]}
- id: hf4-lift-off-a-colonized-cube-stays
  title: A colonized cube stays
  move: {ruleset: hf4, action: lift-off, without: [module-3],
         facts: {craft: mobile-factory, site: {size: 2, factory: you, colony: true}}}
  expect: {verdict: illegal, cites: [1B6d, 1Be]}
- id: hf4-radiation-roll-a-freighters-cargo-only-glitches
  title: A Freighter's Cargo only glitches
  move: {ruleset: hf4, action: radiation-roll, without: [module-3],
         facts: {craft: freighter, is_cargo: true, roll: 6, sunspot: blue, rad_hardness: 2}}
  expect: {verdict: legal, cites: [1B6e, 1B4e], figures: {decommissioned: false, glitch: true}}
- id: hf4-radiation-roll-no-second-glitch
  title: No second Glitch
  move: {ruleset: hf4, action: radiation-roll, without: [module-3],
         facts: {craft: freighter, is_cargo: true, glitched: true, roll: 6, sunspot: blue, rad_hardness: 2}}
  expect: {verdict: legal, cites: [1B6e], figures: {glitch: false}}
- id: hf4-radiation-roll-a-small-cube-that-fails-is-lost
  title: A small cube that fails is lost
  move: {ruleset: hf4, action: radiation-roll, without: [module-3],
         facts: {craft: mobile-factory, roll: 6, sunspot: blue, rad_hardness: 4}}
  expect: {verdict: legal, cites: [1B6e], figures: {decommissioned: true}}
- id: hf4-solar-flare-a-flare-only-glitches-the-cargo
  title: A flare only glitches the Cargo
  move: {ruleset: hf4, action: solar-flare, without: [module-3],
         facts: {craft: freighter, is_cargo: true, place: space, zone: earth, roll: 4, rad_hardness: 2}}
  expect: {verdict: legal, cites: [1B6e], figures: {cards_lost: 0, glitch: true}}
- id: hf4-pad-explosion-a-mobile-factory-survives-debris
  title: A Mobile Factory survives debris
  move: {ruleset: hf4, action: pad-explosion, without: [module-3],
         facts: {mobile_factory: true}}
  expect: {verdict: illegal, cites: [1B6f]}
- id: hf4-use-support-the-example-of-the-dirt-launchers-generator
  title: The example of the dirt launcher's generator
  move: {ruleset: hf4, action: use-support, without: [module-3],
         facts: {support_card: freighter}}
  expect: {verdict: legal, cites: [1B5]}
- id: hf4-industrialize-whether-a-freighter-founds-a-colony-is-open
  title: Whether a Freighter founds a Colony is open
  move: {ruleset: hf4, action: industrialize, without: [module-3],
         facts: {robonaut: true, refinery: true, site: {claim: you}, support_card: freighter, stated_colony: true}}
  expect: {verdict: undecidable, cites: [2C3]}
- id: hf4-nanofacture-the-example-in-low-mars-orbit
  title: The example in low Mars orbit
  move: {ruleset: hf4, action: nanofacture, without: [module-3],
         facts: {freighter_promoted: true, bernal_there: anchored, home_orbit: false, robonaut: true, refinery: true}}
  expect: {verdict: legal, cites: [1A7, 1B6g]}
- id: hf4-nanofacture-not-at-a-home-bernal
  title: Not at a Home Bernal
  move: {ruleset: hf4, action: nanofacture, without: [module-3],
         facts: {bernal_there: lab, home_orbit: true}}
  expect: {verdict: illegal, cites: [1A7]}
- id: hf4-nanofacture-not-without-a-promoted-freighter
  title: Not without a promoted Freighter
  move: {ruleset: hf4, action: nanofacture, without: [module-3],
         facts: {freighter_promoted: false}}
  expect: {verdict: illegal, cites: [1A7]}
- id: hf4-nanofacture-radiators-are-spent-too
  title: Radiators are spent too
  move: {ruleset: hf4, action: nanofacture, without: [module-3],
         facts: {keeps_radiators: true}}
  expect: {verdict: illegal, cites: [1A7]}
- id: hf4-lose-freighter-the-example-of-the-unpromoted-freighter
  title: The example of the unpromoted Freighter
  move: {ruleset: hf4, action: lose-freighter, without: [module-3],
         facts: {freighter_promoted: false, cargo_to_outpost: true}}
  expect: {verdict: legal, cites: [1B7, 1B7b], figures: {card_to_hand: true}}
- id: hf4-lose-freighter-an-unpromoted-one-replaces-nothing
  title: An unpromoted one replaces nothing
  move: {ruleset: hf4, action: lose-freighter, without: [module-3],
         facts: {freighter_promoted: false, replaces: factory}}
  expect: {verdict: illegal, cites: [1B7b]}
- id: hf4-lose-freighter-a-promoted-one-saves-one-loose-cube
  title: A promoted one saves one loose cube
  move: {ruleset: hf4, action: lose-freighter, without: [module-3],
         facts: {freighter_promoted: true, replaces: mobile-factory, loose_cubes: 3}}
  expect: {verdict: legal, cites: [1B7a], figures: {cubes_lost: 2, card_to_hand: false}}
- id: hf4-lose-freighter-its-star-is-kept
  title: Its star is kept
  move: {ruleset: hf4, action: lose-freighter, without: [module-3],
         facts: {freighter_promoted: true, stated_star_lost: true}}
  expect: {verdict: illegal, cites: [1B7a]}
- id: hf4-lose-freighter-it-never-leaves-a-colony
  title: It never leaves a Colony
  move: {ruleset: hf4, action: lose-freighter, without: [module-3],
         facts: {freighter_promoted: true, replaces: colony, lifts_off: true}}
  expect: {verdict: illegal, cites: [1B7a]}
- id: hf4-big-cube-swap-the-example-of-leo-and-ceres
  title: The example of LEO and Ceres
  move: {ruleset: hf4, action: big-cube-swap, without: [module-3],
         facts: {freighter_promoted: true, carries_cards: false, moves_this_turn: true}}
  expect: {verdict: legal, cites: [1B8]}
- id: hf4-big-cube-swap-not-with-a-card-aboard
  title: Not with a card aboard
  move: {ruleset: hf4, action: big-cube-swap, without: [module-3],
         facts: {freighter_promoted: true, carries_cards: true}}
  expect: {verdict: illegal, cites: [1B8]}
- id: hf4-big-cube-swap-fts-aboard-bar-it-only-later
  title: FTs aboard bar it only later
  move: {ruleset: hf4, action: big-cube-swap, without: [module-3],
         facts: {freighter_promoted: true, carries_cards: false, carries_fts: true}}
  expect: {verdict: legal, cites: [1B8], later: illegal}
- id: hf4-build-elevator-the-example-at-mars-with-finao
  title: The example at Mars with FINAO
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: mars, factory_at_end: true, other_end: mobile-factory, pays_to_skip: true}}
  expect: {verdict: legal, cites: [1B9, 1B9a, 1A6b], figures: {cost: 4}}
- id: hf4-build-elevator-a-busted-phobos-is-claimed
  title: A Busted phobos is claimed
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: mars, factory_at_end: true, other_end: freighter, site: {busted: true}, stated_claim: you}}
  expect: {verdict: legal, cites: [1B9b]}
- id: hf4-build-elevator-a-foreign-claim-stays
  title: A foreign Claim stays
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: mars, factory_at_end: true, other_end: freighter, site: {claim: opponent}, stated_claim: you}}
  expect: {verdict: illegal, cites: [1B9b]}
- id: hf4-build-elevator-a-rocket-is-no-cube
  title: A Rocket is no cube
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: mars, factory_at_end: true, other_end: other}}
  expect: {verdict: illegal, cites: [1B9, 1A6]}
- id: hf4-build-elevator-the-martian-assembly-stands-in
  title: The Martian Assembly stands in
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: mars, factory_at_end: true, other_end: other, colonist_abilities: [martian-assembly]}}
  expect: {verdict: legal, cites: [2C4m]}
- id: hf4-build-elevator-only-where-the-map-says
  title: Only where the map says
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: elsewhere}}
  expect: {verdict: illegal, cites: [1B9a]}
- id: hf4-build-elevator-not-at-earth
  title: Not at Earth
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: earth}}
  expect: {verdict: illegal, cites: [1B9e]}
- id: hf4-build-elevator-a-roll-of-1-builds-nothing
  title: A roll of 1 builds nothing
  move: {ruleset: hf4, action: build-elevator, without: [module-3],
         facts: {route: luna, factory_at_end: true, other_end: freighter, roll: 1}}
  expect: {verdict: illegal, cites: [1A6a], figures: {unit_lost: true}}
- id: hf4-epic-hazard-a-failure-spares-the-card-that-stands-by
  title: A failure spares the card that stands by
  move: {ruleset: hf4, action: epic-hazard, without: [module-3],
         facts: {goal: future, roll: 1, stated_card_lost: true}}
  expect: {verdict: illegal, cites: [1A6a], figures: {unit_lost: true, success: false}}
- id: hf4-epic-hazard-a-2-succeeds
  title: A 2 succeeds
  move: {ruleset: hf4, action: epic-hazard, without: [module-3],
         facts: {goal: future, roll: 2}}
  expect: {verdict: legal, cites: [1A6a], figures: {success: true}}
- id: hf4-epic-hazard-a-crew-builds-no-elevator
  title: A Crew builds no elevator
  move: {ruleset: hf4, action: epic-hazard, without: [module-3],
         facts: {goal: space-elevator, unit: crew-or-colonist}}
  expect: {verdict: illegal, cites: [1A6]}
- id: hf4-epic-hazard-the-martian-assembly-may-be-the-unit
  title: The Martian Assembly may be the unit
  move: {ruleset: hf4, action: epic-hazard, without: [module-3],
         facts: {goal: space-elevator, unit: crew-or-colonist, colonist_abilities: [martian-assembly]}}
  expect: {verdict: legal, cites: [2C4m]}
- id: hf4-epic-hazard-the-iceworms-go-free-and-survive
  title: The Iceworms go free and survive
  move: {ruleset: hf4, action: epic-hazard, without: [module-3],
         facts: {goal: future, roll: 1, already_operated: true, colonist_abilities: [iceworms], stated_unit_lost: false}}
  expect: {verdict: legal, cites: [2C4l]}
- id: hf4-use-elevator-a-factorys-owner-rides
  title: A Factory's owner rides
  move: {ruleset: hf4, action: use-elevator, without: [module-3],
         facts: {connected_factory: you}}
  expect: {verdict: legal, cites: [1B9c]}
- id: hf4-use-elevator-another-player-needs-leave
  title: Another player needs leave
  move: {ruleset: hf4, action: use-elevator, without: [module-3],
         facts: {connected_factory: opponent, permission: false}}
  expect: {verdict: illegal, cites: [1B9c]}
- id: hf4-use-elevator-or-freedom-to-roam
  title: Or freedom to roam
  move: {ruleset: hf4, action: use-elevator, without: [module-3],
         facts: {connected_factory: opponent, permission: false, active_law: individuality}}
  expect: {verdict: legal, cites: [O5f]}
- id: hf4-keep-elevator-with-no-factory-it-falls
  title: With no Factory it falls
  move: {ruleset: hf4, action: keep-elevator, without: [module-3],
         facts: {connected_factory: nobody}}
  expect: {verdict: illegal, cites: [1B9f]}
- id: hf4-keep-elevator-earths-stays
  title: Earth's stays
  move: {ruleset: hf4, action: keep-elevator, without: [module-3],
         facts: {connected_factory: nobody, earth_elevator: true}}
  expect: {verdict: legal, cites: [1B9f]}
- id: hf4-score-an-elevator-doubles-the-stock-price
  title: An elevator doubles the stock price
  move: {ruleset: hf4, action: score, without: [module-3],
         facts: {active_law: centrist, factories: [{stock_price: 5, elevator: true}], stated_stock_vp: 10}}
  expect: {verdict: legal, cites: [1B9d]}
- id: hf4-score-loose-cubes-score-as-tokens-and-for-freedom
  title: Loose cubes score as Tokens and for freedom
  move: {ruleset: hf4, action: score, without: [module-3],
         facts: {active_law: freedom, loose_cubes: 2}}
  expect: {verdict: legal, cites: ["1E2"], figures: {vp: 4, stock_vp: 0}}
- id: hf4-set-up-modules-1-and-2-add-three-decks
  title: Modules 1 and 2 add three decks
  move: {ruleset: hf4, action: set-up, without: [module-3],
         facts: {stated_starting_aqua: 9}}
  expect: {verdict: legal, cites: [1A2, 2A2a]}
- id: hf4-set-up-modules-1-and-2-add-two-wet-mass
  title: Modules 1 and 2 add two Wet Mass Chits
  move: {ruleset: hf4, action: set-up, without: [module-3],
         facts: {piece: wet-mass-chit, stated_pieces: 3}}
  expect: {verdict: legal, cites: [1A2d]}
- id: hf4-set-up-a-medium-game-may-be-chosen
  title: A medium game may be chosen
  move: {ruleset: hf4, action: set-up, without: [futures, module-3],
         facts: {length: intermediate}}
  expect: {verdict: legal, cites: [1A2b, 2A2d]}
- id: hf4-set-up-futures-need-module-0
  title: Futures need Module 0
  move: {ruleset: hf4, action: set-up, without: [module-3],
         facts: {module_0: false}}
  expect: {verdict: illegal, cites: [1Da]}
- id: hf4-end-game-a-futures-game-lasts-84-years
  title: A Futures game lasts 84 years
  move: {ruleset: hf4, action: end-game, without: [module-3],
         facts: {stated_years: 84}}
  expect: {verdict: legal, cites: ["1E1", 1Dd, 2D1]}
- id: hf4-fly-a-factory-stays-until-the-freighter-is-promoted
  title: A Factory stays until the Freighter is promoted
  move: {ruleset: hf4, action: fly, without: [module-2, module-3, futures], facts: {craft: mobile-factory, burn_spaces: 1, freighter_promoted: false}}
  expect: {verdict: illegal, cites: [1B6]}
- id: hf4-fly-a-small-cube-flies-with-no-cargo
  title: A small cube flies with no Cargo
  move: {ruleset: hf4, action: fly, without: [module-2, module-3, futures], facts: {craft: mobile-factory, burn_spaces: 1, load_aboard: 1}}
  expect: {verdict: illegal, cites: [1B6a]}
- id: hf4-radiation-roll-a-belt-takes-none-of-a-freighters-cargo
  title: A belt takes none of a Freighter's Cargo
  move: {ruleset: hf4, action: radiation-roll, without: [module-2, module-3, futures], facts: {craft: freighter, is_cargo: true, roll: 6, sunspot: blue, rad_hardnesses: [1, 2], stated_cards_lost: 0}}
  expect: {verdict: legal, cites: [1B6e]}
