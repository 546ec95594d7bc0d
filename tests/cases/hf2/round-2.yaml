# Model-written disputes, drawn from the book without sight of the rules.
- id: hf2-r2-01
  title: A financier cannot perform Suffrage
  move:
    ruleset: hf2
    action: emancipate
    facts: {player: purple, in_power: you, emancipator: nobody, robots_in_play: 1, purple_cards: 4, roll: 2, performer: colonist, colonist_specialties: [finance], wt: 3, stated_surcharge: 1}
  expect: {verdict: illegal, cites: [16.0A|20.3A]}
- id: hf2-r2-02
  title: NASA Science gives no second auction
  move:
    ruleset: hf2
    action: research
    facts: {player: white, bernal_promoted: true, bernal_at_home: false, performer: colonist, colonist_specialties: [engineering], performer_at_bernal: true, wt: 2, already_auctioned: true, stated_surcharge: 1}
  expect: {verdict: illegal, cites: [16.0|19.5A]}
- id: hf2-r2-03
  title: The Shimizu Marketplace outlasts a move and Anarchy
  move:
    ruleset: hf2
    action: income
    facts: {player: orange, bernal_promoted: true, bernal_at_home: false, ersatz_bernal: false, politics: anarchy, performer: colonist, colonist_specialties: [science], performer_at_bernal: true, wt: 1, stated_surcharge: 1}
  expect: {verdict: legal, cites: [19.5A]}
- id: hf2-r2-04
  title: Press Gangs do not lift the colonist limit
  move:
    ruleset: hf2
    action: hostile-recruit
    facts: {player: red, politics: press-gangs, colonist_color: white, colocated: true, colonists_in_play: 1, bernal_promoted: true, dirtside_drops: [2, 1], ersatz_bernal: false, performer: crew}
  expect: {verdict: illegal, cites: [16.5|20.4], figures: {colonist_limit: 1}}
- id: hf2-r2-05
  title: Diplomatic Immunity stops Press Gangs
  move:
    ruleset: hf2
    action: hostile-recruit
    facts: {player: red, politics: press-gangs, colonist_color: green, colocated: true, colonists_in_play: 0, opponent_political_bernal: true, performer: crew}
  expect: {verdict: illegal, cites: [19.5A]}
- id: hf2-r2-06
  title: Without Bernals one human colonist is the limit
  move:
    ruleset: hf2
    action: boost
    without: [bernal]
    facts: {player: white, card: colonist, destination: leo, colonists_in_play: 1, wt: 8, performer: crew}
  expect: {verdict: illegal, cites: [20.4|20.2], figures: {colonist_limit: 1}}
- id: hf2-r2-07
  title: Green builds the HIIPER at his Bernal
  move:
    ruleset: hf2
    action: et-produce
    facts: {player: green, card: freighter, beam_rider: true, plant: bernal, bernal_promoted: true, bernal_at_home: true, has_dirtside: false, freighter_in_play: false}
  expect: {verdict: legal, cites: [18.3B]}
- id: hf2-r2-08
  title: Two Push Factories give three burns
  move:
    ruleset: hf2
    action: fly
    facts: {player: green, craft: freighter, freighter_promoted: false, bernal_promoted: true, bernal_at_home: true, push_factories: 2, load_limit: 4, cargo_mass: 4, burns: 3}
  expect: {verdict: legal, cites: ['18.4'], figures: {speed: 3}}
- id: hf2-r2-09
  title: Red's free pivot adds to a cruiser bonus in War
  move:
    ruleset: hf2
    action: fly
    facts: {player: red, craft: freighter, bernal_promoted: true, cruiser_bonus: 2, load_limit: 3, cargo_mass: 1, push_factories: 0, politics: war, free_pivots_taken: 3, burns: 1}
  expect: {verdict: legal, cites: [19.5A, 18.4B|18.4]}
- id: hf2-r2-10
  title: A mobile factory assists itself onto a claim
  move:
    ruleset: hf2
    action: land
    facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 4, claim: you, factory: nobody}, method: factory-assist}
  expect: {verdict: legal, cites: [18.6A|17.1]}
- id: hf2-r2-11
  title: Factory-assist does not land a Bernal on size 2
  move:
    ruleset: hf2
    action: land
    facts: {craft: bernal, bernal_promoted: true, thruster: bernal, net_thrust: 2, site: {size: 2, factory: you}, method: factory-assist, paid: 4}
  expect: {verdict: illegal, cites: [19.5B|17.0A]}
- id: hf2-r2-12
  title: A TW rocket lands on a comet out of season
  move:
    ruleset: hf2
    action: land
    facts: {craft: rocket, thruster: tw, net_thrust: 7, site: {size: 1, off_season: true}}
  expect: {verdict: legal, cites: [21.2A]}
- id: hf2-r2-13
  title: Only matching dirtsides give isotope
  move:
    ruleset: hf2
    action: refuel
    facts: {player: red, thruster: gw, thruster_type: D, method: factory, place: bernal, bernal_promoted: true, dirtsides: [D, D, C], stated_fuel: 3}
  expect: {verdict: illegal, cites: ['21.2'], figures: {fuel: 2}}
- id: hf2-r2-14
  title: Without GW thrusters the Zubrin takes water
  move:
    ruleset: hf2
    action: refuel
    without: [gw-thruster]
    facts: {player: orange, thruster: zubrin, method: factory, place: site, site.spectral_type: C}
  expect: {verdict: legal, cites: [14.2B]}
- id: hf2-r2-15
  title: The Powersat does not help a GW landing
  move:
    ruleset: hf2
    action: land
    facts: {craft: rocket, thruster: gw, base_thrust: 6, afterburn_gain: 5, mass_modifier: -1, powersat_thrust: 1, site: {size: 10, factory: nobody, aerobrake_path: false}, method: thrust}
  expect: {verdict: illegal, cites: [14.7|17.0A|21.3], figures: {net_thrust: 10}}
- id: hf2-r2-16
  title: A TW thruster is the one GW card allowed
  move:
    ruleset: hf2
    action: et-produce
    facts: {player: white, card: gw-thruster, spectral_type: V, site.spectral_type: V, gw_thruster_in_play: true, stack_there: true}
  expect: {verdict: illegal, cites: [21.1|21.4]}
- id: hf2-r2-17
  title: An emancipated robot guards a Lab
  move:
    ruleset: hf2
    action: promote
    facts: {player: red, card: freighter, lab.kind: factory, lab.science: tno-science, lab.owner: opponent, permission: false, opposing_human: true, human_present: true, politics: anarchy}
  expect: {verdict: illegal, cites: ['16.2', 16.3|20.2|16.2]}
- id: hf2-r2-18
  title: A Bernal with a science dirtside promotes a thruster
  move:
    ruleset: hf2
    action: promote
    facts: {player: purple, card: gw-thruster, lab.kind: bernal, lab.science: science, lab.promoted: true, has_dirtside: true}
  expect: {verdict: legal, cites: [14.5B|16.2|21.4]}
- id: hf2-r2-19
  title: Orange cannot promote with a generator alone
  move:
    ruleset: hf2
    action: promote
    facts: {player: orange, card: bernal, bernal_at_home: true, working_generator: true, working_reactor: false}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-r2-20
  title: Anti-Nuke passes over the Beam-Rider
  move:
    ruleset: hf2
    action: use-support
    facts: {supplier: beam-rider, provides: [electric-generator], politics: anti-nuke}
  expect: {verdict: legal, cites: ['18.5'], says: "An on-board reactor or generator serves"}
- id: hf2-r2-21
  title: What Anti-Nuke does to a colonist's reactor is in the base game
  move:
    ruleset: hf2
    action: use-support
    without: [freighter]
    facts: {supplier: colonist, provides: [neutronic-reactor], politics: anti-nuke}
  expect: {verdict: undecidable, cites: [18.5|20.3F]}
- id: hf2-r2-22
  title: Scrapping an emancipated robot is a felony
  move:
    ruleset: hf2
    action: decommission
    facts: {card: robot-colonist, emancipator: opponent, voluntary: true, in_leo: false, founds_colony: false, felony_privilege: false}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-r2-23
  title: The big cube cannot replace a cube that has moved
  move:
    ruleset: hf2
    action: big-cube-swap
    facts: {freighter_promoted: true, big_cube_lost: true, small_cubes: 2, factory_moved: true}
  expect: {verdict: illegal, cites: [18.7A]}
- id: hf2-r2-24
  title: Rad-hardness equal to the level survives the belts
  move:
    ruleset: hf2
    action: radiation-roll
    facts: {boosting: true, sunspot: red, roll: 5, rad_hardness: 4, stated_decommissioned: false}
  expect: {verdict: legal, cites: [19.2A], figures: {result: 4}}
- id: hf2-r2-25
  title: The Emancipator's own robots complete the cult
  move:
    ruleset: hf2
    action: claim-future
    facts: {future: supreme-cult-leader, player: purple, promoted: true, operational: true, scored_same_kind: false, human_votes: 4, robot_votes: 2, emancipator: you}
  expect: {verdict: legal, cites: [20.5A], figures: {votes: 6}}
- id: hf2-r2-26
  title: An epic hazard cannot be bought off
  move:
    ruleset: hf2
    action: claim-future
    facts: {future: antimatter-creation, player: red, promoted: true, operational: true, scene: tno-lab, colonist_specialties: [engineering], colonist_promoted: true, pays_to_skip: true}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-r2-27
  title: A busted star helps to end the game
  move:
    ruleset: hf2
    action: end-game
    facts: {players: 4, futures: 3, event_since: true, ends_now: true}
  expect: {verdict: legal, cites: ['22.1'], says: "The game ends at the first"}
- id: hf2-r2-28
  title: A sale at a Bernal turns on its dirtside's type
  move:
    ruleset: hf2
    action: free-market
    facts: {player: green, card: refinery, side: black, sold_from: opponents-bernal, buyer_promoted: true, spectral_type: V, track: 8}
  expect: {verdict: needs-facts, cites: [19.5C]}
- id: hf2-r2-29
  title: Orange's large hand turns on where his Bernal is
  move:
    ruleset: hf2
    action: recruit
    facts: {player: orange, hand_size: 5, crew_in_hand: false, ersatz_bernal: false, bernal_at_home: null, already_auctioned: false}
  expect: {verdict: needs-facts, cites: [16.4|19.3A]}
- id: hf2-r2-30
  title: In Werner's Star radiation ages a human
  move:
    ruleset: hf2
    action: age-colonist
    with: [werners-star]
    facts: {cause: failed-radiation-roll, age: 2, roll: 3, stated_age: 3, stated_survives: true}
  expect: {verdict: legal, cites: [22.4A]}
- id: hf2-r2-31
  title: Seven decatanks do not reach the 8 column
  move:
    ruleset: hf2
    action: launch-starship
    with: [interstellar]
    facts: {start: starship-from-colonization, cards_mass: 25, fuel_tanks: 2, fuel_wt: 12, stated_fuel_column: 8}
  expect: {verdict: illegal, cites: [24.1E], figures: {decatanks: 7}}
- id: hf2-r2-32
  title: The Red polity's badges go to waking humans
  move:
    ruleset: hf2
    action: gray-goo
    with: [interstellar]
    facts: {politics: red, humans: 2, stack_badges: 1, goo_roll: 5, stated_demotions: 2}
  expect: {verdict: legal, cites: ['24.5', 24.5A], figures: {demotions: 2}}
- id: hf2-r2-33
  title: A promoted Bernal tips a breakthrough
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: breakthrough, icons: [scientist], age: 3, stress: 1, bernal_promoted: true, roll: 3, stated_success: true}
  expect: {verdict: legal, cites: [24.3B], says: "Is there a breakthrough: yes, as stated"}
- id: hf2-r2-34
  title: An emancipated robot cannot be printed
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: 3d-print, icons: [engineer], stress: 0, card: robot-colonist, robots_emancipated: true}
  expect: {verdict: illegal, cites: [24.3A]}
- id: hf2-r2-35
  title: The White polity averts a mutiny
  move:
    ruleset: hf2
    action: mutiny
    with: [interstellar]
    facts: {politics: white, colonist_color: green, badges: 0, stress: 3, rolls: [2], stated_mutiny: false}
  expect: {verdict: legal, cites: ['24.4']}
- id: hf2-r2-36
  title: A fuel planet has no S fuel
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: refuel, icons: [explorer], stress: 0, dead_stop: true, planets: [fuel], thruster_type: S, isru: 2, stated_decatanks: 3}
  expect: {verdict: illegal, cites: [24.3E|24.8B]}
- id: hf2-r2-37
  title: The speeds at which surfing works are on the map
  move:
    ruleset: hf2
    action: brake
    with: [interstellar]
    facts: {brake: surfer, mass_class: lighter, near_cloud: true, icons: [pilot], speed: 1, speed_steps: 1, used_this_turn: false, listed_at_speed: null}
  expect: {verdict: undecidable, cites: [24.3D]}
- id: hf2-r2-38
  title: Parenthood turns on the Bernal's side
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: parenthood, age: 2, stress: 0, roll: 5, bernal_promoted: null, stated_success: true}
  expect: {verdict: needs-facts, cites: [24.3H]}
- id: hf2-r2-39
  title: A bail-out's re-roll turns on badges
  move:
    ruleset: hf2
    action: bail-out
    with: [interstellar]
    facts: {plight: stopped-at-a-world, age: 3, rolls: [4], politics: purple, stated_rerolls: 1}
  expect: {verdict: needs-facts, cites: [24.8D]}
- id: hf2-r2-40
  title: The Vats operation removes two of three disks, whatever the advice says
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: vats, stress: 2, stated_stress_removed: 2}
  expect: {verdict: legal, cites: [24.3H, '24.10'], says: "The stress removed: 2, as stated"}
