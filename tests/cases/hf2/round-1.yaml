# Model-written disputes, set down from the rulebook before any sight of the rules.

- id: hf2-r1-01
  title: A card for hand sale only is not sold in LEO
  move:
    ruleset: hf2
    action: free-market
    facts: {player: orange, sold_from: leo, side: black, hand_sale_only: true}
  expect: {verdict: illegal, cites: ["14.4B"]}
- id: hf2-r1-02
  title: The owner of the buying Bernal takes one WT
  move:
    ruleset: hf2
    action: free-market
    facts: {player: green, sold_from: opponents-bernal, side: black, spectral_type: M, dirtsides: [C],
      buyer_promoted: true, track: 8}
  expect: {verdict: legal, cites: ["19.5C"], figures: {price: 7, owner_fee: 1}}
- id: hf2-r1-03
  title: A promoted Bernal with no dirtside buys nothing
  move:
    ruleset: hf2
    action: free-market
    facts: {player: purple, sold_from: own-bernal, side: black, spectral_type: S, dirtsides: [],
      buyer_promoted: true, bernal_promoted: true, bernal_at_home: true}
  expect: {verdict: illegal, cites: ["19.5C|14.4B"]}
- id: hf2-r1-04
  title: With nobody in power the claim-holder takes Luna back
  move:
    ruleset: hf2
    action: seize-lunar-factory
    facts: {player: orange, players: 5, claim: you, in_power: nobody, performer: crew}
  expect: {verdict: legal, cites: ["14.5D"]}
- id: hf2-r1-05
  title: An unemancipated robot stops no glitch
  move:
    ruleset: hf2
    action: event
    facts: {event: glitch, stack: rocket, company: [robot-colonist], masses: [3, 2], emancipator: nobody,
      stated_affected: false}
  expect: {verdict: illegal, cites: ["14.3B|18.2"]}
- id: hf2-r1-06
  title: The first card of the first player costs two
  move:
    ruleset: hf2
    action: idea-turn
    facts: {first_player: true, first_card: true, paid: 1, from_top: true}
  expect: {verdict: illegal, cites: ["15.0B"], figures: {cost: 2}}
- id: hf2-r1-07
  title: A recruit after a research is a second auction
  move:
    ruleset: hf2
    action: recruit
    facts: {player: white, already_auctioned: true, performer: colonist, colonist_specialties: [finance], wt: 5,
      hand_size: 2, stated_surcharge: 1}
  expect: {verdict: illegal, cites: ["16.0"]}
- id: hf2-r1-08
  title: A scientist in the promoted Orange Bernal takes income
  move:
    ruleset: hf2
    action: income
    facts: {player: orange, bernal_promoted: true, performer: colonist, colonist_specialties: [science],
      performer_at_bernal: true, wt: 3, stated_surcharge: 1}
  expect: {verdict: legal, cites: ["19.5A"]}
- id: hf2-r1-09
  title: An undefended Lab is used as a felony
  move:
    ruleset: hf2
    action: promote
    facts: {player: red, card: gw-thruster, lab.kind: factory, lab.science: tno-science, lab.owner: opponent,
      permission: false, human_present: true, opposing_human: false, felony_privilege: true, politics: war}
  expect: {verdict: legal, cites: ["16.2"]}
- id: hf2-r1-10
  title: A suffrage roll equal to the purple cards fails
  move:
    ruleset: hf2
    action: emancipate
    facts: {player: purple, in_power: you, robots_in_play: 1, emancipator: nobody, purple_cards: 3,
      roll: 3, stated_success: true}
  expect: {verdict: illegal, cites: ["16.3"]}
- id: hf2-r1-11
  title: Press Gangs take a colonist of any loyalty
  move:
    ruleset: hf2
    action: hostile-recruit
    facts: {player: red, politics: press-gangs, colonist_color: green, colocated: true, target_in_hand: false,
      colonists_in_play: 0}
  expect: {verdict: legal, cites: ["14.4"]}
- id: hf2-r1-12
  title: In war a human votes for its owner and a robot not at all
  move:
    ruleset: hf2
    action: election
    facts: {player: green, politics: war, bid: 3, opponent_bid: 6, emancipator: nobody, stated_winner: you,
      colonists: [{owner: you, loyal_to: opponent, votes: 2, robot: false, in_space: true}, {owner: you,
      votes: 2, robot: true, in_space: true}]}
  expect: {verdict: illegal, cites: ["16.6A"], figures: {votes: 5, opponent_votes: 6}}
- id: hf2-r1-13
  title: An MW and a GW thruster are no pair for Anti-Trust
  move:
    ruleset: hf2
    action: antitrust
    facts: {player: green, in_power: you, largest_set: 1}
  expect: {verdict: illegal, cites: ["16.7"]}
- id: hf2-r1-14
  title: A carried freighter may still land next door
  move:
    ruleset: hf2
    action: land
    facts: {craft: freighter, freighter_promoted: false, carried_as_cargo: true, adjacent: true,
      site: {size: 1}, cargo_mass: 0, already_moved: false}
  expect: {verdict: legal, cites: ["17.0|19.3"]}
- id: hf2-r1-15
  title: A GW rocket moves at dry mass twenty
  move:
    ruleset: hf2
    action: fly
    facts: {player: white, craft: rocket, thruster: gw, dry_mass: 20, net_thrust: 3, burns: 1}
  expect: {verdict: legal, cites: ["17.0"], says: A GW rocket moves with a dry mass of up to 20}
- id: hf2-r1-16
  title: Dirt in the tanks rules out a water thruster
  move:
    ruleset: hf2
    action: activate-thruster
    facts: {thruster: mw, last_fuel: dirt, bernal_promoted: true}
  expect: {verdict: illegal, cites: ["17.0D"]}
- id: hf2-r1-17
  title: Factory Loading Only never loads in LEO
  move:
    ruleset: hf2
    action: transfer-cargo
    facts: {to_stack: freighter, factory_loading_only: true, place: leo}
  expect: {verdict: illegal, cites: ["18.4A"]}
- id: hf2-r1-18
  title: Each Push Factory adds a burn
  move:
    ruleset: hf2
    action: fly
    facts: {player: green, craft: freighter, push_factories: 2, bernal_promoted: false, burns: 3}
  expect: {verdict: legal, cites: ["18.4"], figures: {speed: 3}}
- id: hf2-r1-19
  title: Ceres does not earn the HIIPER
  move:
    ruleset: hf2
    action: industrialize
    facts: {player: white, site.spectral_type: C, first_of_type: true, same_turn: true, site.push_site: false,
      freighter_drawn: hiiper}
  expect: {verdict: illegal, cites: ["18.2"]}
- id: hf2-r1-20
  title: A promoted Freighter Card stays in play
  move:
    ruleset: hf2
    action: decommission
    facts: {card: freighter, promoted: true, voluntary: true}
  expect: {verdict: illegal, cites: ["18.7|18.6|18.0"]}
- id: hf2-r1-21
  title: Radiation equal to the rad-hardness does no harm
  move:
    ruleset: hf2
    action: radiation-roll
    facts: {roll: 5, rad_hardness: 4, boosting: true, sunspot: red, stated_decommissioned: false}
  expect: {verdict: legal, cites: ["19.2A"], figures: {result: 4}}
- id: hf2-r1-22
  title: Another player's Push Factory carries solar power to Saturn
  move:
    ruleset: hf2
    action: promote
    facts: {player: white, card: bernal, has_dirtside: true, bernal_at_home: false, working_generator: true,
      solar_powered: true, zone: saturn, push_factory: true}
  expect: {verdict: legal, cites: ["19.5"]}
- id: hf2-r1-23
  title: The Ersatz-Bernal adds one to half the hydration
  move:
    ruleset: hf2
    action: boost
    facts: {player: red, card: colonist, colonists_in_play: 2, dirtside_drops: [3, 2], bernal_promoted: true,
      ersatz_bernal: true}
  expect: {verdict: legal, cites: ["20.4|19.3B"], figures: {colonist_limit: 3}}
- id: hf2-r1-24
  title: Two matching dirtsides give two tanks
  move:
    ruleset: hf2
    action: refuel
    facts: {player: green, method: factory, thruster: gw, thruster_type: D, place: bernal,
      bernal_promoted: true, dirtsides: [D, D, C], stated_fuel: 2, earlier_tanks: 0}
  expect: {verdict: legal, cites: ["21.2"], figures: {fuel: 2}}
- id: hf2-r1-25
  title: The Zubrin Drive takes no fuel at a C site
  move:
    ruleset: hf2
    action: refuel
    facts: {player: white, method: factory, thruster: zubrin, place: site, site.spectral_type: C, stated_fuel: 1}
  expect: {verdict: illegal, cites: ["21.2"]}
- id: hf2-r1-26
  title: One freighter Future for each player
  move:
    ruleset: hf2
    action: claim-future
    with: [endgame]
    facts: {player: white, future: spacefaring, promoted: true, operational: true, scored_same_kind: true,
      colonists_in_space: 5}
  expect: {verdict: illegal, cites: ["22.0A"]}
- id: hf2-r1-27
  title: Parenthood turns on the parent's age
  move:
    ruleset: hf2
    action: werner-operation
    with: [werners-star]
    facts: {operation: parenthood, card: colonist, in_bernal: true, roll: 3, stated_success: true}
  expect: {verdict: needs-facts, cites: ["22.4A"], asks: age}
- id: hf2-r1-28
  title: Recruit turns on the hand size
  move:
    ruleset: hf2
    action: recruit
    facts: {player: green, already_auctioned: false}
  expect: {verdict: needs-facts, cites: ["16.4"], asks: hand_size}
- id: hf2-r1-29
  title: A freighter's landing turns on the site's size
  move:
    ruleset: hf2
    action: land
    facts: {craft: freighter, freighter_promoted: false, site: {factory: nobody}, method: thrust}
  expect: {verdict: needs-facts, cites: ["18.4|17.1|17.0A"], asks: site.size}
- id: hf2-r1-30
  title: The price of a hand card is on the missing end page
  move:
    ruleset: hf2
    action: free-market
    facts: {player: purple, sold_from: hand, card: radiator, politics: capitalism, chart_price: null,
      stated_price: 5}
  expect: {verdict: undecidable, cites: ["14.4A"]}
- id: hf2-r1-31
  title: In the Orange polity a human works past four stress
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: 3d-print, politics: orange, passenger: colonist, icons: [engineer], stress: 5,
      card: generator, side: black}
  expect: {verdict: legal, cites: ["24.2A"], says: "An engineer may print a black"}
- id: hf2-r1-32
  title: No brake works in the Goddard class
  move:
    ruleset: hf2
    action: brake
    with: [interstellar]
    facts: {brake: mag-sail, mass_class: goddard, speed: 3, speed_steps: 2, icons: [pilot], stress: 0,
      has_brake_icon: true}
  expect: {verdict: illegal, cites: ["24.3D"]}
- id: hf2-r1-33
  title: A promoted Bernal takes one off the breakthrough roll
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: breakthrough, icons: [scientist], stress: 0, age: 3, roll: 3, bernal_promoted: true,
      stated_success: true}
  expect: {verdict: legal, cites: ["24.3B"]}
- id: hf2-r1-34
  title: Thirteen spaces is too far for a wisp
  move:
    ruleset: hf2
    action: launch-wisp
    with: [interstellar]
    facts: {target: sol, spaces: 13, passenger: robonaut, icons: [wisp], stress: 0}
  expect: {verdict: illegal, cites: ["24.3F"]}
- id: hf2-r1-35
  title: The Red polity gives each waking human a badge
  move:
    ruleset: hf2
    action: gray-goo
    with: [interstellar]
    facts: {politics: red, goo_roll: 5, stack_badges: 1, humans: 2, stated_demotions: 2}
  expect: {verdict: legal, cites: ["24.5", "24.5A"], figures: {demotions: 2}}
- id: hf2-r1-36
  title: The Beam-Rider cannot thrust to slow down
  move:
    ruleset: hf2
    action: move-starship
    with: [interstellar]
    facts: {beam_rider: true, base_thrust: 1, fuel_consumption: 0, impulses: 1, slowing: true,
      engine_stressed: false, all_in_vats: false}
  expect: {verdict: illegal, cites: ["24.6A"]}
- id: hf2-r1-37
  title: The book both doubles the claims on a living planet and does not
  move:
    ruleset: hf2
    action: score-voyage
    with: [interstellar]
    facts: {ending: living, claim_disks: 2, human_mass: 5, robot_mass: 2, robots_emancipated: false,
      stated_vp: 14}
  expect: {verdict: undecidable, cites: ["24.8F"]}
- id: hf2-r1-38
  title: A mutiny roll turns on the stress
  move:
    ruleset: hf2
    action: mutiny
    with: [interstellar]
    facts: {politics: green, colonist_color: red, badges: 0, rolls: [2], stated_mutiny: false}
  expect: {verdict: needs-facts, cites: ["24.4"], asks: stress}
- id: hf2-r1-39
  title: The rule rounds the relief of the vats up, whatever the advice says
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: vats, passenger: colonist, stress: 2, stated_stress_left: 1}
  expect: {verdict: legal, cites: ["24.3H", "24.10"], says: "The stress left: 1, as stated"}
- id: hf2-r1-40
  title: The rule gives 35 WT, whatever the advice says
  move:
    ruleset: hf2
    action: launch-starship
    with: [interstellar]
    facts: {start: starship-quick-start, bernal_aboard: false, stated_starting_wt: 35}
  expect: {verdict: legal, cites: ["24.1A", "24.10"]}
