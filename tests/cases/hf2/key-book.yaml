- id: hf2-001
  title: Equal mass may be swapped
  move: {ruleset: hf2, action: digital-swap, facts: {freighter_type: S, spent_types: [S], product.spectral_type: S, spent: [robonaut], card: refinery, mass_paid: 2, product.mass: 2}}
  expect: {verdict: legal, cites: ['16.1'], figures: {mass_paid: 2, product_mass: 2}, says: "The new card masses no more"}
  figure_names: {mass_out: mass_paid, mass_in: product_mass}
- id: hf2-002
  title: A heavier card may not
  move: {ruleset: hf2, action: digital-swap, facts: {freighter_type: S, spent_types: [S], product.spectral_type: S, spent: [robonaut], card: refinery, mass_paid: 2, product.mass: 3}}
  expect: {verdict: illegal, cites: ['16.1']}
  figure_names: {mass_out: mass_paid, mass_in: product_mass}
- id: hf2-003
  title: A robot freed by another is not swapped
  move: {ruleset: hf2, action: digital-swap, facts: {freighter_type: D, spent_types: [D], product.spectral_type: D, spent: [robot-colonist], card: generator, mass_paid: 2, product.mass: 1, emancipator: opponent}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-005
  title: A Bernal with a science dirtside is a Lab
  move: {ruleset: hf2, action: promote, facts: {player: white, card: gw-thruster, lab.kind: bernal, lab.promoted: true, lab.science: science}}
  expect: {verdict: legal, cites: [14.5B, '16.2']}
- id: hf2-006
  title: A guarded Lab turns on consent
  move: {ruleset: hf2, action: promote, facts: {player: purple, card: colonist, lab.kind: factory, lab.science: tno-science, lab.owner: opponent, opposing_human: true}}
  expect: {verdict: needs-facts, cites: ['16.2'], asks: permission}
- id: hf2-007
  title: A Push Factory powers a Bernal at Jupiter
  move: {ruleset: hf2, action: promote, facts: {player: white, card: bernal, bernal_at_home: false, has_dirtside: true, working_generator: true, solar_powered: true, zone: jupiter, push_factory: true}}
  expect: {verdict: legal, cites: ['19.5', 14.5C]}
- id: hf2-009
  title: A 3 is not below three purple cards
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, purple_cards: 3, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: ['16.3'], figures: {roll: 3, purple_cards: 3}}
- id: hf2-012
  title: A loyal colonist within the limit
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, performer: colonist, colonist_specialties: [finance], colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 4, wt: 3, stated_surcharge: 1}}
  expect: {verdict: legal, cites: ['16.5']}
  figure_names: {cost: surcharge}
- id: hf2-013
  title: No hostile recruit in War
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, performer: colonist, colonist_specialties: [finance], colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 4, wt: 3, stated_surcharge: 1, politics: war}}
  expect: {verdict: illegal, cites: ['16.5']}
- id: hf2-015
  title: A tied bid is lost
  move: {ruleset: hf2, action: election, facts: {in_power: nobody, bid: 1, opponent_bid: 0, colonists: [{owner: you, loyal_to: opponent, votes: 1}], bids_returned: true}}
  expect: {verdict: illegal, cites: [16.6A]}
  figure_names: {orange_votes: votes, red_votes: opponent_votes}
- id: hf2-016
  title: War votes go to the owner
  move: {ruleset: hf2, action: election, facts: {emancipator: nobody, politics: war, bid: 1, opponent_bid: 2, colonists: [{owner: you, loyal_to: opponent, votes: 2}, {owner: opponent, robot: true, votes: 1}], stated_winner: you, spaces_moved: 1}}
  expect: {verdict: legal, cites: [16.6A]}
  figure_names: {green_votes: votes, white_votes: opponent_votes}
- id: hf2-017
  title: Activism turns on the sector
  move: {ruleset: hf2, action: activism, facts: {player: purple, wt: 6}}
  expect: {verdict: needs-facts, cites: ['16.6'], asks: sunspot}
- id: hf2-019
  title: A D freighter sells at a C Bernal
  move: {ruleset: hf2, action: free-market, facts: {sold_from: opponents-bernal, card: freighter, spectral_type: D, stated_owner_fee: 1, dirtsides: [C, C], track: 10, stated_price: 9}}
  expect: {verdict: legal, cites: [19.5C]}
  figure_names: {seller_wt: price, owner_wt: owner_fee}
- id: hf2-020
  title: Not at one with a D dirtside
  move: {ruleset: hf2, action: free-market, facts: {sold_from: opponents-bernal, card: freighter, spectral_type: D, stated_owner_fee: 1, dirtsides: [C, D], track: 8, stated_price: 7}}
  expect: {verdict: illegal, cites: [19.5C]}
- id: hf2-022
  title: A colonist just boosted cannot work
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [engineering], arrived_this_turn: true, wt: 4, stated_surcharge: 1}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-023
  title: A financier researches in NASA's Bernal
  move: {ruleset: hf2, action: research, facts: {player: white, performer: colonist, colonist_specialties: [finance], performer_at_bernal: true, bernal_promoted: true, wt: 5, hand_size: 1, stated_surcharge: 1}}
  expect: {verdict: legal, cites: [19.5A]}
  figure_names: {cost: surcharge}
- id: hf2-027
  title: No assist lands a Bernal on size 2
  move: {ruleset: hf2, action: land, facts: {craft: bernal, method: factory-assist, site: {size: 2, factory: you}}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-032
  title: A GW thruster does not run on water
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, thruster_type: M, last_fuel: water}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-034
  title: Only matching dirtsides give isotope
  move: {ruleset: hf2, action: refuel, facts: {method: factory, thruster: gw, thruster_type: S, place: bernal, bernal_promoted: true, dirtsides: [S, S, C], stated_fuel: 3}}
  expect: {verdict: illegal, cites: ['21.2']}
  figure_names: {max_tanks: fuel}
- id: hf2-035
  title: The Zubrin turns on the site's type
  move: {ruleset: hf2, action: refuel, facts: {method: factory, thruster: zubrin, site.hydration: 3, stated_fuel: 1}}
  expect: {verdict: needs-facts, cites: ['21.2'], asks: site.spectral_type}
- id: hf2-036
  title: Seven drops allow a third human
  move: {ruleset: hf2, action: boost, facts: {card: colonist, destination: leo, colonists_in_play: 2, bernal_promoted: true, bernal_at_home: false, dirtside_hydration: 7}}
  expect: {verdict: legal, cites: ['20.4']}
  figure_names: {limit: colonist_limit}
- id: hf2-039
  title: Without Bernals the limit is one
  move: {ruleset: hf2, action: boost, without: [bernal], facts: {card: colonist, destination: leo, colonists_in_play: 1}}
  expect: {verdict: illegal, cites: ['20.4']}
  figure_names: {limit: colonist_limit}
- id: hf2-040
  title: A boost counts as thrust 3
  move: {ruleset: hf2, action: radiation-roll, facts: {roll: 6, sunspot: red, rad_hardness: 4, stated_net_thrust: 3, stated_decommissioned: true}}
  expect: {verdict: legal, cites: [19.2A]}
  figure_names: {radiation: result}
- id: hf2-041
  title: A legacy freighter comes free
  move: {ruleset: hf2, action: et-produce, without: [freighter], facts: {card: refinery, spectral_type: M, site.spectral_type: M, free_freighter: true, big_cube: true}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-042
  title: Two triangles cycle two decks
  move: {ruleset: hf2, action: inspiration, facts: {craft: rocket, triangle_burns: 2, cards: 2, paid: 0}}
  expect: {verdict: legal, cites: [17.0B], figures: {decks: 2}}
- id: hf2-043
  title: Phobos and Deimos are dirtsides
  move: {ruleset: hf2, action: count-dirtsides, facts: {sites: [{factory: you}, {factory: you}, {factory: you, between: [aerobrake]}], stated_dirtside_count: 2}}
  expect: {verdict: legal, cites: [14.5A]}
  figure_names: {dirtsides: dirtside_count}
- id: hf2-045
  title: An unfree robot stops no glitch
  move: {ruleset: hf2, action: event, facts: {emancipator: nobody, event: glitch, stack: rocket, company: [robot-colonist], masses: [4, 2, 1], stated_affected: false}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-047
  title: The surviving cube becomes the big one
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, big_cube_lost: true, small_cubes: 1, factory_moved: false, takes_an_operation: false}}
  expect: {verdict: legal, cites: [18.7A]}
- id: hf2-048
  title: White may not give up a human
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: false, felony_privilege: false}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-050
  title: A raygun's result is in the base game
  move: {ruleset: hf2, action: fire, facts: {stack: mobile-factory, on_site: false, result_disputed: true}}
  expect: {verdict: undecidable, cites: ['17.0']}
- id: hf2-052
  title: No fee avoids the roll
  move: {ruleset: hf2, action: epic-hazard, facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-054
  title: Seven decatanks reach the 6 column
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_tanks: 2, fuel_wt: 12, stated_fuel_column: 6}}
  expect: {verdict: legal, cites: [24.1E], says: "The fuel figure's column: 6, as stated"}
  figure_names: {total_decatanks: decatanks, column: fuel_column}
- id: hf2-056
  title: Braking turns on the mass class
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: mag-sail, speed: 4, speed_steps: 4, icons: [pilot]}}
  expect: {verdict: needs-facts, cites: [24.3D], asks: mass_class}
- id: hf2-057
  title: A promoted Bernal lowers the roll
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: breakthrough, icons: [scientist], bernal_promoted: true, age: 3, roll: 3, stated_success: true}}
  expect: {verdict: legal, cites: [24.3B], figures: {modified_roll: 2}}
- id: hf2-058
  title: White's bonus is not enough
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {politics: white, colonist_color: red, badges: 0, stress: 3, rolls: [1], stated_mutiny: false}}
  expect: {verdict: illegal, cites: ['24.4'], figures: {modified_roll: 2, stress: 3}}
- id: hf2-060
  title: A star's table is on the map
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {dead_stop: true, space: star, icons: [scientist], roll: 5, stated_success: true}}
  expect: {verdict: undecidable, cites: [24.8B]}
