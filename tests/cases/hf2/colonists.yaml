- id: hf2-count-dirtsides-two-mars-sites-support-three
  title: Two Mars sites support three humans
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{hydration: 4}, {hydration: 3}, {hydration: 4, between: [burn]}]}}
  expect: {verdict: legal, cites: [14.5A, '19.4', '20.4'], figures: {dirtside_count: 2, dirtside_hydration: 7, colonist_limit: 3}, says: Only your own factories count}
- id: hf2-count-dirtsides-aerobrake-path-not-adjacency
  title: An aerobrake path is not adjacency
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{}, {}, {between: [aerobrake]}], stated_dirtside_count: 3}}
  expect: {verdict: illegal, cites: [14.5A], figures: {dirtside_count: 2}}
- id: hf2-count-dirtsides-crash-hazard-no-obstacle
  title: A crash hazard is no obstacle
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{between: [crash-hazard]}], stated_dirtside_count: 1}}
  expect: {verdict: legal, cites: [14.5A], says: Only your own factories count}
- id: hf2-count-dirtsides-foreign-factory-none
  title: A foreign factory is none
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{factory: opponent}], stated_dirtside_count: 1}}
  expect: {verdict: illegal, cites: [14.5A]}
- id: hf2-count-dirtsides-comet-needs-landing
  title: A comet needs a landing
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{synodic_comet: true}], stated_dirtside_count: 1}}
  expect: {verdict: illegal, cites: [14.5A]}
- id: hf2-keep-colonists-colonists-stay-when-limit-falls
  title: Colonists stay when the limit falls
  move: {ruleset: hf2, action: keep-colonists, facts: {colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 0}}
  expect: {verdict: legal, cites: ['20.4'], figures: {colonist_limit: 1}, says: Colonists already in space stay}
- id: hf2-keep-colonists-pluto-supports-eight
  title: Pluto supports eight
  move: {ruleset: hf2, action: keep-colonists, facts: {colonists_in_play: 0, bernal_promoted: true, dirtside_drops: [4, 4, 4, 4]}}
  expect: {verdict: legal, cites: ['20.4', '19.4'], figures: {colonist_limit: 8}, says: half}
- id: hf2-hostile-recruit-purple-takes-vatican-observers
  title: Purple takes the Vatican Observers
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, performer: colonist, colonist_specialties: [finance]}}
  expect: {verdict: legal, cites: ['16.5'], figures: {surcharge: 1}, says: A colonist with finance may}
- id: hf2-hostile-recruit-crew-may-do-it
  title: A crew may do it
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0}}
  expect: {verdict: legal, cites: ['16.5'], says: The colonist moves to your}
- id: hf2-hostile-recruit-target-must-be-loyal
  title: The target must be loyal
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: white, bernal_promoted: false, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: ['16.5', 20.3B]}
- id: hf2-hostile-recruit-not-in-war
  title: Not in War
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, politics: war}}
  expect: {verdict: illegal, cites: ['16.5']}
- id: hf2-hostile-recruit-there-must-be-room
  title: There must be room
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 1}}
  expect: {verdict: illegal, cites: ['16.5', '20.4']}
- id: hf2-hostile-recruit-robot-loyal-to-emancipator
  title: A robot is loyal to the Emancipator
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: gear, bernal_promoted: false, colonists_in_play: 1, emancipator: you}}
  expect: {verdict: legal, cites: ['16.5'], says: The colonist moves to your}
- id: hf2-hostile-recruit-press-gangs-ignore-loyalty
  title: Press Gangs ignore loyalty
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: red, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, politics: press-gangs}}
  expect: {verdict: legal, cites: ['14.4']}
- id: hf2-hostile-recruit-purples-bernal-resists-press-gangs
  title: Purple's Bernal resists Press Gangs
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: red, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, politics: press-gangs, opponent_political_bernal: true}}
  expect: {verdict: illegal, cites: [19.5A]}
- id: hf2-use-ability-ability-works-in-space
  title: An ability works in space
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true}}
  expect: {verdict: legal, cites: [20.3E]}
- id: hf2-use-ability-not-from-hand
  title: Not from the hand
  move: {ruleset: hf2, action: use-ability, facts: {in_space: false}}
  expect: {verdict: illegal, cites: ['20.3']}
- id: hf2-use-ability-in-bernal-means-there
  title: In Bernal means there
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true, in_bernal_only: true, in_bernal: false}}
  expect: {verdict: illegal, cites: [20.3E]}
- id: hf2-use-ability-old-side-lost
  title: The old side is lost
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true, face_down: true}}
  expect: {verdict: illegal, cites: ['20.5']}
- id: hf2-use-ability-green-border-for-stars
  title: The green border is for the stars
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true, green_border: true}}
  expect: {verdict: illegal, cites: [20.3G]}
- id: hf2-use-ability-green-ability-works-in-interstellar
  title: A green ability works in Interstellar
  move: {ruleset: hf2, action: use-ability, with: [interstellar], facts: {in_space: true, green_font: true}}
  expect: {verdict: legal, cites: [24.2A]}
- id: hf2-use-support-marx-bank-needs-generator
  title: The Marx bank needs a generator
  move: {ruleset: hf2, action: use-support, facts: {supplier: marx-capacitor, electric_generator: false}}
  expect: {verdict: illegal, cites: [14.2A]}
- id: hf2-use-support-refrigerator-cools-supports
  title: The refrigerator cools its supports
  move: {ruleset: hf2, action: use-support, facts: {supplier: magnetocaloric-radiator, electric_generator: true, cools_own_supports: true}}
  expect: {verdict: legal, cites: [14.2A], says: The Magnetocaloric Refrigerator may cool}
- id: hf2-use-support-on-board-reactor-serves
  title: An on-board reactor serves
  move: {ruleset: hf2, action: use-support, facts: {supplier: freighter, provides: [exotic-reactor], needs: exotic-reactor, stated_anti_nuke: true}}
  expect: {verdict: legal, cites: ['18.5'], says: "Is it a reactor under Anti-Nuke: yes, as stated"}
- id: hf2-use-support-colonists-reactor-serves
  title: A colonist's reactor serves
  move: {ruleset: hf2, action: use-support, facts: {supplier: colonist, provides: [neutronic-reactor], needs: neutronic-reactor, stated_anti_nuke: true}}
  expect: {verdict: legal, cites: [20.3F], says: "Is it a reactor under Anti-Nuke: yes, as stated"}
- id: hf2-use-support-only-as-own-type
  title: Only as its own type
  move: {ruleset: hf2, action: use-support, facts: {supplier: colonist, provides: [neutronic-reactor], needs: exotic-reactor}}
  expect: {verdict: illegal, cites: [20.3F]}
- id: hf2-use-support-beam-rider-escapes-anti-nuke
  title: The Beam-Rider escapes Anti-Nuke
  move: {ruleset: hf2, action: use-support, facts: {supplier: beam-rider, stated_anti_nuke: true}}
  expect: {verdict: illegal, cites: ['18.5']}
- id: hf2-use-support-other-supports-are-in-base
  title: Other supports are in the base game
  move: {ruleset: hf2, action: use-support, facts: {supplier: other}}
  expect: {verdict: undecidable, cites: [14.2A]}
- id: hf2-use-support-no-on-board-reactor-without
  title: No on-board reactor without its module
  move: {ruleset: hf2, action: use-support, without: [colonist], facts: {supplier: colonist}}
  expect: {verdict: illegal, cites: [14.2B]}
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
- id: hf2-boost-ersatz-bernal-it-costs-10
  title: It costs 10
  move: {ruleset: hf2, action: boost-ersatz-bernal, facts: {bernal_at_home: false, paid: 10, wt: 10}}
  expect: {verdict: legal, cites: [19.3B], figures: {cost: 10}, says: "The cost in WT: 10, as stated"}
- id: hf2-boost-ersatz-bernal-orbit-must-be-empty
  title: The orbit must be empty
  move: {ruleset: hf2, action: boost-ersatz-bernal, facts: {bernal_at_home: true}}
  expect: {verdict: illegal, cites: [19.3B]}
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
- id: hf2-use-support-generator-without-freighters
  title: A colonist's generator serves without the Freighter Module
  move: {ruleset: hf2, action: use-support, without: [freighter], facts: {supplier: colonist, provides: [pulsed-generator], needs: pulsed-generator}}
  expect: {verdict: legal, cites: [20.3F, '18.5']}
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
