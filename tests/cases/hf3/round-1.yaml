# Model-written disputes, drawn from the book without sight of the rules' code.

- id: hf3-r1-01
  title: A dead thruster lifts off by a hijacked factory in Anarchy
  move:
    ruleset: hf3
    action: lift-off
    facts: {player: red, politics: anarchy, humans_aboard: true, site: {size: 4, factory: opponent,
      permission: false, factory_assist: "yes"}, approach: direct, thruster_grade: water,
      operational: false, net_thrust: 2, opposing_human: false, wt: 6, paid: 4}
  expect: {verdict: legal, cites: [H5.4.4, H5.4.3|H2.6.1], figures: {cost: 4}}

- id: hf3-r1-02
  title: Powersat adds nothing to a push factory
  move:
    ruleset: hf3
    action: fly
    facts: {player: green, politics: capitalism, dry_mass: 7, wet_mass: 12, mass_modifier: -1,
      pushable: true, thruster_grade: water, base_thrust: 3, solar_powered: true,
      supports: [{thrust: -1}], solar_modifier: 1, powersat: you, push_factory: you, bernal_at_home: true,
      burn_spaces: 4, fuel_aboard: 9, fuel_consumption: 1}
  expect: {verdict: legal, cites: [H3.1.5, H4.1.1], figures: {net_thrust: 4, burns: 4}}

- id: hf3-r1-03
  title: Seven drops of Dirtside water allow a third Colonist
  move:
    ruleset: hf3
    action: boost
    facts: {player: orange, politics: capitalism, bernal_promoted: true, bernal_at_home: false,
      ersatz_bernal: true, dirtside_hydration: 7, colonists_in_play: 2, wt: 5, cards: [{kind: colonist,
      mass: 2}], destination: leo}
  expect: {verdict: legal, cites: [I7.7], figures: {cost: 2, colonist_limit: 3}}

- id: hf3-r1-04
  title: The Political Bernal boosts a reactor under Anti-Nuke
  move:
    ruleset: hf3
    action: boost
    facts: {player: purple, politics: anti-nuke, bernal_promoted: true, bernal_at_home: true, wt: 4,
      cards: [{kind: reactor, mass: 3}], destination: bernal}
  expect: {verdict: legal, cites: [Q2.9.4], figures: {cost: 3}}

- id: hf3-r1-05
  title: A flipped radiator pays the difference of its masses
  move:
    ruleset: hf3
    action: digital-swap
    facts: {player: white, freighter_type: M, product: {kind: thruster, mass: 4, spectral_type: M},
      spent: [{kind: robonaut, mass: 2, spectral_type: M}, {kind: radiator, mass: 3, light_mass: 1,
      spectral_type: M}]}
  expect: {verdict: legal, cites: [I12.2, I12.4|C3.7|K5.6.1.1], figures: {mass_paid: 4}}

- id: hf3-r1-06
  title: A lent push factory powers a Bernal at Saturn
  move:
    ruleset: hf3
    action: promote
    facts: {player: red, card: bernal, bernal_at_home: false, has_dirtside: true, zone: saturn,
      solar_powered: true, push_factory: lent}
  expect: {verdict: legal, cites: [I13.2.2.1|D7]}

- id: hf3-r1-07
  title: The Cycler is lent with no Bernals in the game
  move:
    ruleset: hf3
    action: radiation-roll
    without: [bernal]
    facts: {player: white, politics: capitalism, net_thrust: 2, earth_belt: true, cycler: opponent,
      lender_at_home: false}
  expect: {verdict: legal, cites: [R3, D6|Q2.2.3]}

- id: hf3-r1-08
  title: Two matching Dirtsides make two tanks of isotope
  move:
    ruleset: hf3
    action: refuel
    facts: {player: green, method: factory, grade: isotope, stated_fuel: 2, site: {spectral_type: S,
      factory: you}, stored_as: adjacent-bernal, matching_dirtsides: 1, gw_thruster_type: S, wet_mass: 14}
  expect: {verdict: legal, cites: [I8.1.4], figures: {fuel: 2}}

- id: hf3-r1-09
  title: Anyone may recruit the emancipator's humans
  move:
    ruleset: hf3
    action: hostile-recruit
    facts: {player: green, politics: capitalism, emancipator: victim, colonist_color: white,
      cards_in_stack: 3, bernal_promoted: false, colonists_in_play: 0}
  expect: {verdict: legal, cites: [I5.4|I14.3]}

- id: hf3-r1-10
  title: A kamikaze with empty tanks passes two Lander Burns
  move:
    ruleset: hf3
    action: fly
    facts: {player: red, politics: war, net_thrust: 3, missile_aboard: true, kamikaze: true,
      fuel_aboard: 0, route: [lander-burn, lander-burn, {kind: site, size: 7, factory: opponent}]}
  expect: {verdict: legal, cites: [J4.3], figures: {burns: 2, fuel_steps: 0}}

- id: hf3-r1-11
  title: The hop between the Hermes sites ignores the season
  move:
    ruleset: hf3
    action: land
    facts: {player: orange, sunspot: yellow, from_hermes: true, starship: false, net_thrust: 3,
      site: {name: Hermes B, size: 1, comet_color: blue}}
  expect: {verdict: legal, cites: [Q1.3|M1.3]}

- id: hf3-r1-12
  title: A whole score without Futures
  move:
    ruleset: hf3
    action: score
    without: [endgame]
    facts: {player: red, claim_disks: 3, factories: [{same_letter: 1, science: science},
      {same_letter: 3}], domes: 1, other_cubes: 1, bernal_promoted: false, ersatz_bernal: false,
      award_cards: 0, in_power: you, stated_vp: 31}
  expect: {verdict: legal, cites: [N3], figures: {vp: 31}}

- id: hf3-r1-13
  title: No cooling is needed, and the human support founds a colony
  move:
    ruleset: hf3
    action: industrialize
    facts: {player: white, claim: you, shared_support: true, missing_support: cooling,
      human_support: true, founds_colony: true, dome_in_supply: true}
  expect: {verdict: legal, cites: [I10.4|K5.4.2, I10.7|G5]}

- id: hf3-r1-14
  title: What Skunkworks does for a hand of five is only on the card
  move:
    ruleset: hf3
    action: bid
    facts: {player: orange, politics: paleoconservatism, skunkworks: true, bernal_at_home: true,
      hand_size: 5, wt: 4, highest_bid: 1, bid: 3}
  expect: {verdict: undecidable, cites: [Q2.2.2]}

- id: hf3-r1-15
  title: Powersat lifts a basic freighter off a size 1 site
  move:
    ruleset: hf3
    action: lift-off
    without: [freighter]
    facts: {player: green, politics: capitalism, craft: freighter, powersat: you, bernal_at_home: true,
      site: {size: 1, factory: nobody}}
  expect: {verdict: legal, cites: [R2.3, H3.1.5|H5.1], figures: {net_thrust: 2}}

- id: hf3-r1-16
  title: The finder of ET life may retire at a Lab
  move:
    ruleset: hf3
    action: claim-glory
    facts: {glory: search-for-et-life, explorer: human-colonist, returned_to: your-lab,
      decommissioned: true}
  expect: {verdict: legal, cites: [M1.5]}

- id: hf3-r1-17
  title: Powersat is lost in Anarchy
  move:
    ruleset: hf3
    action: land
    facts: {player: green, politics: anarchy, powersat: you, bernal_at_home: true, pushable: true,
      base_thrust: 3, mass_modifier: 0, site: {size: 3, factory: nobody}}
  expect: {verdict: illegal, cites: [H5.1, Q2.2|B19.4], figures: {net_thrust: 3}}

- id: hf3-r1-18
  title: A third player's human stops a claim jump
  move:
    ruleset: hf3
    action: claim-jump
    facts: {player: red, politics: war, human_present: true, opposing_human: true, third_player: true,
      opponent_objects: true}
  expect: {verdict: illegal, cites: [B6.2]}

- id: hf3-r1-19
  title: A hijacked factory cannot ET Produce
  move:
    ruleset: hf3
    action: et-produce
    facts: {player: red, politics: anarchy, card: robonaut, spectral_type: V, site: {spectral_type: V},
      factory: opponent}
  expect: {verdict: illegal, cites: [I11.5|B6]}

- id: hf3-r1-20
  title: A hand card is not traded twice in a round
  move:
    ruleset: hf3
    action: trade
    facts: {player: white, item: hand-card, card: thruster, just_traded: true, moment: opponents-turn,
      permission: true}
  expect: {verdict: illegal, cites: [D3]}

- id: hf3-r1-21
  title: Isotope of the wrong letter cannot be traded for
  move:
    ruleset: hf3
    action: trade
    facts: {player: orange, item: stack-card, card: fft, other_isotope: true,
      receiver: {has_gw_thruster: true}}
  expect: {verdict: illegal, cites: [E5.3.1]}

- id: hf3-r1-22
  title: A promoted Bernal in LEO cannot load a factory-only Freighter
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: freighter, from_stack: bernal, cargo_mass: 2, load_limit: 5, load_aboard: 1,
      factory_loading_only: true, place: leo}
  expect: {verdict: illegal, cites: [G1.1.3]}

- id: hf3-r1-23
  title: Selling an emancipated robot is murder
  move:
    ruleset: hf3
    action: free-market
    facts: {player: purple, politics: capitalism, sold_from: opponents-bernal, card: robot-colonist,
      robots_emancipated: true, spectral_type: C, factories: 2, permission: true, buyer_at_home: true,
      stated_price: 8}
  expect: {verdict: illegal, cites: [I6|C3.9]}

- id: hf3-r1-24
  title: The Venus flyby out of season pays for no pivot
  move:
    ruleset: hf3
    action: fly
    facts: {player: white, net_thrust: 3, fuel_consumption: 1, sunspot: red, route: [burn, burn,
      {kind: venus-flyby, bonus: 2}, pivot]}
  expect: {verdict: illegal, cites: [H4.1.1, Q1.11|L1.3], figures: {burns: 4}}

- id: hf3-r1-25
  title: A raygun cannot reach a comet out of season
  move:
    ruleset: hf3
    action: prospect
    facts: {player: red, sunspot: blue, tool: raygun, isru: 1, site: {size: 1, hydration: 4,
      between: nothing, comet_color: yellow}}
  expect: {verdict: illegal, cites: [I9.3|L1.1.1]}

- id: hf3-r1-26
  title: A Colonist in LEO cannot work the Crew's ISRU
  move:
    ruleset: hf3
    action: refuel
    facts: {player: green, method: isru, isru: 4, isru_card: other-crew-or-colonist, site: {hydration: 4},
      performer: colonist, colonist_specialties: [engineering], performer_elsewhere: true, wt: 3,
      stated_surcharge: 1, stated_fuel: 1}
  expect: {verdict: illegal, cites: [I1.4.1]}

- id: hf3-r1-27
  title: A cube under a colony cannot be towed
  move:
    ruleset: hf3
    action: tow
    facts: {cube: factory-cube, freighter_promoted: true, colony_on_factory: true, freighter_mass: 2,
      dry_mass: 5}
  expect: {verdict: illegal, cites: [G1.3.2|H1.5]}

- id: hf3-r1-28
  title: No second Colonist Future
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: white, future: time-vault, scored_same_kind: true, stars_left: 2, at_bernal: true,
      neptune_dirtside: true, future_card_there: true, performer: colonist, wt: 5}
  expect: {verdict: illegal, cites: [P1.3.2|P1.4.4]}

- id: hf3-r1-29
  title: No isotope without GW Thrusters
  move:
    ruleset: hf3
    action: refuel
    without: [gw-thruster]
    facts: {player: red, method: factory, grade: isotope, stated_fuel: 1, site: {spectral_type: V,
      factory: you}, wet_mass: 4}
  expect: {verdict: illegal, cites: [R5]}

- id: hf3-r1-30
  title: The elevator's owner shelters at L2
  move:
    ruleset: hf3
    action: declare-combat
    facts: {politics: war, space: l2, component: isru-card, elevator_shelter: true}
  expect: {verdict: illegal, cites: [J1.5|M2.3]}

- id: hf3-r1-31
  title: A six does not beat an entrenched four
  move:
    ruleset: hf3
    action: fire
    facts: {politics: war, weapon: raygun, roll: 6, on_site: true, rad_hardness: 4,
      there_since_turn_began: true, stated_outcome: decommissioned}
  expect: {verdict: illegal, cites: [J2.5, J3.1], figures: {defense: 6}}

- id: hf3-r1-32
  title: The first idea costs two
  move:
    ruleset: hf3
    action: idea-turn
    with: [quick-start]
    facts: {very_first: true, wt: 1, paid: 1, deck: thruster}
  expect: {verdict: illegal, cites: [A1.2], figures: {cost: 2}}

- id: hf3-r1-33
  title: A Bernal does not shield the radiator that cools it
  move:
    ruleset: hf3
    action: solar-flare
    facts: {roll: 5, solar_modifier: -1, rad_hardness: 2, card: radiator, heavy: false,
      promoted_bernal_here: you, in_use: true, stated_decommissioned: false}
  expect: {verdict: illegal, cites: [L2.4.1|K5.6.2|C3.4], figures: {result: 4}}

- id: hf3-r1-34
  title: Research under Paleoconservatism turns on a Lab
  move:
    ruleset: hf3
    action: research
    facts: {player: green, politics: paleoconservatism, hand_size: 2, wt: 3}
  expect: {verdict: needs-facts, cites: [I3.7]}

- id: hf3-r1-35
  title: A sale to a Bernal turns on its Dirtside's letter
  move:
    ruleset: hf3
    action: free-market
    facts: {player: red, politics: capitalism, sold_from: own-bernal, card: refinery, spectral_type: M,
      factories: 1, buyer_at_home: false, bernal_at_home: false, dirtsides: null, stated_price: 10}
  expect: {verdict: needs-facts, cites: [I6.3]}

- id: hf3-r1-36
  title: A cube swap turns on the small cube's move
  move:
    ruleset: hf3
    action: big-cube-swap
    facts: {freighter_promoted: true, freighter_moved: true, factory_moved: null}
  expect: {verdict: needs-facts, cites: [G8]}

- id: hf3-r1-37
  title: Decommissioning a Crew at a Bernal turns on politics
  move:
    ruleset: hf3
    action: decommission
    facts: {player: orange, component: crew, place: bernal, felony_privilege: false, felony_card: false,
      politics: null}
  expect: {verdict: needs-facts, cites: [C3.9]}

- id: hf3-r1-38
  title: The Seed Sail at an aerobrake is unsettled
  move:
    ruleset: hf3
    action: fly
    facts: {player: green, politics: capitalism, net_thrust: 3, seed_sail: true, route: [{kind: aerobrake,
      pays_to_skip: true}], paid: 4}
  expect: {verdict: undecidable, cites: [Q2.11.5]}

- id: hf3-r1-39
  title: The book never says when Footfall scores
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: purple, future: footfall, comet: {announcing: false, turns_since: 12,
      factory_removed: false}, site: {factory: you, synodic_comet: true}}
  expect: {verdict: undecidable, cites: [P2.2]}

- id: hf3-r1-40
  title: Eureka's science is unsettled
  move:
    ruleset: hf3
    action: promote
    facts: {player: white, card: freighter, bernal_promoted: true, bernal_at_home: false,
      lab: {kind: bernal, promoted: true, has_dirtside: true, unsettled_eureka: true}}
  expect: {verdict: undecidable, cites: [Q1.2]}
