# Model-written cases from the book.
- id: hf3-prospect-magbeam-with-card-unread
  title: The MagBeam with the card unread
  move: {ruleset: hf3, action: prospect, facts: {isru: 3, rating_lowered: true, site: {hydration: 1}}}
  expect: {verdict: undecidable, cites: [Q2.4.2]}
- id: hf3-prospect-pedestal-growth-with-card-unread
  title: Pedestal Growth with the card unread
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, pedestal_growth: with-the-prospecting-card, site: {size: 2, roll: 3, stated_success: true}}}
  expect: {verdict: undecidable, cites: [Q2.5.4]}
- id: hf3-prospect-size-5-can-fail
  title: Size 5 can fail
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, site: {size: 5, roll: 6}}}
  expect: {verdict: legal, cites: [I9], figures: {claims: 0, success_in_6: 5}, says: A card whose ISRU rating is}
- id: hf3-prospect-isru-equal-hydration
  title: ISRU equal to hydration
  move: {ruleset: hf3, action: prospect, facts: {isru: 2, site: {hydration: 2, size: 3, roll: 3}}}
  expect: {verdict: legal, cites: [I9], figures: {odds: 1/2, success: true}, says: no higher}
- id: hf3-prospect-isru-above-hydration
  title: ISRU above hydration
  move: {ruleset: hf3, action: prospect, facts: {isru: 3, site: {hydration: 2}}}
  expect: {verdict: illegal, cites: [I9]}
- id: hf3-prospect-it-turns-on-hydration
  title: It turns on the hydration
  move: {ruleset: hf3, action: prospect, facts: {isru: 2, site: {size: 4}}}
  expect: {verdict: needs-facts, cites: [I9], asks: site.hydration}
- id: hf3-prospect-roll-above-size-busts
  title: A roll above the size busts
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, site: {size: 3, roll: 4, stated_success: true}}}
  expect: {verdict: illegal, cites: [I9], figures: {success: false}}
- id: hf3-prospect-size-6-cannot-fail
  title: Size 6 cannot fail
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, site: {size: 6, stated_success: true}}}
  expect: {verdict: legal, cites: [I9], figures: {odds: 1}}
- id: hf3-prospect-solar-power-at-neptune
  title: Solar power at Neptune
  move: {ruleset: hf3, action: prospect, facts: {solar_powered: true, zone: neptune}}
  expect: {verdict: illegal, cites: [I9, B17]}
- id: hf3-prospect-no-supports-needed-in-basic
  title: No supports needed in the basic game
  move: {ruleset: hf3, action: prospect, without: [support], facts: {isru: 0, missing_support: generator}}
  expect: {verdict: legal, cites: [R1]}
- id: hf3-prospect-luna
  title: Luna
  move: {ruleset: hf3, action: prospect, facts: {site: {luna: true}}}
  expect: {verdict: illegal, cites: [A2]}
- id: hf3-prospect-busted-site
  title: A busted site
  move: {ruleset: hf3, action: prospect, facts: {site: {marker: busted}}}
  expect: {verdict: illegal, cites: [I9.1]}
- id: hf3-prospect-claimed-site
  title: A claimed site
  move: {ruleset: hf3, action: prospect, facts: {site: {marker: claimed}}}
  expect: {verdict: illegal, cites: [I9.2, G11.1]}
- id: hf3-prospect-destroyed-site
  title: A destroyed site
  move: {ruleset: hf3, action: prospect, facts: {site: {marker: destroyed}}}
  expect: {verdict: illegal, cites: [P1.5.2]}
- id: hf3-prospect-disk-from-another-claim
  title: A disk from another claim
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, claim_disk: another-claim}}
  expect: {verdict: legal, cites: [I9.2]}
- id: hf3-prospect-disk-from-future-star
  title: A disk from a Future Star
  move: {ruleset: hf3, action: prospect, facts: {claim_disk: future-star}}
  expect: {verdict: illegal, cites: [I9.2]}
- id: hf3-prospect-disk-from-under-factory
  title: A disk from under a factory
  move: {ruleset: hf3, action: prospect, facts: {claim_disk: under-a-fixed-factory-or-colony}}
  expect: {verdict: illegal, cites: [G11.4]}
- id: hf3-prospect-missile-must-land
  title: A missile must land
  move: {ruleset: hf3, action: prospect, facts: {tool: missile, site: {between: nothing}}}
  expect: {verdict: illegal, cites: [I9]}
- id: hf3-prospect-raygun-past-lander-burn
  title: A raygun past a lander burn
  move: {ruleset: hf3, action: prospect, facts: {isru: 1, tool: raygun, site: {hydration: 1, between: lander-burn}, more_sites: [{hydration: 2, between: crash-hazard, size: 2}]}}
  expect: {verdict: legal, cites: [I9.3], steps: {1: {odds: 1/3}}, says: A raygun may prospect any sites}
- id: hf3-prospect-raygun-second-site-too-dry
  title: A raygun's second site is too dry
  move: {ruleset: hf3, action: prospect, facts: {isru: 1, tool: raygun, site: {hydration: 1}, more_sites: [{hydration: 0, between: nothing}]}}
  expect: {verdict: illegal, cites: [I9]}
- id: hf3-prospect-raygun-past-aerobrake
  title: A raygun past an aerobrake
  move: {ruleset: hf3, action: prospect, facts: {tool: raygun, site: {between: aerobrake-hazard}}}
  expect: {verdict: illegal, cites: [I9.3, B1]}
- id: hf3-prospect-raygun-along-buggy-road
  title: A raygun along a buggy road
  move: {ruleset: hf3, action: prospect, facts: {tool: raygun, site: {between: buggy-road}}}
  expect: {verdict: illegal, cites: [I9.3, B1]}
- id: hf3-prospect-raygun-into-atmosphere
  title: A raygun into an atmosphere
  move: {ruleset: hf3, action: prospect, facts: {tool: raygun, site: {between: lander-burn, atmospheric: true}}}
  expect: {verdict: illegal, cites: [I9.3, Q1.1]}
- id: hf3-prospect-raygun-inside-atmosphere
  title: A raygun inside an atmosphere
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, tool: raygun, site: {atmospheric: true}}}
  expect: {verdict: legal, cites: [I9.3], says: A raygun on an atmospheric site}
- id: hf3-prospect-raygun-at-comet-out-season
  title: A raygun at a comet out of season
  move: {ruleset: hf3, action: prospect, facts: {tool: raygun, sunspot: red, site: {between: nothing, comet_color: blue}}}
  expect: {verdict: illegal, cites: [I9.3, L1.1.1]}
- id: hf3-prospect-raygun-at-comet-in-season
  title: A raygun at a comet in season
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, tool: raygun, sunspot: blue, site: {between: nothing, comet_color: blue}}}
  expect: {verdict: legal, cites: [I9.3]}
- id: hf3-prospect-site-added-after-roll
  title: A site added after a roll
  move: {ruleset: hf3, action: prospect, facts: {chosen_before_rolling: false}}
  expect: {verdict: illegal, cites: [I9.3]}
- id: hf3-prospect-buggy-rerolls-once
  title: A buggy rerolls once
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, tool: buggy, site: {size: 2, roll: 5, rerolls: [2]}}}
  expect: {verdict: legal, cites: [I9.4], figures: {odds: 5/9, success: true}, says: A buggy rerolls a failure once}
- id: hf3-prospect-buggy-rerolls-twice
  title: A buggy rerolls twice
  move: {ruleset: hf3, action: prospect, facts: {tool: buggy, site: {size: 2, roll: 5, rerolls: [4, 1]}}}
  expect: {verdict: illegal, cites: [I9.4]}
- id: hf3-prospect-buggy-rerolls-success
  title: A buggy rerolls a success
  move: {ruleset: hf3, action: prospect, facts: {tool: buggy, site: {size: 2, roll: 2, rerolls: [1]}}}
  expect: {verdict: illegal, cites: [I9.4]}
- id: hf3-prospect-raygun-has-no-reroll
  title: A raygun has no reroll
  move: {ruleset: hf3, action: prospect, facts: {tool: raygun, site: {size: 2, roll: 5, rerolls: [1]}}}
  expect: {verdict: illegal, cites: [I9]}
- id: hf3-prospect-buggy-drives-road
  title: A buggy drives the road
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, tool: buggy, more_sites: [{between: buggy-road}]}}
  expect: {verdict: legal, cites: [I9.4], says: A buggy may prospect any sites}
- id: hf3-prospect-microprobe-rerolls-one-failure
  title: The Microprobe rerolls one failure
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, tool: raygun, microprobe: true, site: {size: 2, roll: 5, rerolls: [1]}}}
  expect: {verdict: legal, cites: [Q2.4.1], says: The Microprobe rerolls a single failure}
- id: hf3-prospect-microprobe-rerolls-too-soon
  title: The Microprobe rerolls too soon
  move: {ruleset: hf3, action: prospect, facts: {tool: raygun, microprobe: true, rerolls_early: true, site: {size: 2, roll: 5, rerolls: [1]}}}
  expect: {verdict: illegal, cites: [I9, Q2.4.1]}
- id: hf3-prospect-two-ratings-at-once
  title: Two ratings at once
  move: {ruleset: hf3, action: prospect, facts: {ratings_used: 2}}
  expect: {verdict: illegal, cites: [I9.5]}
- id: hf3-prospect-pedestal-growth-at-far-site
  title: Pedestal Growth at the far site
  move: {ruleset: hf3, action: prospect, facts: {pedestal_growth: elsewhere}}
  expect: {verdict: illegal, cites: [Q2.5.4]}
- id: hf3-prospect-robonaut-run-from-afar
  title: A robonaut is run from afar
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, performer_elsewhere: true}}
  expect: {verdict: legal, cites: [I1.4.1, I1.4]}
- id: hf3-prospect-colonist-own-rating
  title: A Colonist's own rating
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, isru_card: performer, performer: colonist, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: legal, cites: [I1.4.1]}
- id: hf3-prospect-two-by-missile
  title: A missile prospects one site
  move: {ruleset: hf3, action: prospect, facts: {tool: missile, isru: 1, site: {size: 3, hydration: 2},
    more_sites: [{size: 2, hydration: 2}]}}
  expect: {verdict: illegal, cites: [I9]}
- id: hf3-prospect-further-site-where
  title: A further site is not taken to be underfoot
  move: {ruleset: hf3, action: prospect, facts: {tool: raygun, isru: 1, site: {size: 3, hydration: 2},
    more_sites: [{size: 9, hydration: 2, atmospheric: true}]}}
  expect: {verdict: needs-facts, cites: [I9.3]}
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
- id: hf3-r1-25
  title: A raygun cannot reach a comet out of season
  move:
    ruleset: hf3
    action: prospect
    facts: {player: red, sunspot: blue, tool: raygun, isru: 1, site: {size: 1, hydration: 4,
      between: nothing, comet_color: yellow}}
  expect: {verdict: illegal, cites: [I9.3|L1.1.1]}
- id: hf3-r2-24
  title: A raygun prospects out of an atmosphere
  move:
    ruleset: hf3
    action: prospect
    facts: {player: purple, tool: raygun, isru: 1, site: {between: nothing, size: 2, hydration: 1, atmospheric: false, marker: none}}
  expect: {verdict: legal, cites: [I9.3]}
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
- id: hf3-r3-34
  title: Prospecting asks for the hydration
  move:
    ruleset: hf3
    action: prospect
    facts: {isru: 3, site: {size: 4}}
  expect: {verdict: needs-facts, cites: [I9]}
- id: hf3-raygun-into-aerostat
  title: A raygun prospects an aerostat from orbit
  move: {ruleset: hf3, action: prospect, facts: {isru: 1, tool: raygun, site: {between: nothing, scooped_aerostat: true, size: 11}}}
  expect: {verdict: illegal, cites: [I9.3, Q1.1]}
- id: hf3-prospect-luna-by-name
  title: Luna is known by name
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, site: {name: Aristarchus plateau}}}
  expect: {verdict: illegal, cites: [A2]}
- id: hf3-prospect-titan-by-name
  title: Titan has an atmosphere
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, tool: raygun, site: {name: "Titan: Kraken Mare", between: nothing}}}
  expect: {verdict: illegal, cites: [I9.3]}
- id: hf3-prospect-hermes-by-name
  title: Hermes is a blue comet
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, tool: raygun, sunspot: red, site: {name: Hermes A, between: nothing}}}
  expect: {verdict: illegal, cites: [I9.3]}
- id: hf3-prospect-phobos
  title: The book gives the size of Phobos
  move: {ruleset: hf3, action: prospect, facts: {isru: 0, site: {name: Phobos, hydration: 1, roll: 3, stated_success: true}}}
  expect: {verdict: illegal, cites: [I9]}
- id: hf3-prospect-uncooled-by-parts
  title: Too few therms stop a prospect
  move: {ruleset: hf3, action: prospect, facts: {therms_needed: 2, radiator_therms: 1}}
  expect: {verdict: illegal, cites: [I9]}
