# Model-written cases.
- id: hf4-event-a-two-is-inspiration
  title: A two is inspiration
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {roll: 2, stated_event: inspiration}}
  expect: {verdict: legal, cites: [K2]}
- id: hf4-event-a-five-in-red-is-a-flare
  title: A five in red is a flare
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {roll: 5, sunspot: red, stated_event: anarchy}}
  expect: {verdict: illegal, cites: [K2, K1], figures: {event: solar-flare}}
- id: hf4-event-a-six-in-yellow
  title: A six in yellow
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {roll: 6, sunspot: yellow, event: budget-cuts}}
  expect: {verdict: legal, cites: [K2]}
- id: hf4-event-the-season-is-asked-for
  title: The season is asked for
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {roll: 6}}
  expect: {verdict: needs-facts, cites: [K2], asks: sunspot}
- id: hf4-event-no-anarchy-in-red
  title: No Anarchy in red
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {event: anarchy, sunspot: red}}
  expect: {verdict: illegal, cites: [K2]}
- id: hf4-event-only-at-a-threshold
  title: Only at a threshold
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {roll: 1, crosses_event_line: false}}
  expect: {verdict: illegal, cites: [D2a]}
- id: hf4-event-in-order
  title: In order
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {roll: 3, in_turn_order: false}}
  expect: {verdict: illegal, cites: [K2g]}
- id: hf4-event-anarchy-ends-with-blue-in-the-core-game
  title: Anarchy ends with blue
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {event: anarchy, outlasts_blue: true}}
  expect: {verdict: illegal, cites: [K2e]}
- id: hf4-event-privileges-lapse
  title: Privileges lapse
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {event: anarchy, keeps_privileges: true}}
  expect: {verdict: illegal, cites: [K2e]}
- id: hf4-event-a-purge-with-module-0
  title: A purge with Module 0
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {event: anarchy, module_0: true, stated_purge: true}}
  expect: {verdict: legal, cites: [K2e, Oe]}
- id: hf4-inspiration-one-card-of-each-deck
  title: One card of each deck
  move: {ruleset: hf4, action: inspiration, without: [module-1, module-2, module-3, futures],
    facts: {cards_cycled: 1}}
  expect: {verdict: legal, cites: [K2a]}
- id: hf4-inspiration-not-just-one-deck
  title: Not just one deck
  move: {ruleset: hf4, action: inspiration, without: [module-1, module-2, module-3, futures],
    facts: {every_deck: false}}
  expect: {verdict: illegal, cites: [K2a]}
- id: hf4-inspiration-the-queue-too
  title: The queue too
  move: {ruleset: hf4, action: inspiration, without: [module-1, module-3, futures],
    facts: {queue_cycled: false}}
  expect: {verdict: illegal, cites: [K2a]}
- id: hf4-glitch-the-biggest-stack
  title: The biggest Stack
  move: {ruleset: hf4, action: glitch, without: [module-1, module-2, module-3, futures],
    facts: {humans_colocated: false, stack_cards: 4, other_stack_cards: 4}}
  expect: {verdict: legal, cites: [K2b]}
- id: hf4-glitch-not-a-smaller-one
  title: Not a smaller one
  move: {ruleset: hf4, action: glitch, without: [module-1, module-2, module-3, futures],
    facts: {humans_colocated: false, stack_cards: 3, other_stack_cards: 4}}
  expect: {verdict: illegal, cites: [K2b]}
- id: hf4-glitch-not-with-humans
  title: Not with Humans
  move: {ruleset: hf4, action: glitch, without: [module-1, module-2, module-3, futures],
    facts: {humans_colocated: true}}
  expect: {verdict: illegal, cites: [K2b]}
- id: hf4-glitch-the-biggest-is-not-spared
  title: The biggest is not spared
  move: {ruleset: hf4, action: glitch, without: [module-1, module-2, module-3, futures],
    facts: {humans_colocated: false, stack_cards: 5, other_stack_cards: 4, takes_glitch: false}}
  expect: {verdict: illegal, cites: [K2b]}
- id: hf4-glitch-roll-the-example-of-five-cards
  title: The example of five cards
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {roll: 3, rad_hardnesses: [1, 3, 3, 5, 6], trigger: flyby, stated_cards_lost: 2}}
  expect: {verdict: legal, cites: [K2b]}
- id: hf4-glitch-roll-a-softer-card-is-safe
  title: A softer card is safe
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {roll: 3, rad_hardness: 1, stated_cards_lost: 1}}
  expect: {verdict: illegal, cites: [K2b]}
- id: hf4-glitch-roll-a-heavy-radiator-turns
  title: A heavy radiator turns
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {roll: 3, rad_hardness: 3, heavy_radiator: true, stated_cards_lost: 0}}
  expect: {verdict: legal, cites: [E7d]}
- id: hf4-glitch-roll-no-finao
  title: No FINAO
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {trigger: prospect, roll_made: false}}
  expect: {verdict: illegal, cites: [K2b]}
- id: hf4-glitch-roll-no-roll-for-a-burn
  title: No roll for a Burn
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {trigger: other, roll_made: false}}
  expect: {verdict: legal, cites: [K2b]}
- id: hf4-glitch-roll-the-glitch-stays
  title: The Glitch stays
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {glitch_removed: true}}
  expect: {verdict: illegal, cites: [K2b]}
- id: hf4-glitch-roll-the-operation-is-spent
  title: The Operation is spent
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {operation_refunded: true}}
  expect: {verdict: illegal, cites: [D1b]}
- id: hf4-pad-explosion-the-heaviest-card
  title: The heaviest card
  move: {ruleset: hf4, action: pad-explosion, without: [module-1, module-2, module-3, futures],
    facts: {mass: 4, other_mass: 4}}
  expect: {verdict: legal, cites: [K2c]}
- id: hf4-pad-explosion-not-a-lighter-one
  title: Not a lighter one
  move: {ruleset: hf4, action: pad-explosion, without: [module-1, module-2, module-3, futures],
    facts: {mass: 3, other_mass: 4}}
  expect: {verdict: illegal, cites: [K2c]}
- id: hf4-pad-explosion-a-black-side-is-immune
  title: A Black-Side is immune
  move: {ruleset: hf4, action: pad-explosion, without: [module-1, module-2, module-3, futures],
    facts: {side: black}}
  expect: {verdict: illegal, cites: [K2c]}
- id: hf4-pad-explosion-the-crew-is-spared
  title: The Crew is spared
  move: {ruleset: hf4, action: pad-explosion, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, card_lost: false}}
  expect: {verdict: legal, cites: [K2c]}
- id: hf4-pad-explosion-insured
  title: Insured
  move: {ruleset: hf4, action: pad-explosion, without: [module-1, module-2, module-3, futures],
    facts: {mass: 4, active_law: centrist, centrist_delegate: true, stated_insurance: 4}}
  expect: {verdict: legal, cites: [O5g]}
- id: hf4-pad-explosion-the-example-of-others-delegates
  title: The example of others' delegates
  move: {ruleset: hf4, action: pad-explosion, without: [module-1, module-2, module-3, futures],
    facts: {mass: 4, active_law: centrist, centrist_delegate: false, stated_insurance: 4}}
  expect: {verdict: illegal, cites: [O5g]}
- id: hf4-pad-explosion-insured-by-lobbying
  title: Insured by lobbying
  move: {ruleset: hf4, action: pad-explosion, without: [module-1, module-2, module-3, futures],
    facts: {mass: 4, active_law: honor, lobbied: centrist, stated_insurance: 4}}
  expect: {verdict: legal, cites: [O5g]}
- id: hf4-solar-flare-the-example-at-jupiter
  title: The example at Jupiter
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-2, module-3, futures],
    facts: {place: space, zone: jupiter, roll: 3, rad_hardness: 0, stated_cards_lost: 0}}
  expect: {verdict: legal, cites: [K2d], figures: {severity: 0}}
- id: hf4-solar-flare-the-example-at-earth
  title: The example at Earth
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-2, module-3, futures],
    facts: {place: space, zone: earth, roll: 3, rad_hardness: 1, stated_cards_lost: 1}}
  expect: {verdict: legal, cites: [K2d]}
- id: hf4-solar-flare-equal-rad-hardness-survives
  title: Equal rad-hardness survives
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-2, module-3, futures],
    facts: {place: sol-belt, zone: mercury, roll: 2, rad_hardnesses: [3, 4]}}
  expect: {verdict: legal, cites: [K2d], figures: {cards_lost: 1}}
- id: hf4-solar-flare-a-site-shields
  title: A Site shields
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-2, module-3, futures],
    facts: {place: site, stated_cards_lost: 0}}
  expect: {verdict: legal, cites: [K2d]}
- id: hf4-solar-flare-a-belt-shields
  title: A belt shields
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-2, module-3, futures],
    facts: {place: radiation-belt, stated_cards_lost: 0}}
  expect: {verdict: legal, cites: [H10d]}
- id: hf4-solar-flare-a-bernal-shields
  title: A Bernal shields
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-3, futures],
    facts: {place: anchored-bernal, stated_cards_lost: 0}}
  expect: {verdict: legal, cites: [2B3f]}
- id: hf4-solar-flare-no-finao
  title: No FINAO
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-2, module-3, futures],
    facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [K2d]}
- id: hf4-solar-flare-no-ablation
  title: No ablation
  move: {ruleset: hf4, action: solar-flare, without: [module-1, module-2, module-3, futures],
    facts: {radiator_ablates: true}}
  expect: {verdict: illegal, cites: [E7d]}
- id: hf4-budget-cuts-one-card
  title: One card
  move: {ruleset: hf4, action: budget-cuts, without: [module-1, module-2, module-3, futures],
    facts: {hand_size: 2}}
  expect: {verdict: legal, cites: [K2f]}
- id: hf4-budget-cuts-an-empty-hand
  title: An empty Hand
  move: {ruleset: hf4, action: budget-cuts, without: [module-1, module-2, module-3, futures],
    facts: {hand_size: 0, discards: 0}}
  expect: {verdict: legal, cites: [K2f]}
- id: hf4-budget-cuts-no-refusing
  title: No refusing
  move: {ruleset: hf4, action: budget-cuts, without: [module-1, module-2, module-3, futures],
    facts: {hand_size: 1, discards: 0}}
  expect: {verdict: illegal, cites: [K2f]}
- id: hf4-budget-cuts-the-hospital-is-immune
  title: The hospital is immune
  move: {ruleset: hf4, action: budget-cuts, without: [module-1, module-3, futures],
    facts: {hand_size: 1, discards: 0, home_hospital: true}}
  expect: {verdict: legal, cites: [2B4b]}
- id: hf4-core-064
  title: The purge number is on the placard
  move: {ruleset: hf4, action: core-rule, without: [module-1, module-2, module-3, futures],
    facts: {topic: purge-die-numbers}}
  expect: {verdict: undecidable, cites: ["K2e"]}
- id: hf4-core-065
  title: Only the matching cards are lost
  move: {ruleset: hf4, action: glitch-roll, without: [module-1, module-2, module-3, futures],
    facts: {trigger: flyby, roll: 4, rad_hardnesses: [2, 4, 4, 5], stated_cards_lost: 2}}
  expect: {verdict: legal, cites: ["K2b"], figures: {cards_lost: 2}}
- id: hf4-event-purge-numbers
  title: The purge numbers are on the placard
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {roll: 5, sunspot: blue, stated_purged: honor}}
  expect: {verdict: undecidable, cites: [K2e], asks: numbered_ideology}
- id: hf4-event-purge-read
  title: The player reads the placard
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures],
    facts: {event: anarchy, stated_purged: honor, numbered_ideology: unity}}
  expect: {verdict: illegal, cites: [K2e]}
- id: hf4-event-anarchy-brings-a-purge-roll
  title: Anarchy brings a Purge Roll
  move: {ruleset: hf4, action: event, without: [module-1, module-2, module-3, futures], facts: {roll: 5, sunspot: blue, stated_purge: true}}
  expect: {verdict: legal, cites: [K2e], assumes: [module_0]}
