# Model-written disputes from across the book.

- id: hf3-r3-01
  title: The opening idea turn is not had for 1 WT
  move:
    ruleset: hf3
    action: idea-turn
    with: [quick-start]
    facts: {very_first: true, paid: 1, deck: reactor, wt: 9}
  expect: {verdict: illegal, cites: [A1.2]}

- id: hf3-r3-02
  title: A transfer cannot take dry mass to 24
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: rocket, from_stack: outpost, cargo_mass: 3, dry_mass: 21, wet_mass: 26}
  expect: {verdict: illegal, cites: [G1.1.1|E1.1]}

- id: hf3-r3-03
  title: A promoted Bernal in LEO does not load a factory-only Freighter
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: freighter, cargo_mass: 3, load_limit: 6, load_aboard: 2, factory_loading_only: true,
      place: leo}
  expect: {verdict: illegal, cites: [G1.1.3]}

- id: hf3-r3-04
  title: Empty tanks let an isotope thruster coast
  move:
    ruleset: hf3
    action: activate-thruster
    facts: {gw_thruster: true, thruster_grade: isotope, fuel_grade: water, fuel_aboard: 0, net_thrust: 3}
  expect: {verdict: legal, cites: [H2.3]}

- id: hf3-r3-05
  title: Two beams do not buy a third burn
  move:
    ruleset: hf3
    action: fly
    facts: {base_thrust: 3, pushable: true, mass_modifier: -1, supports: [{thrust: -1}],
      solar_powered: true, solar_modifier: -1, push_factory: you, powersat: you, player: white,
      burn_spaces: 3}
  expect: {verdict: illegal, cites: [H4.1.1], figures: {net_thrust: 2}}

- id: hf3-r3-06
  title: Fractions are rounded once, after a half Lander Burn
  move:
    ruleset: hf3
    action: fly
    facts: {net_thrust: 7, fuel_consumption: 3, supports: [{fuel: 1/2}], fuel_aboard: 4, route: [burn, burn,
      half-lander-burn, {kind: site, size: 5}]}
  expect: {verdict: legal, cites: [H4.1.4], figures: {fuel_steps: 4}}

- id: hf3-r3-07
  title: Thrust 2 leaves Saturn Aerostat
  move:
    ruleset: hf3
    action: lift-off
    facts: {net_thrust: 2, site: {size: 11, aerostat: true, factory: nobody}}
  expect: {verdict: legal, cites: [H5.1]}

- id: hf3-r3-08
  title: A Mobile Factory lands itself on a rival's claim
  move:
    ruleset: hf3
    action: land
    facts: {craft: mobile-factory, freighter_promoted: true, net_thrust: 1, site: {size: 3, claimed: true,
      factory: nobody, permission: false}}
  expect: {verdict: legal, cites: [H5.4.5]}

- id: hf3-r3-09
  title: A starship Freighter waits for the comet's season
  move:
    ruleset: hf3
    action: land
    facts: {craft: freighter, freighter_promoted: true, starship: true, net_thrust: 2, sunspot: yellow,
      site: {size: 1, comet_color: red}}
  expect: {verdict: illegal, cites: [H6.4|L1.1.1]}

- id: hf3-r3-10
  title: A Bernal stays off the Kreutz Sungrazer in season
  move:
    ruleset: hf3
    action: land
    facts: {craft: bernal, net_thrust: 3, sunspot: yellow, site: {name: Kreutz Sungrazer, size: 1,
      comet_color: yellow}}
  expect: {verdict: illegal, cites: [H1.4|Q1.4]}

- id: hf3-r3-11
  title: Radiation equal to rad-hardness in the red section
  move:
    ruleset: hf3
    action: radiation-roll
    facts: {roll: 4, net_thrust: 1, sunspot: red, rad_hardness: 5, stated_decommissioned: false}
  expect: {verdict: legal, cites: [H6.2], figures: {result: 5}}

- id: hf3-r3-12
  title: Home FFTs make a player richer
  move:
    ruleset: hf3
    action: income
    facts: {politics: egalitarianism, player: orange, wt: 5, from_opponent: true, opponent_wt: 4,
      opponent_home_ffts: 2, stated_income: 2}
  expect: {verdict: legal, cites: [I2.3], figures: {income: 2}}

- id: hf3-r3-13
  title: Press Gangs leave the Colonist limit standing
  move:
    ruleset: hf3
    action: hostile-recruit
    facts: {politics: press-gangs, player: red, bernal_promoted: false, colonists_in_play: 1,
      colonist_color: white}
  expect: {verdict: illegal, cites: [I5.1|I7.7]}

- id: hf3-r3-14
  title: One matching Dirtside of two blocks a sale
  move:
    ruleset: hf3
    action: free-market
    facts: {sold_from: own-bernal, card: robonaut, side: black, spectral_type: M, buyer_at_home: false,
      dirtsides: [C, M], factories: 2}
  expect: {verdict: illegal, cites: [I6.3]}

- id: hf3-r3-15
  title: A heavy radiator sells under Anti-Nuke
  move:
    ruleset: hf3
    action: free-market
    facts: {sold_from: leo, card: radiator, heavy: true, side: black, spectral_type: S, factories: 3,
      politics: anti-nuke, player: green}
  expect: {verdict: legal, cites: [I6.2], figures: {price: 6}}

- id: hf3-r3-16
  title: An Ersatz-Bernal and its first card in one Boost
  move:
    ruleset: hf3
    action: boost
    facts: {bernal_at_home: false, boosts_ersatz: true, destination: ersatz-bernal, wt: 13,
      cards: [{kind: thruster, mass: 3}], player: orange}
  expect: {verdict: legal, cites: [I7.3], figures: {cost: 13}}

- id: hf3-r3-17
  title: No scooping on the turn of arrival
  move:
    ruleset: hf3
    action: refuel
    facts: {method: scoop, moves_this_turn: true, scoop_card: true, stack: rocket}
  expect: {verdict: illegal, cites: [I8.3]}

- id: hf3-r3-18
  title: A dirt thruster digs on a dry site
  move:
    ruleset: hf3
    action: refuel
    facts: {method: isru, grade: dirt, dirt_thruster: true, isru_card: none, site: {hydration: 0}}
  expect: {verdict: legal, cites: [I8.2.2], figures: {fuel: 10}}

- id: hf3-r3-19
  title: A raygun cannot see into Titan
  move:
    ruleset: hf3
    action: prospect
    facts: {tool: raygun, isru: 1, site: {between: nothing, atmospheric: true, hydration: 4, size: 9}}
  expect: {verdict: illegal, cites: [I9.3]}

- id: hf3-r3-20
  title: A buggy's reroll wins the claim
  move:
    ruleset: hf3
    action: prospect
    facts: {tool: buggy, isru: 2, site: {size: 3, hydration: 2, roll: 5, rerolls: [3], stated_success: true}}
  expect: {verdict: legal, cites: [I9.4]}

- id: hf3-r3-21
  title: A roaming Bernal with no Dirtside builds no cube
  move:
    ruleset: hf3
    action: industrialize
    facts: {place: bernal, freighter_promoted: true, bernal_at_home: false, has_dirtside: false}
  expect: {verdict: illegal, cites: [I10.8.3]}

- id: hf3-r3-22
  title: A swapped card is not swapped again that turn
  move:
    ruleset: hf3
    action: digital-swap
    facts: {freighter_type: V, product: {mass: 3, spectral_type: V}, spent: [{mass: 4, spectral_type: V,
      just_swapped_in: true}], performer: colonist, colonist_specialties: [engineering]}
  expect: {verdict: illegal, cites: [I12]}

- id: hf3-r3-23
  title: A Bernal Lab is not hijacked in Anarchy
  move:
    ruleset: hf3
    action: promote
    facts: {card: gw-thruster, politics: anarchy, player: red, human_present: true, permission: false,
      lab: {kind: bernal, owner: opponent, science: science}}
  expect: {verdict: illegal, cites: [I13.1.2|B6.2|D10]}

- id: hf3-r3-24
  title: An emancipation roll equal to the purple cards fails
  move:
    ruleset: hf3
    action: emancipate
    facts: {in_power: you, robots_in_play: 1, purple_cards: 4, roll: 4, stated_success: true}
  expect: {verdict: illegal, cites: [I14.1]}

- id: hf3-r3-25
  title: Entrenchment turns away a 6
  move:
    ruleset: hf3
    action: fire
    facts: {weapon: raygun, roll: 6, on_site: true, rad_hardness: 4, there_since_turn_began: true,
      stated_outcome: decommissioned, politics: war}
  expect: {verdict: illegal, cites: [J2.5|J3.1]}

- id: hf3-r3-26
  title: The Secessionists may be attacked in peacetime
  move:
    ruleset: hf3
    action: declare-combat
    facts: {politics: capitalism, new_attica: true, component: isru-card, opponent_has: stack}
  expect: {verdict: legal, cites: [Q2.11.15]}

- id: hf3-r3-27
  title: No loose cube is captured without a promoted Freighter
  move:
    ruleset: hf3
    action: fire
    facts: {weapon: buggy, roll: 10, target: mobile-factory, check_won_by: you, opposing_cards: no-cards,
      opposing_human: false, freighter_promoted: false, stated_outcome: captured}
  expect: {verdict: illegal, cites: [J5.3.3]}

- id: hf3-r3-28
  title: A promoted Bernal in LEO shelters the pad
  move:
    ruleset: hf3
    action: pad-explosion
    facts: {bernal_promoted: true, cards: [{place: with-your-bernal}], chosen: 0}
  expect: {verdict: legal, cites: [L2.3]}

- id: hf3-r3-29
  title: No Ocean Search on a rival's claim
  move:
    ruleset: hf3
    action: search-site
    facts: {search_for: ocean, buggy_present: true, site: {size: 8, wave: true, claim: opponent}}
  expect: {verdict: illegal, cites: [M1.5.1~2|M1.6]}

- id: hf3-r3-30
  title: A Venture outlives the claim that earned it
  move:
    ruleset: hf3
    action: claim-venture
    facts: {venture: space-pharmacy, claims: 2, earlier_claims: 3, wt: 5}
  expect: {verdict: legal, cites: [M2.1], figures: {cost: 5}}

- id: hf3-r3-31
  title: Hydration 10 scores Spacefaring
  move:
    ruleset: hf3
    action: claim-future
    facts: {future: spacefaring, dirtside_hydration: 10, stars_left: 3, scored_same_kind: false}
  expect: {verdict: legal, cites: [P2.1]}

- id: hf3-r3-32
  title: A double specialist is one of three Colonists
  move:
    ruleset: hf3
    action: claim-future
    facts: {future: enzmann-starship, starship: {colonists: [science-and-finance, engineering],
      isotope_mass: 9}}
  expect: {verdict: illegal, cites: [P2.3]}

- id: hf3-r3-33
  title: The Political Bernal takes Income under Nationalism
  move:
    ruleset: hf3
    action: income
    facts: {politics: nationalism, player: purple, bernal_promoted: true}
  expect: {verdict: legal, cites: [Q2.9.4], figures: {income: 2}}

- id: hf3-r3-34
  title: Prospecting asks for the hydration
  move:
    ruleset: hf3
    action: prospect
    facts: {isru: 3, site: {size: 4}}
  expect: {verdict: needs-facts, cites: [I9]}

- id: hf3-r3-35
  title: Lifting a dome asks where the Crew is
  move:
    ruleset: hf3
    action: decommission
    facts: {component: space-colony}
  expect: {verdict: needs-facts, cites: [G11.3]}

- id: hf3-r3-36
  title: An Election operation asks for the season
  move:
    ruleset: hf3
    action: election
    facts: {occasion: operation, player: white, wt: 5}
  expect: {verdict: needs-facts, cites: [I15.1]}

- id: hf3-r3-37
  title: ET Production asks for the card's letter
  move:
    ruleset: hf3
    action: et-produce
    facts: {card: refinery, factory: you, site: {spectral_type: C}}
  expect: {verdict: needs-facts, cites: [I11.1]}

- id: hf3-r3-38
  title: A Seed Sail at an aerobrake is left open
  move:
    ruleset: hf3
    action: fly
    facts: {seed_sail: true, route: [aerobrake]}
  expect: {verdict: undecidable, cites: [Q2.11.5]}

- id: hf3-r3-39
  title: A tie on VP and WT is left open
  move:
    ruleset: hf3
    action: break-tie
    facts: {wt: 3, opponent_wt: 3, vp_lead: 0, stated_winner: you}
  expect: {verdict: undecidable, cites: [N3.1]}

- id: hf3-r3-40
  title: Three stranded Outposts are left open
  move:
    ruleset: hf3
    action: keep-outposts
    facts: {outposts: 3, humans_stranded: true}
  expect: {verdict: undecidable, cites: [G1.2]}
