- id: hf2-decommission-card-goes-to-hand
  title: A card goes to the hand
  move: {ruleset: hf2, action: decommission, facts: {card: refinery, moment: during-movement, stated_destination: hand}}
  expect: {verdict: legal, cites: ['16.2']}
- id: hf2-decommission-promoted-freighter-stays
  title: A promoted freighter stays
  move: {ruleset: hf2, action: decommission, facts: {card: freighter, promoted: true}}
  expect: {verdict: illegal, cites: ['18.7']}
- id: hf2-decommission-unpromoted-freighter-goes
  title: An unpromoted freighter goes
  move: {ruleset: hf2, action: decommission, facts: {card: freighter}}
  expect: {verdict: legal, cites: ['18.7'], says: An unpromoted freighter goes to}
- id: hf2-decommission-bernal-stays
  title: A Bernal stays
  move: {ruleset: hf2, action: decommission, facts: {card: bernal}}
  expect: {verdict: illegal, cites: ['19.2']}
- id: hf2-decommission-human-goes-under-deck
  title: A human goes under the deck
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: true, stated_destination: hand}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-decommission-murder-needs-privilege
  title: Murder needs the privilege
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: false, felony_privilege: false}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-decommission-who-may-murder-in-base
  title: Who may murder is in the base game
  move: {ruleset: hf2, action: decommission, facts: {card: crew, in_leo: false}}
  expect: {verdict: undecidable, cites: ['20.6']}
- id: hf2-decommission-robot-no-murder
  title: A robot is no murder
  move: {ruleset: hf2, action: decommission, facts: {emancipator: nobody, card: robot-colonist, stated_felony: false, stated_destination: hand}}
  expect: {verdict: legal, cites: ['20.6']}
- id: hf2-big-cube-swap-surviving-cube-becomes-big-one
  title: The surviving cube becomes the big one
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, small_cubes: 1}}
  expect: {verdict: legal, cites: [18.7A], says: A promoted freighter's big cube}
- id: hf2-big-cube-swap-not-cube-that-has-moved
  title: Not a cube that has moved
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, factory_moved: true}}
  expect: {verdict: illegal, cites: [18.7A]}
- id: hf2-big-cube-swap-with-none-it-restarts-in
  title: With none it restarts in LEO
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, small_cubes: 0, restarts_in_leo: true}}
  expect: {verdict: legal, cites: [18.7A], says: A promoted freighter's big cube}
- id: hf2-big-cube-swap-with-one-it-does-not
  title: With one it does not
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, restarts_in_leo: true}}
  expect: {verdict: illegal, cites: [18.7A]}
- id: hf2-big-cube-swap-swapping-at-will-open
  title: Swapping at will is open
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, big_cube_lost: false}}
  expect: {verdict: undecidable, cites: [18.7A]}
- id: hf2-build-colony-colonist-founds-one
  title: A colonist founds one
  move: {ruleset: hf2, action: build-colony, facts: {card: colonist}}
  expect: {verdict: legal, cites: ['20.6'], says: Decommissioning a human to found}
- id: hf2-build-colony-unfree-robot-does-not
  title: An unfree robot does not
  move: {ruleset: hf2, action: build-colony, facts: {emancipator: nobody, card: robot-colonist}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-build-colony-it-disbands-into-crew
  title: It disbands into a crew
  move: {ruleset: hf2, action: build-colony, facts: {card: crew, disbanding: true}}
  expect: {verdict: legal, cites: ['20.6']}
- id: hf2-build-colony-never-into-colonist
  title: Never into a colonist
  move: {ruleset: hf2, action: build-colony, facts: {card: colonist, disbanding: true}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-declare-combat-war-allows-attack
  title: War allows an attack
  move: {ruleset: hf2, action: declare-combat, facts: {politics: war}}
  expect: {verdict: legal, cites: ['17.0'], says: Nothing here bars an attack}
- id: hf2-declare-combat-all-moves-come-first
  title: All moves come first
  move: {ruleset: hf2, action: declare-combat, facts: {moves_later: true}}
  expect: {verdict: illegal, cites: ['17.0']}
- id: hf2-declare-combat-war-declared-at-start
  title: War is declared at the start
  move: {ruleset: hf2, action: declare-combat, facts: {declares_war: true, start_of_turn: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-declare-combat-colonist-spares-own-side
  title: A colonist spares its own side
  move: {ruleset: hf2, action: declare-combat, facts: {politics: war, loyal_colonist: true}}
  expect: {verdict: illegal, cites: [20.3B]}
- id: hf2-declare-combat-footfall-opens-combat
  title: Footfall opens combat
  move: {ruleset: hf2, action: declare-combat, facts: {politics: capitalism, footfall: true}}
  expect: {verdict: legal, cites: [20.5A], says: During a Footfall's 12 years}
- id: hf2-declare-combat-peace-in-base-game
  title: Peace is in the base game
  move: {ruleset: hf2, action: declare-combat, facts: {politics: capitalism}}
  expect: {verdict: undecidable, cites: ['17.0']}
- id: hf2-fire-cube-in-orbit-rocket
  title: A cube in orbit is a rocket
  move: {ruleset: hf2, action: fire, facts: {stack: freighter, on_site: false, stated_role: factory}}
  expect: {verdict: illegal, cites: ['17.0', '18.4']}
- id: hf2-fire-buggy-gives-outpost-thrust
  title: A buggy gives an outpost thrust
  move: {ruleset: hf2, action: fire, facts: {stack: outpost, on_site: true, buggy_isru: 1, stated_net_thrust: 3}}
  expect: {verdict: legal, cites: ['14.7'], figures: {net_thrust: 3}, says: "The outpost's modified thrust: 3, as stated"}
- id: hf2-fire-purple-card-counts-as-black
  title: A purple card counts as black
  move: {ruleset: hf2, action: fire, facts: {side: purple, stated_counts_as: black-card}}
  expect: {verdict: legal, cites: ['17.0'], says: "What the card counts as in a buggy fight: black-card, as stated"}
- id: hf2-fire-bernal-not-captured
  title: A Bernal is not captured
  move: {ruleset: hf2, action: fire, facts: {card: bernal, card_lost: true}}
  expect: {verdict: illegal, cites: ['19.2']}
- id: hf2-fire-starship-raygun
  title: A starship is a raygun
  move: {ruleset: hf2, action: fire, facts: {thruster_as_raygun: true, starship: true}}
  expect: {verdict: legal, cites: [21.2A], says: A starship may fire as}
- id: hf2-fire-captured-cube-changes-color
  title: A captured cube changes color
  move: {ruleset: hf2, action: fire, facts: {stated_cube_swapped: true}}
  expect: {verdict: legal, cites: ['18.4'], says: "Is the cube swapped: yes, as stated"}
- id: hf2-fire-damage-in-base-game
  title: Damage is in the base game
  move: {ruleset: hf2, action: fire, facts: {result_disputed: true}}
  expect: {verdict: undecidable, cites: ['17.0']}
- id: hf2-losses-freed-robot-fights-as-crew
  title: An emancipated robot is crew in a buggy fight
  move: {ruleset: hf2, action: fire, facts: {stack: rocket, card: robot-colonist, emancipator: opponent, stated_counts_as: crew}}
  expect: {verdict: legal, cites: ["17.0"]}
- id: hf2-decommission-crew-without-colonists
  title: Without colonists a crew's loss is left to the base game
  move: {ruleset: hf2, action: decommission, without: [colonist], facts: {card: crew, in_leo: false}}
  expect: {verdict: undecidable, cites: ['14.7']}
