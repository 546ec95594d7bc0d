# Bernals without Module 3's wars (2A5, 2A7c, 2B). Model-written.
- id: hf4-core-103
  title: Unanchoring a promoted Bernal costs two Colonists
  move: {ruleset: hf4, action: unanchor, without: [module-1, module-3, futures],
         facts: {politics: peace, promoted: true, other_bernal: anchored, stated_colonists_discarded: 1}}
  expect: {verdict: illegal, cites: ["2B6b|2Ca"], figures: {colonist_limit: 1}}
- id: hf4-core-102
  title: A Home Bernal and an opponent's Dirtside both score
  move: {ruleset: hf4, action: count-dirtsides, without: [module-1, module-3, futures],
         facts: {has_home_bernal: true, adjacent_sites: [{hydration: 3, factory: you}, {hydration: 4, factory: opponent}], stated_dirtside_hydration: 13}}
  expect: {verdict: legal, cites: [2B5, 2B5a], figures: {dirtside_hydration: 13}}
  figure_names: {vp: dirtside_hydration}
- id: hf4-core-096
  title: A solar generator turns on the Zone
  move: {ruleset: hf4, action: anchor, without: [module-1, module-3, futures],
         facts: {space: plain, shares_space: false, site: {factory: you, dirtside_already: false}, solar_supports: true, powersat_push: false}}
  expect: {verdict: needs-facts, cites: [2A5c], asks: zone}
- id: hf4-core-095
  title: A lent push lights a solar generator at Callisto
  move: {ruleset: hf4, action: anchor, without: [module-1, module-3, futures],
         facts: {zone: jupiter, space: plain, shares_space: false, site: {factory: you, dirtside_already: false}, solar_supports: true, powersat_push: true}}
  expect: {verdict: legal, cites: [2A5c]}
- id: hf4-core-091
  title: Open Source is locked without a Home Bernal
  move: {ruleset: hf4, action: pay-finao, without: [module-1, module-3, futures],
         facts: {privilege: open-source, aqua: 3, home: none, hazard: skull, paid: 3}}
  expect: {verdict: illegal, cites: ["2A7a|2B3b|B6a"], figures: {cost: 4}}
- id: hf4-anchor-the-example-at-the-gefion-family
  title: The example at the gefion family
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {site: {factory: you}, stated_colonists_gained: 1}}
  expect: {verdict: legal, cites: [2A5a, 2A5, 2Bc, 2A5f]}
- id: hf4-anchor-not-by-an-opponents-factory-in-this-printing
  title: Not by an opponent's Factory in this printing
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {site: {factory: opponent}}}
  expect: {verdict: illegal, cites: [2A5a], later: legal}
- id: hf4-anchor-not-by-a-dirtside-in-use
  title: Not by a Dirtside in use
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {site: {factory: you, dirtside_already: true}}}
  expect: {verdict: illegal, cites: [2A5a]}
- id: hf4-anchor-not-on-a-hazard
  title: Not on a Hazard
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {bernal: other, space: hazard}}
  expect: {verdict: illegal, cites: [2A5a]}
- id: hf4-anchor-no-second-home-bernal
  title: No second Home Bernal
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {bernal: home-bernal, has_home_bernal: true}}
  expect: {verdict: illegal, cites: [2B3]}
- id: hf4-anchor-the-example-of-the-first-home-bernal
  title: The example of the first Home Bernal
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {bernal: home-bernal, privilege: secretary-general, stated_income: 2}}
  expect: {verdict: legal, cites: [2B3b, 2Bb]}
- id: hf4-anchor-radiators-are-spent-too
  title: Radiators are spent too
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {keeps_supports: true}}
  expect: {verdict: illegal, cites: [2A5b]}
- id: hf4-anchor-no-solar-supports-at-jupiter
  title: No solar supports at Jupiter
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {site: {factory: you}, solar_supports: true, zone: jupiter}}
  expect: {verdict: illegal, cites: [2A5c], remedy: {powersat_push: true}}
- id: hf4-anchor-the-example-of-a-push-at-callisto
  title: The example of a push at Callisto
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {site: {factory: you}, solar_supports: true, zone: jupiter, powersat_push: true}}
  expect: {verdict: legal, cites: [2A5c]}
- id: hf4-anchor-solar-supports-serve-at-ceres
  title: Solar supports serve at Ceres
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {site: {factory: you}, solar_supports: true, zone: ceres, glitched: true}}
  expect: {verdict: legal, cites: [2A5d], figures: {glitch_roll: true}}
- id: hf4-anchor-the-geo-elevator-takes-no-roll-in-this
  title: The GEO Elevator takes no roll in this printing
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {bernal: home-bernal, bernal_card: geo-elevator, in_geo: true, stated_epic_hazard: false}}
  expect: {verdict: legal, cites: [1B9e], figures: {elevator: true}, later: illegal}
- id: hf4-anchor-an-industrialist-anchors-as-a-free-action
  title: An industrialist anchors as a free action
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {bernal: home-bernal, operation: false, specialist: industrialist}}
  expect: {verdict: legal, cites: [2C1c]}
- id: hf4-anchor-no-home-bernal-for-an-independent
  title: No Home Bernal for an Independent
  move: {ruleset: hf4, action: anchor, without: [module-3],
         facts: {bernal: home-bernal, politics: war, bloc: independence}}
  expect: {verdict: illegal, cites: [1D2c]}
- id: hf4-unanchor-the-example-of-unanchoring-at-sso
  title: The example of unanchoring at SSO
  move: {ruleset: hf4, action: unanchor, without: [module-3],
         facts: {home_orbit: true, promoted: false}}
  expect: {verdict: legal, cites: [2B6, 2A5g, 2B6a, 2B6b], figures: {colonists_discarded: 1, dome_kept: false}}
- id: hf4-unanchor-a-promoted-bernal-costs-two-colonists
  title: A promoted Bernal costs two Colonists
  move: {ruleset: hf4, action: unanchor,
         facts: {by_choice: true, promoted: true, stated_colonists_discarded: 1}}
  expect: {verdict: illegal, cites: [2B6b]}
- id: hf4-unanchor-it-fills-up-with-dirt
  title: It fills up with dirt
  move: {ruleset: hf4, action: unanchor, without: [module-3],
         facts: {dirt_refuel: true}}
  expect: {verdict: legal, cites: [2B6c]}
- id: hf4-unanchor-but-not-in-a-home-orbit
  title: But not in a Home Orbit
  move: {ruleset: hf4, action: unanchor, without: [module-3],
         facts: {dirt_refuel: true, home_orbit: true}}
  expect: {verdict: illegal, cites: [2B6d, 2B2b]}
- id: hf4-unanchor-the-home-benefits-go
  title: The home benefits go
  move: {ruleset: hf4, action: unanchor, without: [module-3],
         facts: {home_orbit: true, keeps_home_benefits: true}}
  expect: {verdict: illegal, cites: [2B3h]}
- id: hf4-unanchor-it-needs-its-supports-again
  title: It needs its supports again
  move: {ruleset: hf4, action: unanchor, without: [module-3],
         facts: {unsupported_thrust: true}}
  expect: {verdict: illegal, cites: [2B6e]}
- id: hf4-set-up-module-2-alone-makes-two-wet-mass-chits
  title: Module 2 alone makes two Wet Mass Chits
  move: {ruleset: hf4, action: set-up, without: [module-1, module-3],
         facts: {piece: wet-mass-chit, stated_pieces: 2}}
  expect: {verdict: legal, cites: [2A2f]}
- id: hf4-research-no-third-bernal
  title: No third Bernal
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {deck: bernal, cards_owned: 2, hand_size: 0}}
  expect: {verdict: illegal, cites: [2A7c]}
- id: hf4-build-bernal-the-example-of-the-cancer-hospital
  title: The example of the cancer hospital
  move: {ruleset: hf4, action: build-bernal, without: [module-3],
         facts: {home: home-bernal, aqua: 10}}
  expect: {verdict: legal, cites: [2A7c, 2B1c], figures: {cost: 10}}
- id: hf4-build-bernal-not-with-nine-aqua
  title: Not with nine Aqua
  move: {ruleset: hf4, action: build-bernal, without: [module-3],
         facts: {home: home-bernal, aqua: 9}}
  expect: {verdict: illegal, cites: [2A7c]}
- id: hf4-build-bernal-not-without-a-home-bernal
  title: Not without a Home Bernal
  move: {ruleset: hf4, action: build-bernal, without: [module-3],
         facts: {home: none}}
  expect: {verdict: illegal, cites: [2B1c]}
- id: hf4-boost-the-example-of-the-first-bernal-and-its
  title: The example of the first Bernal and its generator
  move: {ruleset: hf4, action: boost, without: [module-3],
         facts: {card: bernal, mass: 13}}
  expect: {verdict: legal, cites: [2B1], figures: {cost: 13}}
- id: hf4-boost-a-boost-home-costs-double
  title: A boost home costs double
  move: {ruleset: hf4, action: boost, without: [module-3],
         facts: {destination: home-bernal, mass: 4, paid: 4}}
  expect: {verdict: illegal, cites: [2B3e], figures: {cost: 8}}
- id: hf4-boost-not-doubled-with-the-lofstrom-loop
  title: Not doubled with the Lofstrom Loop
  move: {ruleset: hf4, action: boost, without: [module-3],
         facts: {destination: home-bernal, mass: 4, home_ability: lofstrom-loop}}
  expect: {verdict: legal, cites: [2B4f, 2B4i], figures: {cost: 4}}
- id: hf4-boost-a-geo-elevator-left-behind-helps-only-later
  title: A GEO elevator left behind helps only later
  move: {ruleset: hf4, action: boost, without: [module-3],
         facts: {destination: home-bernal, mass: 2, paid: 2, geo_elevator_left: true}}
  expect: {verdict: illegal, cites: [2B3e], later: legal}
- id: hf4-refuel-fuel-appears-at-the-bernal
  title: Fuel appears at the Bernal
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: bernal}}
  expect: {verdict: legal, cites: [2A7d], figures: {fuel: 7}}
- id: hf4-dirt-refuel-whether-dirt-reaches-the-bernal-is-open
  title: Whether dirt reaches the Bernal is open
  move: {ruleset: hf4, action: dirt-refuel, without: [module-3],
         facts: {dug_by: dirtside, on_site: false, dirt_thruster: true}}
  expect: {verdict: undecidable, cites: [2A7d], later: legal}
- id: hf4-et-produce-a-product-appears-at-the-bernal
  title: A product appears at the Bernal
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {at_bernal: true, spectral_type: S, site: {spectral_type: S}}}
  expect: {verdict: legal, cites: [2A7e]}
- id: hf4-pad-explosion-a-bernal-survives-debris
  title: A Bernal survives debris
  move: {ruleset: hf4, action: pad-explosion, without: [module-3],
         facts: {card: bernal}}
  expect: {verdict: illegal, cites: [2A7f]}
- id: hf4-decommission-a-lost-bernal-goes-home
  title: A lost Bernal goes home
  move: {ruleset: hf4, action: decommission, without: [module-3],
         facts: {component: bernal, cause: belt-roll, home: home-bernal}}
  expect: {verdict: legal, cites: [2B1a], figures: {destination: returns-to-bank}}
- id: hf4-decommission-or-to-the-hand
  title: Or to the Hand
  move: {ruleset: hf4, action: decommission, without: [module-3],
         facts: {component: bernal, cause: belt-roll, home: none}}
  expect: {verdict: legal, cites: [2B1a], figures: {destination: hand}}
- id: hf4-fly-the-example-of-one-burn-to-the-cycler
  title: The example of one Burn to the cycler
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: bernal, net_thrust: 1, burn_spaces: 1, thruster_grade: dirt, grade: water}}
  expect: {verdict: legal, cites: [2B2]}
- id: hf4-fly-an-anchored-bernal-stays
  title: An Anchored Bernal stays
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: bernal, bernal_anchored: true, burn_spaces: 1}}
  expect: {verdict: illegal, cites: [2B6, 2B]}
- id: hf4-land-a-bernal-lands
  title: A Bernal lands
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {craft: bernal, net_thrust: 2, site: {size: 1}}}
  expect: {verdict: legal, cites: [2B2a]}
- id: hf4-fly-a-bernal-activates-no-water-thruster
  title: A Bernal activates no water thruster
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: bernal, thruster_grade: water, burn_spaces: 1}}
  expect: {verdict: illegal, cites: [2B2c]}
- id: hf4-fly-one-bernal-moves-in-a-turn
  title: One Bernal moves in a Turn
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: bernal, other_bernal_moved: true, burn_spaces: 1}}
  expect: {verdict: illegal, cites: [2B2d]}
- id: hf4-fly-the-other-may-ride-a-rocket
  title: The other may ride a Rocket
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {other_bernal_moved: true, net_thrust: 2, burn_spaces: 1}}
  expect: {verdict: legal, cites: [2B2e]}
- id: hf4-take-profits-one-aqua-a-turn
  title: One Aqua a Turn
  move: {ruleset: hf4, action: take-profits, without: [module-3],
         facts: {home: home-bernal}}
  expect: {verdict: legal, cites: [2B3d], figures: {income: 1}}
- id: hf4-take-profits-none-in-the-turn-of-anchoring
  title: None in the Turn of anchoring
  move: {ruleset: hf4, action: take-profits, without: [module-3],
         facts: {home: home-bernal, anchored_this_turn: true}}
  expect: {verdict: illegal, cites: [2B3d]}
- id: hf4-take-profits-none-in-a-war-of-independence
  title: None in a War of Independence
  move: {ruleset: hf4, action: take-profits, without: [module-3],
         facts: {home: home-bernal, politics: war}}
  expect: {verdict: illegal, cites: [1D2c]}
- id: hf4-use-card-ability-no-ability-while-unanchored
  title: No Ability while unanchored
  move: {ruleset: hf4, action: use-card-ability, without: [module-3],
         facts: {ability: bernal-promoted, anchored: false}}
  expect: {verdict: illegal, cites: [2B4, 2B1a]}
- id: hf4-use-card-ability-no-home-ability-at-mars
  title: No HOME Ability at Mars
  move: {ruleset: hf4, action: use-card-ability, without: [module-3],
         facts: {ability: bernal-home, anchored: true, home_orbit: false}}
  expect: {verdict: illegal, cites: [2B3c]}
- id: hf4-use-card-ability-a-promoted-bernal-keeps-it
  title: A promoted Bernal keeps it
  move: {ruleset: hf4, action: use-card-ability, without: [module-3],
         facts: {ability: bernal-home, anchored: true, home_orbit: true, promoted: true}}
  expect: {verdict: legal, cites: [2B3i]}
- id: hf4-use-card-ability-the-geo-elevator-only-in-geo
  title: The GEO Elevator only in GEO
  move: {ruleset: hf4, action: use-card-ability, without: [module-3],
         facts: {ability: bernal-home, bernal_card: geo-elevator, in_geo: false}}
  expect: {verdict: illegal, cites: [2B4i]}
- id: hf4-use-support-the-example-of-the-crew-as-a-reactor
  title: The example of the Crew as a reactor
  move: {ruleset: hf4, action: use-support, without: [module-3],
         facts: {support_card: crew, support_needed: exotic, home_ability: antimatter-factory}}
  expect: {verdict: legal, cites: [2B4a]}
- id: hf4-use-support-only-an-exotic-one-until-promoted
  title: Only an exotic one until promoted
  move: {ruleset: hf4, action: use-support, without: [module-3],
         facts: {support_card: crew, support_needed: stationary, home_ability: antimatter-factory}}
  expect: {verdict: illegal, cites: [2B4a]}
- id: hf4-radiation-roll-the-hospital-hardens-a-crew
  title: The hospital hardens a Crew
  move: {ruleset: hf4, action: radiation-roll, without: [module-3],
         facts: {roll: 6, net_thrust: 0, sunspot: blue, rad_hardness: 4, human_card: true, promoted_bernals: [cancer-hospital]}}
  expect: {verdict: legal, cites: [2B4b], figures: {decommissioned: false}}
- id: hf4-solar-flare-the-hospital-shields-a-crew-from-a-flare
  title: The hospital shields a Crew from a flare
  move: {ruleset: hf4, action: solar-flare, without: [module-3],
         facts: {place: space, zone: earth, roll: 6, rad_hardness: 4, human_card: true, promoted_bernals: [cancer-hospital]}}
  expect: {verdict: legal, cites: [2B4b], figures: {cards_lost: 0}}
- id: hf4-fly-the-collimator-pushes-and-pivots
  title: The Collimator pushes and pivots
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {craft: freighter, pivots: 1, burn_spaces: 2, promoted_bernals: [collimator]}}
  expect: {verdict: legal, cites: [1B4], figures: {burns: 2}}
- id: hf4-net-thrust-the-collimator-at-home-is-a-powersat
  title: The Collimator at home is a Powersat
  move: {ruleset: hf4, action: net-thrust, without: [module-3],
         facts: {base_thrust: 3, mass_modifier: 0, pushable: true, home_ability: collimator}}
  expect: {verdict: legal, cites: [2B4d], figures: {net_thrust: 4}}
- id: hf4-land-the-promoted-loop-assists-through-a-lander-burn
  title: The promoted loop assists through a lander burn
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {net_thrust: 2, site: {size: 9, factory: you}, promoted_bernals: [lofstrom-loop]}}
  expect: {verdict: legal, cites: [2B4f]}
- id: hf4-research-pharmaceutics-gives-skunkworks
  title: Pharmaceutics gives Skunkworks
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {hand_size: 5, home_ability: pharmaceutics}}
  expect: {verdict: legal, cites: [2B4g]}
- id: hf4-research-and-binds-an-opponent-who-has-it
  title: And binds an opponent who has it
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {hand_size: 5, privilege: skunkworks, rival_pharmaceutics: true}}
  expect: {verdict: illegal, cites: [2B4g]}
- id: hf4-net-thrust-both-solar-bonuses-add-up
  title: Both solar bonuses add up
  move: {ruleset: hf4, action: net-thrust, without: [module-3],
         facts: {base_thrust: 1, mass_modifier: 0, solar_powered: true, zone: earth, home_ability: solar-cell-factory, promoted_bernals: [solar-cell-factory]}}
  expect: {verdict: legal, cites: [2B4h], figures: {net_thrust: 4}}
- id: hf4-radiation-roll-the-cycler-waives-a-belt-near-earth
  title: The Cycler waives a belt near Earth
  move: {ruleset: hf4, action: radiation-roll, without: [module-3],
         facts: {skips_roll: true, home_ability: tourism-cycler, belt_near_earth: true}}
  expect: {verdict: legal, cites: [2B4j]}
- id: hf4-radiation-roll-but-none-at-jupiter
  title: But none at Jupiter
  move: {ruleset: hf4, action: radiation-roll, without: [module-3],
         facts: {skips_roll: true, cycler_lent: true, belt_near_earth: false}}
  expect: {verdict: illegal, cites: [2B4j]}
- id: hf4-count-dirtsides-the-example-over-mars
  title: The example over Mars
  move: {ruleset: hf4, action: count-dirtsides, without: [module-3],
         facts: {adjacent_sites: [{hydration: 4}, {hydration: 3, factory: opponent}, {hydration: 2, factory: nobody}]}}
  expect: {verdict: legal, cites: [2B5, 2Ba], figures: {dirtside_hydration: 7}}
- id: hf4-count-dirtsides-the-example-of-two-bernals
  title: The example of two Bernals
  move: {ruleset: hf4, action: count-dirtsides, without: [module-3],
         facts: {has_home_bernal: true, adjacent_sites: [{hydration: 2}, {hydration: 0}]}}
  expect: {verdict: legal, cites: [2B5a], figures: {dirtside_hydration: 8}}
- id: hf4-count-dirtsides-the-submariner-doubles-all-but-the-home
  title: The submariner doubles all but the home
  move: {ruleset: hf4, action: count-dirtsides, without: [module-3],
         facts: {has_home_bernal: true, adjacent_sites: [{hydration: 3}], futures_completed: [submariner]}}
  expect: {verdict: legal, cites: [1D5k], figures: {dirtside_hydration: 12}}
- id: hf4-score-the-books-example-of-38
  title: The book's example of 38
  move: {ruleset: hf4, action: score, without: [module-3],
         facts: {active_law: centrist, other_tokens: 9, factories: [{stock_price: 5}, {stock_price: 5}, {stock_price: 4}], home_bernal: true, dirtside_hydration: 6}}
  expect: {verdict: legal, cites: [2D], figures: {vp: 38}}
- id: hf4-score-the-diplomatic-bernal-scores-delegates
  title: The Diplomatic Bernal scores delegates
  move: {ruleset: hf4, action: score, without: [module-3],
         facts: {active_law: centrist, own_delegates: 3, diplomatic_bernal: true, stated_bernal_vp: 3}}
  expect: {verdict: legal, cites: [2B4e]}
- id: hf4-anchor-your-own-powersat-lights-the-supports
  title: Your own Powersat lights the supports
  move: {ruleset: hf4, action: anchor, without: [module-1, module-3, futures], facts: {bernal: other, site: {factory: you}, solar_supports: true, zone: jupiter, privilege: powersat}}
  expect: {verdict: legal, cites: [2A5c]}
- id: hf4-anchor-anchorings-delegate-is-declined-only-in-a-later-version
  title: Anchoring's delegate is declined only in a later version
  move: {ruleset: hf4, action: anchor, without: [module-1, module-3, futures], facts: {bernal: home-bernal, stated_delegates: 0}}
  expect: {verdict: illegal, cites: [2A5f], later: legal}
