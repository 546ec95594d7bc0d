# Model-written moves for: fire, declare-combat.

- id: hf2-050
  title: A raygun's result is in the base game
  move: {ruleset: hf2, action: fire, facts: {stack: mobile-factory, on_site: false, result_disputed: true}}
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
  expect: {verdict: legal, cites: ['17.0'], says: "What the card counts as in a buggy fight: black card, as stated"}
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
- id: hf2-r3-30
  title: Who wins a rocket fight is in the base game
  move: {ruleset: hf2, action: fire, facts: {stack: rocket, on_site: false, result_disputed: true}}
  expect: {verdict: undecidable, cites: ["17.0"]}
- id: hf2-promoted-freighter-lost-in-combat
  title: A promoted Freighter Card is lost to an attack
  move: {ruleset: hf2, action: fire, facts: {stack: freighter, on_site: false, card: freighter, side: purple, card_lost: true}}
  expect: {verdict: illegal, cites: ['18.7']}
- id: hf2-gw-thruster-is-white
  title: A GW thruster counts as a white card
  move: {ruleset: hf2, action: fire, facts: {stack: rocket, card: gw-thruster, stated_counts_as: black-card}}
  expect: {verdict: legal, cites: ['21.1', '17.0'], figures: {counts_as: black-card}}
- id: hf2-fire-loyal-colonist-does-not-fire
  title: A loyal colonist does not fire
  move: {ruleset: hf2, action: fire, facts: {stack: rocket, on_site: false, loyal_colonist: true}}
  expect: {verdict: illegal, cites: [20.3B]}
- id: hf2-fire-lost-freighters-side-is-asked
  title: A lost freighter's side is asked
  move: {ruleset: hf2, action: fire, facts: {stack: freighter, on_site: false, card: freighter, card_lost: true}}
  expect: {verdict: needs-facts, cites: ['18.7'], asks: side}
- id: hf2-fire-bernal-is-not-swapped-on-capture
  title: A Bernal is not swapped on capture
  move: {ruleset: hf2, action: fire, facts: {stack: bernal, stated_cube_swapped: true}}
  expect: {verdict: illegal, cites: ['18.4']}
- id: hf2-fire-rockets-combat-thrust-is-not-outposts
  title: A rocket's combat thrust is not an outpost's
  move: {ruleset: hf2, action: fire, facts: {stack: rocket, stated_net_thrust: 3}}
  expect: {verdict: undecidable, cites: ['17.0']}
- id: hf2-fire-no-bernal-fights-without-module
  title: No Bernal fights without the module
  move: {ruleset: hf2, action: fire, without: [bernal], facts: {stack: bernal, on_site: false}}
  expect: {verdict: illegal, cites: [14.2B]}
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
- id: hf2-war-declared-without-privilege
  title: War is declared by a privilege that has been shut down
  move: {ruleset: hf2, action: declare-combat, facts: {declares_war: true, player: red, bernal_at_home: false, ersatz_bernal: false}}
  expect: {verdict: illegal, cites: [19.3A, '14.7']}
- id: hf2-declare-combat-only-red-declares-war-from-anarchy
  title: Only Red declares War from Anarchy
  move: {ruleset: hf2, action: declare-combat, facts: {declares_war: true, start_of_turn: true, politics: anarchy, player: green}}
  expect: {verdict: illegal, cites: [14.2E]}
- id: hf2-declare-combat-no-footfall-without-endgame
  title: No Footfall without the endgame
  move: {ruleset: hf2, action: declare-combat, without: [endgame], facts: {footfall: true, politics: start}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-a-purple-gw-thruster-is-a-starships
  title: A purple GW thruster is a starship's
  move: {ruleset: hf2, action: fire, facts: {stack: rocket, card: gw-thruster, side: purple, thruster_as_raygun: true}}
  expect: {verdict: legal, cites: [21.2A]}
