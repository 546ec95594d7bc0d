# Model-written cases, encoding entries of the key.
- id: hf3-001
  title: Three science and one finance operation
  move: {ruleset: hf3, action: take-turn, facts: {colonists: 4, wt: 7, paid: 7, steps: [income, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: finance}]}}
  expect: {verdict: legal, cites: [I1.5], figures: {cost: 7}}
- id: hf3-002
  title: Recruit after Research
  move: {ruleset: hf3, action: recruit, facts: {player: white, politics: capitalism, already_auctioned: true, hand_size: 1, wt: 6, performer: colonist, colonist_specialties: [finance], stated_surcharge: 1}}
  expect: {verdict: illegal, cites: ["I3.1|I1.1"]}
- id: hf3-120
  title: Recruit without Colonists
  move: {ruleset: hf3, action: recruit, without: [colonist], facts: {player: white, hand_size: 1, crew_specialties: [finance], politics: capitalism}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-003
  title: A Colonist of unknown specialty boosts
  move: {ruleset: hf3, action: boost, facts: {player: red, performer: colonist, wt: 9, cards: [{kind: thruster, mass: 3}], paid: 4, politics: capitalism}}
  expect: {verdict: needs-facts, cites: [I1.3]}
- id: hf3-012
  title: An Ersatz-Bernal with a refinery
  move: {ruleset: hf3, action: boost, facts: {player: purple, politics: capitalism, bernal_at_home: false, boosts_ersatz: true, wt: 13, cards: [{kind: refinery, mass: 3}], destination: ersatz-bernal, paid: 13, crew_specialties: [engineering]}}
  expect: {verdict: legal, cites: [I7.3], figures: {cost: 13}}
- id: hf3-013
  title: An on-board support under Anti-Nuke
  move: {ruleset: hf3, action: boost, facts: {player: white, politics: anti-nuke, wt: 8, cards: [{kind: colonist, mass: 4, on_board_support: true}], paid: 4}}
  expect: {verdict: illegal, cites: ["I7.8|I6.6"]}
- id: hf3-014
  title: A third Colonist on hydration 5
  move: {ruleset: hf3, action: boost, facts: {player: green, politics: capitalism, bernal_promoted: true, dirtside_hydration: 5, colonists_in_play: 2, wt: 6, cards: [{kind: colonist, mass: 2}], paid: 2}}
  expect: {verdict: illegal, cites: [I7.7], figures: {colonist_limit: 2}}
- id: hf3-112
  title: The Basic Game mass
  move: {ruleset: hf3, action: boost, without: [support], facts: {player: white, politics: capitalism, wt: 4, paid: 4, cards: [{kind: robonaut, mass: 2, basic_mass: 4}]}}
  expect: {verdict: legal, cites: [R1], figures: {cost: 4}}
- id: hf3-006
  title: Three factories under Capitalism
  move: {ruleset: hf3, action: income, facts: {player: white, politics: capitalism, factories: 3, stated_income: 3}}
  expect: {verdict: legal, cites: [I2.1], figures: {income: 3}}
- id: hf3-008
  title: A bid with four cards
  move: {ruleset: hf3, action: bid, facts: {player: green, wt: 5, hand_size: 4, highest_bid: 1, bid: 2}}
  expect: {verdict: illegal, cites: [I3.2], figures: {counted_hand: 4}}
- id: hf3-011
  title: Skunkworks and five cards
  move: {ruleset: hf3, action: bid, facts: {player: orange, politics: capitalism, skunkworks: true, bernal_at_home: true, hand_size: 5, wt: 6, highest_bid: 0, bid: 1}}
  expect: {verdict: undecidable, cites: [Q2.2.2]}
- id: hf3-010
  title: The Political Bernal under Paleoconservatism
  move: {ruleset: hf3, action: research, facts: {player: purple, politics: paleoconservatism, lab: none, bernal_promoted: true, hand_size: 2, crew_specialties: [science], deck: thruster}}
  expect: {verdict: legal, cites: [Q2.9.4, I3.7]}
- id: hf3-022
  title: Dirt with no ISRU card
  move: {ruleset: hf3, action: refuel, facts: {method: isru, grade: dirt, player: red, wet_mass: 6, site: {hydration: 0, factory: nobody}, isru_card: none, dirt_thruster: true, performer: crew-in-hand, crew_specialties: [engineering], stated_fuel: 10}}
  expect: {verdict: legal, cites: [I8.2.2], figures: {fuel: 10}}
- id: hf3-023
  title: A hijacked refuel in Anarchy
  move: {ruleset: hf3, action: refuel, facts: {method: factory, politics: anarchy, player: red, wet_mass: 7, site: {factory: opponent}, human_present: true, opposing_human: false, permission: false, crew_specialties: [engineering], stated_fuel: 8, stored_as: fuel-strip}}
  expect: {verdict: legal, cites: [I8.1.3, "B6|B19.2"], figures: {fuel: 8}}
- id: hf3-025
  title: Scooping on arrival
  move: {ruleset: hf3, action: refuel, facts: {method: scoop, player: green, moves_this_turn: true, stated_fuel: 8}}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-026
  title: A roll equal to the size
  move: {ruleset: hf3, action: prospect, facts: {player: orange, isru: 2, tool: missile, crew_specialties: [science], site: {size: 3, hydration: 2, roll: 3, stated_success: true}}}
  expect: {verdict: legal, cites: [I9], figures: {success_in_6: 3}}
- id: hf3-029
  title: A raygun at Titan
  move: {ruleset: hf3, action: prospect, facts: {player: white, isru: 1, tool: raygun, site: {hydration: 4, between: lander-burn, atmospheric: true}}}
  expect: {verdict: illegal, cites: ["I9.3|Q1.1"]}
- id: hf3-031
  title: A buggy on the roads of Mars
  move: {ruleset: hf3, action: prospect, facts: {player: red, isru: 2, tool: buggy, crew_specialties: [science], site: {size: 10, hydration: 3, atmospheric: true, stated_success: true}, more_sites: [{size: 10, hydration: 3, between: buggy-road, stated_success: true}, {size: 10, hydration: 3, between: buggy-road, stated_success: true}]}}
  expect: {verdict: legal, cites: [I9.4], figures: {claims: 3}}
- id: hf3-033
  title: The generator is kept
  move: {ruleset: hf3, action: industrialize, facts: {player: green, claim: you, missing_support: cooling, shared_support: true, keeps_supports: true}}
  expect: {verdict: illegal, cites: [I10]}
- id: hf3-034
  title: Whose claim is it
  move: {ruleset: hf3, action: industrialize, facts: {player: white, crew_specialties: [engineering]}}
  expect: {verdict: needs-facts, cites: [I10], asks: claim}
- id: hf3-035
  title: Delivered to a Bernal in a radiation belt
  move: {ruleset: hf3, action: et-produce, facts: {player: orange, spectral_type: S, site: {spectral_type: S}, at_bernal: true, between: nothing, crew_specialties: [engineering], factory: you}}
  expect: {verdict: legal, cites: [I11.4]}
- id: hf3-038
  title: A turned radiator pays its part
  move: {ruleset: hf3, action: digital-swap, facts: {player: green, freighter_type: S, product: {kind: robonaut, mass: 3, spectral_type: S}, spent: [{kind: radiator, mass: 3, light_mass: 1, spectral_type: S}, {kind: generator, mass: 1, spectral_type: S}], crew_specialties: [engineering]}}
  expect: {verdict: legal, cites: ["I12.2|I12", "I12.4|C3.7|K5.6.1.1"], figures: {mass_paid: 3}}
- id: hf3-040
  title: On the science site and not at the Bernal
  move: {ruleset: hf3, action: promote, facts: {player: white, card: freighter, lab: {kind: factory, science: science}, bernal_promoted: true}}
  expect: {verdict: illegal, cites: ["I13.1.1|O2|Q1.6"]}
- id: hf3-041
  title: A solar Bernal at Jupiter
  move: {ruleset: hf3, action: promote, facts: {player: red, card: bernal, bernal_at_home: false, has_dirtside: true, solar_powered: true, zone: jupiter, push_factory: none}}
  expect: {verdict: illegal, cites: [I13.2.2]}
- id: hf3-042
  title: A solar Bernal at Jupiter with a push factory
  move: {ruleset: hf3, action: promote, facts: {player: red, card: bernal, bernal_at_home: false, has_dirtside: true, solar_powered: true, zone: jupiter, push_factory: own}}
  expect: {verdict: legal, cites: [I13.2.2.1]}
- id: hf3-086
  title: From the Emancipator
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, politics: capitalism, emancipator: victim, colonist_color: green, cards_in_stack: 2, colonists_in_play: 0, crew_specialties: [finance]}}
  expect: {verdict: legal, cites: ["I5.4|I14.3"]}
- id: hf3-087
  title: From the Emancipator in War
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, politics: war, emancipator: victim, colonist_color: green, cards_in_stack: 2, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.3]}
- id: hf3-088
  title: Orange breaks a tie
  move: {ruleset: hf3, action: election, facts: {occasion: operation, sunspot: blue, politics: capitalism, bids: [{player: green, bid: 3}, {player: white, bid: 5}, {player: orange, bid: 0}], colonists: [{color: green, owner: white, votes: 2}], tie_broken_by: orange, stated_winner: green, spaces_moved: 1}}
  expect: {verdict: legal, cites: [I15.3, I15.4], figures: {green_total: 5, white_total: 5}}
- id: hf3-089
  title: Three unknown patents
  move: {ruleset: hf3, action: antitrust, facts: {player: green, in_power: you, hand_size: 5, crew_specialties: [finance]}}
  expect: {verdict: needs-facts, cites: [I16.1], asks: largest_set}
- id: hf3-090
  title: A roll equal to the purple cards
  move: {ruleset: hf3, action: emancipate, facts: {player: white, in_power: you, robots_in_play: 1, purple_cards: 3, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: [I14.1], figures: {success_in_6: 2}}
- id: hf3-108
  title: Where the Future's card is
  move: {ruleset: hf3, action: epic-hazard, facts: {player: orange, performer: colonist, colonist_specialties: [science], wt: 5, stated_surcharge: 1}}
  expect: {verdict: needs-facts, cites: ["P1.4.2|I1.4.2"], asks: future_card_there}
