# Model-written disputes, drawn from the book without sight of the rules.
- id: hf2-r3-01
  title: Factory-assist lands a weak rocket on Mars
  move: {ruleset: hf2, action: land, facts: {craft: rocket, site.size: 10, site.factory: you, method: factory-assist, net_thrust: 2, paid: 4}}
  expect: {verdict: legal, cites: ["17.1"]}
- id: hf2-r3-02
  title: Factory-assist does not land a Bernal on size two
  move: {ruleset: hf2, action: land, facts: {craft: bernal, bernal_promoted: true, site.size: 2, site.factory: you, method: factory-assist, net_thrust: 2}}
  expect: {verdict: illegal, cites: ["17.0A|19.5B"]}
- id: hf2-r3-03
  title: Two Push Factories give a full freighter three burns
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, load_limit: 4, cargo_mass: 4, push_factories: 2, burns: 3}}
  expect: {verdict: legal, cites: ["18.4|14.5C"], figures: {speed: 3}}
- id: hf2-r3-04
  title: A GW rocket of dry mass 21 stays put
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: gw, dry_mass: 21, net_thrust: 4, burns: 1}}
  expect: {verdict: illegal, cites: ["17.0"]}
- id: hf2-r3-05
  title: A carried freighter may land next door
  move: {ruleset: hf2, action: land, facts: {craft: freighter, carried_as_cargo: true, adjacent: true, site.size: 1}}
  expect: {verdict: legal, cites: ["17.0"]}
- id: hf2-r3-06
  title: Two triangles do not cycle three decks
  move: {ruleset: hf2, action: inspiration, facts: {craft: rocket, triangle_burns: 2, cards: 3}}
  expect: {verdict: illegal, cites: ["17.0B"]}
- id: hf2-r3-07
  title: A freighter inspires nobody
  move: {ruleset: hf2, action: inspiration, facts: {craft: freighter, triangle_burns: 1, cards: 1}}
  expect: {verdict: illegal, cites: ["17.0B"]}
- id: hf2-r3-08
  title: A thruster and a GW thruster are no pair
  move: {ruleset: hf2, action: antitrust, facts: {player: white, in_power: you, victim_hand: [thruster, gw-thruster], hand_size: 6}}
  expect: {verdict: illegal, cites: ["16.7"]}
- id: hf2-r3-09
  title: A financier takes a radiator into a full hand
  move: {ruleset: hf2, action: antitrust, facts: {player: purple, in_power: you, victim_hand: [radiator, radiator], hand_size: 5, performer: colonist, colonist_specialties: [finance], wt: 1}}
  expect: {verdict: legal, cites: ["16.7"]}
- id: hf2-r3-10
  title: A financier calls an election in the blue sector
  move: {ruleset: hf2, action: activism, facts: {player: green, sunspot: blue, performer: colonist, colonist_specialties: [finance], wt: 3}}
  expect: {verdict: legal, cites: ["16.6"]}
- id: hf2-r3-11
  title: Eleven WT is over the ballot limit
  move: {ruleset: hf2, action: election, facts: {player: orange, bid: 11, wt: 14}}
  expect: {verdict: illegal, cites: ["16.6A"]}
- id: hf2-r3-12
  title: Anarchy takes away Orange's large hand
  move: {ruleset: hf2, action: recruit, facts: {player: orange, politics: anarchy, hand_size: 5, bernal_at_home: true}}
  expect: {verdict: illegal, cites: ["14.7|14.2E|16.4"]}
- id: hf2-r3-13
  title: Press Gangs ignore loyalty
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: red, politics: press-gangs, colonist_color: green, colocated: true, colonists_in_play: 0}}
  expect: {verdict: legal, cites: ["14.4"]}
- id: hf2-r3-14
  title: A suffrage roll equal to the purple cards fails
  move: {ruleset: hf2, action: emancipate, facts: {player: purple, in_power: you, robots_in_play: 1, purple_cards: 4, roll: 4, stated_success: true, emancipator: nobody}}
  expect: {verdict: illegal, cites: ["16.3"]}
- id: hf2-r3-15
  title: A small cube swaps two cards for one
  move: {ruleset: hf2, action: digital-swap, facts: {player: white, freighter_promoted: true, freighter_type: M, cube: small-cube, spent_types: [M, M], mass_paid: 3, product.mass: 3, product.spectral_type: M}}
  expect: {verdict: legal, cites: ["16.1"], figures: {mass_paid: 3, product_mass: 3}}
- id: hf2-r3-16
  title: Green builds the HIIPER at his Bernal
  move: {ruleset: hf2, action: et-produce, facts: {player: green, card: freighter, beam_rider: true, plant: bernal, bernal_promoted: true, bernal_at_home: true, freighter_in_play: false}}
  expect: {verdict: legal, cites: ["18.3B|14.5C"]}
- id: hf2-r3-17
  title: A second GW thruster cannot be built
  move: {ruleset: hf2, action: et-produce, facts: {player: red, card: gw-thruster, spectral_type: M, site.spectral_type: M, gw_thruster_in_play: true}}
  expect: {verdict: illegal, cites: ["21.1"]}
- id: hf2-r3-18
  title: The free freighter must match the site
  move: {ruleset: hf2, action: industrialize, facts: {player: orange, site.spectral_type: V, first_of_type: true, freighter_drawn: S}}
  expect: {verdict: illegal, cites: ["18.2"]}
- id: hf2-r3-19
  title: Factory Loading Only allows a promoted Bernal
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: promoted-bernal}}
  expect: {verdict: legal, cites: ["18.4A"]}
- id: hf2-r3-20
  title: A mobile factory needs no claim
  move: {ruleset: hf2, action: build-mobile-factory, facts: {player: purple, freighter_promoted: true, robonaut: true, refinery: true, on_claim: false}}
  expect: {verdict: legal, cites: ["18.6A"]}
- id: hf2-r3-21
  title: Ten WT boost an Ersatz-Bernal
  move: {ruleset: hf2, action: boost-ersatz-bernal, facts: {player: green, bernal_at_home: false, wt: 10}}
  expect: {verdict: legal, cites: ["19.3B"], figures: {cost: 10}}
- id: hf2-r3-22
  title: Orange's Bernal is not promoted by a generator
  move: {ruleset: hf2, action: promote, facts: {player: orange, card: bernal, bernal_at_home: true, working_generator: true, working_reactor: false}}
  expect: {verdict: illegal, cites: ["19.5"]}
- id: hf2-r3-23
  title: An Ersatz-Bernal makes room for a third human
  move: {ruleset: hf2, action: boost, facts: {player: white, card: colonist, bernal_promoted: true, bernal_at_home: false, ersatz_bernal: true, dirtside_hydration: 5, colonists_in_play: 2}}
  expect: {verdict: legal, cites: ["20.4|19.3B"], figures: {colonist_limit: 3}}
- id: hf2-r3-24
  title: Red's felony on Ceres turns on the base game
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, voluntary: true, in_leo: false, founds_colony: false}}
  expect: {verdict: undecidable, cites: ["20.6|14.7"]}
- id: hf2-r3-25
  title: ISRU 1 draws four tanks of isotope at Hydra
  move: {ruleset: hf2, action: refuel, facts: {player: green, method: isru, thruster: gw, thruster_type: D, site.spectral_type: D, site.hydration: 4, isru: 1, stated_fuel: 4}}
  expect: {verdict: legal, cites: ["21.2"], figures: {fuel: 4}}
- id: hf2-r3-26
  title: Five votes make no cult leader
  move: {ruleset: hf2, action: claim-future, facts: {player: white, future: supreme-cult-leader, promoted: true, human_votes: 5}}
  expect: {verdict: illegal, cites: ["20.5A"]}
- id: hf2-r3-27
  title: A sale at a Bernal turns on its dirtsides
  move: {ruleset: hf2, action: free-market, facts: {player: green, sold_from: opponents-bernal, card: refinery, side: black, spectral_type: C, buyer_promoted: true}}
  expect: {verdict: needs-facts, cites: ["19.5C"]}
- id: hf2-r3-28
  title: Activism turns on the sector
  move: {ruleset: hf2, action: activism, facts: {player: purple}}
  expect: {verdict: needs-facts, cites: ["16.6"]}
- id: hf2-r3-29
  title: A claimed child turns on the roll
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {operation: parenthood, age: 3, in_bernal: true, stated_success: true}}
  expect: {verdict: needs-facts, cites: ["22.4A"]}
- id: hf2-r3-30
  title: Who wins a rocket fight is in the base game
  move: {ruleset: hf2, action: fire, facts: {stack: rocket, on_site: false, result_disputed: true}}
  expect: {verdict: undecidable, cites: ["17.0"]}
- id: hf2-r3-31
  title: Whether a prospect succeeds is in the base game
  move: {ruleset: hf2, action: prospect, facts: {player: orange, tool: buggy, position: on-site, isru: 2, result_disputed: true}}
  expect: {verdict: undecidable, cites: ["16.0|20.3A"]}
- id: hf2-r3-32
  title: A Goddard class ship cannot brake
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: mag-sail, mass_class: goddard, speed: 4, speed_steps: 2, icons: [pilot]}}
  expect: {verdict: illegal, cites: ["24.3D"]}
- id: hf2-r3-33
  title: Daedalus spends its last fourteen steps
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 7, base_thrust: 7, fuel_consumption: 2, fuel_aboard: 14}}
  expect: {verdict: legal, cites: ["24.6A"], figures: {fuel_steps: 14}}
- id: hf2-r3-34
  title: A Beam-Rider cannot thrust to slow
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {beam_rider: true, impulses: 1, slowing: true, speed: 2}}
  expect: {verdict: illegal, cites: ["24.6A"]}
- id: hf2-r3-35
  title: A promoted Bernal turns a three into a breakthrough
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: breakthrough, icons: [scientist], age: 3, roll: 3, bernal_promoted: true, stated_success: true}}
  expect: {verdict: legal, cites: ["24.3B"]}
- id: hf2-r3-36
  title: An emancipated robot has no child
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: parenthood, passenger: emancipated-robot, bernal_promoted: true, age: 2, roll: 5}}
  expect: {verdict: illegal, cites: ["24.3H"]}
- id: hf2-r3-37
  title: Five stress is bearable in the Orange Polity
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, politics: orange, icons: [engineer], stress: 5, card: generator, side: black}}
  expect: {verdict: legal, cites: ["24.2A"]}
- id: hf2-r3-38
  title: S fuel needs a gas giant
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: refuel, icons: [explorer], dead_stop: true, planets: [fuel], thruster_type: S, isru: 2, stated_decatanks: 3}}
  expect: {verdict: illegal, cites: ["24.3E"]}
- id: hf2-r3-39
  title: A wisp turns on the distance
  move: {ruleset: hf2, action: launch-wisp, with: [interstellar], facts: {passenger: robonaut, icons: [wisp], stress: 0, target: unexplored-site}}
  expect: {verdict: needs-facts, cites: ["24.3F"]}
- id: hf2-r3-40
  title: A cruising starship breeds nobody
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: bio-engineering, icons: [terraformer], beehive: false, dead_stop: false}}
  expect: {verdict: illegal, cites: ["24.3G"]}
