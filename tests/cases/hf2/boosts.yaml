# Model-written moves for: boost, boost-ersatz-bernal, radiation-roll.

- id: hf2-boost-one-human-always-allowed
  title: One human is always allowed
  move: {ruleset: hf2, action: boost, facts: {card: colonist, colonists_in_play: 0}}
  expect: {verdict: legal, cites: ['20.4'], says: A human colonist may be}
- id: hf2-boost-second-needs-promoted-bernal
  title: A second needs a promoted Bernal
  move: {ruleset: hf2, action: boost, facts: {card: colonist, colonists_in_play: 1, bernal_promoted: false, dirtside_hydration: 8}}
  expect: {verdict: illegal, cites: ['20.4'], figures: {colonist_limit: 1}}
- id: hf2-boost-hydration-7-allows-third
  title: Hydration 7 allows a third
  move: {ruleset: hf2, action: boost, facts: {card: colonist, colonists_in_play: 2, bernal_promoted: true, dirtside_hydration: 7}}
  expect: {verdict: legal, cites: ['20.4'], figures: {colonist_limit: 3}, says: A human colonist may be}
- id: hf2-boost-hydration-7-allows-no-fourth
  title: Hydration 7 allows no fourth
  move: {ruleset: hf2, action: boost, facts: {card: colonist, colonists_in_play: 3, bernal_promoted: true, dirtside_hydration: 7}}
  expect: {verdict: illegal, cites: ['20.4', '19.4']}
- id: hf2-boost-hydration-asked
  title: The hydration is asked
  move: {ruleset: hf2, action: boost, facts: {card: colonist, colonists_in_play: 2, bernal_promoted: true, bernal_at_home: false}}
  expect: {verdict: needs-facts, cites: ['20.4'], asks: dirtside_hydration}
- id: hf2-boost-ersatz-adds-one
  title: An Ersatz adds one
  move: {ruleset: hf2, action: boost, facts: {card: colonist, colonists_in_play: 1, bernal_promoted: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [19.3B], figures: {colonist_limit: 2}, says: A human colonist may be}
- id: hf2-boost-robot-not-boosted
  title: A robot is not boosted
  move: {ruleset: hf2, action: boost, facts: {card: robot-colonist}}
  expect: {verdict: illegal, cites: ['20.2']}
- id: hf2-boost-freighter-not-boosted
  title: A freighter is not boosted
  move: {ruleset: hf2, action: boost, facts: {card: freighter}}
  expect: {verdict: illegal, cites: ['18.1']}
- id: hf2-boost-gw-thruster-not-boosted
  title: A GW thruster is not boosted
  move: {ruleset: hf2, action: boost, facts: {card: gw-thruster}}
  expect: {verdict: illegal, cites: ['21.1']}
- id: hf2-boost-boost-may-be-split
  title: A boost may be split
  move: {ruleset: hf2, action: boost, facts: {card: refinery, destination: leo-and-bernal, bernal_at_home: true}}
  expect: {verdict: legal, cites: [19.2A, '19.0'], says: With a Bernal in your}
- id: hf2-boost-no-boost-to-bernal-that
  title: No boost to a Bernal that has left
  move: {ruleset: hf2, action: boost, facts: {card: refinery, destination: bernal, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [19.3A], remedy: {destination: leo}}
- id: hf2-boost-boosts-end-at-ersatz
  title: Boosts end at the Ersatz
  move: {ruleset: hf2, action: boost, facts: {card: refinery, destination: leo, ersatz_bernal: true}}
  expect: {verdict: illegal, cites: [19.3B]}
- id: hf2-boost-cost-in-base-game
  title: The cost is in the base game
  move: {ruleset: hf2, action: boost, facts: {card: refinery, paid: 3}}
  expect: {verdict: undecidable, cites: ['16.0']}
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
- id: hf2-permissions-white-boost
  title: A generator is boosted
  move: {ruleset: hf2, action: boost, facts: {card: generator}}
  expect: {verdict: legal, cites: [14.2E], says: may be boosted from Earth}
- id: hf2-permissions-bernal-not-boosted
  title: The Bernal Card is not boosted
  move: {ruleset: hf2, action: boost, facts: {card: bernal}}
  expect: {verdict: illegal, cites: [19.1A]}
- id: hf2-r1-23
  title: The Ersatz-Bernal adds one to half the hydration
  move:
    ruleset: hf2
    action: boost
    facts: {player: red, card: colonist, colonists_in_play: 2, dirtside_drops: [3, 2], bernal_promoted: true,
      ersatz_bernal: true}
  expect: {verdict: legal, cites: ["20.4|19.3B"], figures: {colonist_limit: 3}}
- id: hf2-r2-06
  title: Without Bernals one human colonist is the limit
  move:
    ruleset: hf2
    action: boost
    without: [bernal]
    facts: {player: white, card: colonist, destination: leo, colonists_in_play: 1, wt: 8, performer: crew}
  expect: {verdict: illegal, cites: [20.4|20.2], figures: {colonist_limit: 1}}
- id: hf2-r3-23
  title: An Ersatz-Bernal makes room for a third human
  move: {ruleset: hf2, action: boost, facts: {player: white, card: colonist, bernal_promoted: true, bernal_at_home: false, ersatz_bernal: true, dirtside_hydration: 5, colonists_in_play: 2}}
  expect: {verdict: legal, cites: ["20.4|19.3B"], figures: {colonist_limit: 3}}
- id: hf2-boost-boost-lists-money-as-unchecked
  title: A boost lists money as unchecked
  move: {ruleset: hf2, action: boost, facts: {card: robonaut}}
  expect: {verdict: legal, cites: [14.2E], unchecked: [wt]}
- id: hf2-boost-boost-with-purse-lists-its-price
  title: A boost with a purse lists its price as unchecked
  move: {ruleset: hf2, action: boost, facts: {card: robonaut, wt: 3}}
  expect: {verdict: legal, cites: [14.2E], unchecked: [base_price]}
- id: hf2-boost-boost-costs-more-than-purse
  title: A boost costs more than the purse
  move: {ruleset: hf2, action: boost, facts: {card: robonaut, base_price: 5, wt: 3}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-boost-more-is-paid-for-boost-than
  title: More is paid for a boost than is held
  move: {ruleset: hf2, action: boost, facts: {card: robonaut, paid: 5, wt: 3}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-boost-players-own-price-settles-boost
  title: The player's own price settles a boost
  move: {ruleset: hf2, action: boost, facts: {card: robonaut, base_price: 5, paid: 4}}
  expect: {verdict: illegal, cites: ['16.0'], figures: {cost: 5}}
- id: hf2-boost-ersatz-bernal-it-costs-10
  title: It costs 10
  move: {ruleset: hf2, action: boost-ersatz-bernal, facts: {bernal_at_home: false, paid: 10, wt: 10}}
  expect: {verdict: legal, cites: [19.3B], figures: {cost: 10}, says: "The cost in WT: 10, as stated"}
- id: hf2-boost-ersatz-bernal-orbit-must-be-empty
  title: The orbit must be empty
  move: {ruleset: hf2, action: boost-ersatz-bernal, facts: {bernal_at_home: true}}
  expect: {verdict: illegal, cites: [19.3B]}
- id: hf2-r3-21
  title: Ten WT boost an Ersatz-Bernal
  move: {ruleset: hf2, action: boost-ersatz-bernal, facts: {player: green, bernal_at_home: false, wt: 10}}
  expect: {verdict: legal, cites: ["19.3B"], figures: {cost: 10}}
- id: hf2-radiation-roll-level-5-beats-rad-hardness
  title: Level 5 beats rad-hardness 4
  move: {ruleset: hf2, action: radiation-roll, facts: {roll: 6, sunspot: red, rad_hardness: 4, stated_decommissioned: false}}
  expect: {verdict: illegal, cites: [19.2A], figures: {result: 5, net_thrust: 3}}
- id: hf2-radiation-roll-level-5-spares-rad-hardness
  title: Level 5 spares rad-hardness 5
  move: {ruleset: hf2, action: radiation-roll, facts: {roll: 6, sunspot: red, rad_hardness: 5, stated_decommissioned: false}}
  expect: {verdict: legal, cites: [19.2A], says: "Is the card decommissioned: no, as stated"}
- id: hf2-radiation-roll-in-flight-it-in-base
  title: In flight it is in the base game
  move: {ruleset: hf2, action: radiation-roll, facts: {roll: 6, sunspot: red, boosting: false}}
  expect: {verdict: undecidable, cites: ['14.0']}
- id: hf2-radiation-roll-werner-human-ages
  title: In Werner's Star a human ages in the belts
  move: {ruleset: hf2, action: radiation-roll, with: [werners-star], facts: {roll: 6, sunspot: red, rad_hardness: 4, human: true, stated_decommissioned: false}}
  expect: {verdict: legal, cites: [22.4A], figures: {age_disks: 1}}
- id: hf2-radiation-roll-werner-hard-human
  title: A human who passes the roll does not age
  move: {ruleset: hf2, action: radiation-roll, with: [werners-star], facts: {roll: 6, sunspot: red, rad_hardness: 5, human: true, stated_decommissioned: false}}
  expect: {verdict: legal, cites: [19.2A], figures: {age_disks: 0}}
- id: hf2-radiation-roll-werner-equipment-lost
  title: In Werner's Star equipment is still lost
  move: {ruleset: hf2, action: radiation-roll, with: [werners-star], facts: {roll: 6, sunspot: red, rad_hardness: 4, human: false, stated_decommissioned: false}}
  expect: {verdict: illegal, cites: [19.2A]}
- id: hf2-radiation-roll-werner-human-in-flight
  title: In flight a human is kept whatever the level
  move: {ruleset: hf2, action: radiation-roll, with: [werners-star], facts: {boosting: false, human: true, stated_decommissioned: false}}
  expect: {verdict: legal, cites: [22.4A]}
- id: hf2-radiation-roll-werner-human-not-lost
  title: In flight a human is never decommissioned
  move: {ruleset: hf2, action: radiation-roll, with: [werners-star], facts: {boosting: false, human: true, stated_decommissioned: true}}
  expect: {verdict: illegal, cites: [22.4A]}
- id: hf2-040
  title: A boost counts as thrust 3
  move: {ruleset: hf2, action: radiation-roll, facts: {roll: 6, sunspot: red, rad_hardness: 4, stated_net_thrust: 3, stated_decommissioned: true}}
  expect: {verdict: legal, cites: [19.2A]}
  figure_names: {radiation: result}
- id: hf2-r1-21
  title: Radiation equal to the rad-hardness does no harm
  move:
    ruleset: hf2
    action: radiation-roll
    facts: {roll: 5, rad_hardness: 4, boosting: true, sunspot: red, stated_decommissioned: false}
  expect: {verdict: legal, cites: ["19.2A"], figures: {result: 4}}
- id: hf2-r2-24
  title: Rad-hardness equal to the level survives the belts
  move:
    ruleset: hf2
    action: radiation-roll
    facts: {boosting: true, sunspot: red, roll: 5, rad_hardness: 4, stated_decommissioned: false}
  expect: {verdict: legal, cites: [19.2A], figures: {result: 4}}
- id: hf2-humans-boosted-with-equipment-count
  title: Humans boosted with equipment count
  move: {ruleset: hf2, action: boost, facts: {card: generator, humans_boosted: 2, colonists_in_play: 1, bernal_promoted: false}}
  expect: {verdict: illegal, cites: ['20.4']}
