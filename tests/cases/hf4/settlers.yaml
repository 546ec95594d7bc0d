# Homesteading, exomigration, Professions and Colonist Abilities (2A4, 2A6, 2C). Model-written.
- id: hf4-core-105
  title: A second Colonist turns on promotion
  move: {ruleset: hf4, action: exomigrate, without: [module-1, module-3, futures],
         facts: {politics: peace, anchored_bernals: 1, unanchored_bernals: 0, colonists_in_play: 1}}
  expect: {verdict: needs-facts, cites: ["2Ca|2A6"], asks: promoted_anchored}
- id: hf4-core-099
  title: A miner makes 14 FTs of one Operation
  move: {ruleset: hf4, action: refuel, without: [module-1, module-3, futures],
         facts: {method: factory, site: {factory: you}, miners: 1, refuels: 2, stated_fuel: 14}}
  expect: {verdict: legal, cites: ["2C1a|2C1", I5b], figures: {total_fuel: 14}}
  figure_names: {fuel: total_fuel}
- id: hf4-core-097
  title: A Colonist on Mars settles Ceres
  move: {ruleset: hf4, action: homestead, without: [module-1, module-3, futures],
         facts: {product: home-bernal, side: black, settler: colonist, site: {factory: you, colony: false}}}
  expect: {verdict: legal, cites: ["2A4|2A4a", "2A4b|2A4"]}
- id: hf4-homestead-the-example-of-europa
  title: The example of Europa
  move: {ruleset: hf4, action: homestead, without: [module-3],
         facts: {product: home-bernal, settler: colonist, stated_felony: false, stated_delegates: 1}}
  expect: {verdict: legal, cites: [2A4, 2A4a, 2A4b, 2A4d]}
- id: hf4-homestead-not-with-the-crew
  title: Not with the Crew
  move: {ruleset: hf4, action: homestead, without: [module-3],
         facts: {product: leo, settler: crew}}
  expect: {verdict: illegal, cites: [2A4b]}
- id: hf4-homestead-not-with-a-hand-card
  title: Not with a Hand card
  move: {ruleset: hf4, action: homestead, without: [module-3],
         facts: {product: hand}}
  expect: {verdict: illegal, cites: [2A4a]}
- id: hf4-homestead-not-on-a-colony
  title: Not on a Colony
  move: {ruleset: hf4, action: homestead, without: [module-3],
         facts: {site: {colony: true}}}
  expect: {verdict: illegal, cites: [2A4a]}
- id: hf4-homestead-the-settler-is-replaced
  title: The settler is replaced
  move: {ruleset: hf4, action: homestead, without: [module-3],
         facts: {skips_exomigration: true}}
  expect: {verdict: illegal, cites: [2A4c]}
- id: hf4-homestead-not-for-a-loyalist-in-a-war-of
  title: Not for a Loyalist in a War of Independence
  move: {ruleset: hf4, action: homestead, without: [module-3],
         facts: {politics: war, bloc: loyalist}}
  expect: {verdict: illegal, cites: [1D2c]}
- id: hf4-exomigrate-a-free-berth-is-filled
  title: A free berth is filled
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {colonists_in_play: 1, anchored_bernals: 1, promoted_anchored: 1}}
  expect: {verdict: legal, cites: [2A6, 2C], figures: {colonist_limit: 2}}
- id: hf4-exomigrate-none-beyond-the-limit
  title: None beyond the limit
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {promoted_anchored: 0, colonists_in_play: 1, anchored_bernals: 1, unanchored_bernals: 1}}
  expect: {verdict: illegal, cites: [2Ca]}
- id: hf4-exomigrate-the-example-of-the-smart-pets
  title: The example of the smart pets
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {drawn: robot, arrives_at: hand}}
  expect: {verdict: legal, cites: [2A6a], figures: {draws_again: true, delegates: 0}}
- id: hf4-exomigrate-a-human-does-not-start-on-a-site
  title: A Human does not start on a Site
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {arrives_at: elsewhere}}
  expect: {verdict: illegal, cites: [2A6a]}
- id: hf4-exomigrate-an-empty-queue-frees-the-robots
  title: An empty queue frees the Robots
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {drawn: queue-empty, stated_seat: centrist}}
  expect: {verdict: legal, cites: [2A6b, 2A6c], figures: {emancipation: true}}
- id: hf4-exomigrate-a-free-robot-enters-no-hand
  title: A free Robot enters no Hand
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {drawn: robot, robots_emancipated: true, arrives_at: hand}}
  expect: {verdict: illegal, cites: [2A6a]}
- id: hf4-exomigrate-the-delegate-is-not-optional-in-this-printing
  title: The delegate is not optional in this printing
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {declines_delegate: true}}
  expect: {verdict: illegal, cites: [2A6c], later: legal}
- id: hf4-exomigrate-murder-brings-no-new-colonist
  title: Murder brings no new Colonist
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {replaces_murdered: true}}
  expect: {verdict: illegal, cites: [2C2a]}
- id: hf4-boost-a-colonist-is-not-boosted
  title: A Colonist is not boosted
  move: {ruleset: hf4, action: boost, without: [module-3],
         facts: {card: robot-colonist}}
  expect: {verdict: illegal, cites: [2A2b]}
- id: hf4-build-colony-a-settling-colonist-brings-two-delegates
  title: A settling Colonist brings two delegates
  move: {ruleset: hf4, action: build-colony, without: [module-3],
         facts: {card: colonist, site: {factory: you}}}
  expect: {verdict: legal, cites: [2A7b], figures: {delegates: 2}}
- id: hf4-trade-a-colonist-is-not-traded-alone
  title: A Colonist is not traded alone
  move: {ruleset: hf4, action: trade, without: [module-3],
         facts: {item: colonist}}
  expect: {verdict: illegal, cites: [2Cc]}
- id: hf4-trade-the-book-is-at-odds-over-the-pair
  title: The book is at odds over the pair
  move: {ruleset: hf4, action: trade, without: [module-3],
         facts: {item: colonist-and-bernal}}
  expect: {verdict: undecidable, cites: [2Cc]}
- id: hf4-refuel-a-miner-adds-one-refuel
  title: A miner adds one refuel
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, miners: 1, refuels: 2}}
  expect: {verdict: legal, cites: [2C1a], figures: {refuels_allowed: 2}}
- id: hf4-refuel-but-not-two
  title: But not two
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, miners: 1, refuels: 3}}
  expect: {verdict: illegal, cites: [2C1a]}
- id: hf4-prospect-a-prospector-prospects-as-a-free-action
  title: A prospector prospects as a free action
  move: {ruleset: hf4, action: prospect, without: [module-3],
         facts: {isru: 1, site: {hydration: 2}, already_operated: true, specialist: prospector}}
  expect: {verdict: legal, cites: [2C1b, 2Cb]}
- id: hf4-prospect-only-once-a-turn
  title: Only once a Turn
  move: {ruleset: hf4, action: prospect, without: [module-3],
         facts: {isru: 1, site: {hydration: 2}, already_operated: true, specialist: prospector, specialty_used: true}}
  expect: {verdict: illegal, cites: [2C1b]}
- id: hf4-industrialize-an-engineer-industrializes-by-operation-only
  title: An engineer industrializes by Operation only
  move: {ruleset: hf4, action: industrialize, without: [module-3],
         facts: {operation: false, specialist: engineer}}
  expect: {verdict: illegal, cites: [2C1c]}
- id: hf4-et-produce-an-engineer-adds-one-card
  title: An engineer adds one card
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {spectral_type: M, site: {spectral_type: M}, engineers: 1, cards_made: 2}}
  expect: {verdict: legal, cites: [2C1d], figures: {cards_allowed: 2}}
- id: hf4-et-produce-an-engineer-gives-no-free-action
  title: An engineer gives no free action
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {engineers: 1, already_operated: true}}
  expect: {verdict: illegal, cites: [2C1d]}
- id: hf4-et-produce-the-example-of-the-robot-rebuilt-on-menoetius
  title: The example of the Robot rebuilt on menoetius
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {card: robot-colonist, spectral_type: D, site: {spectral_type: D}, replaces_colonist: true}}
  expect: {verdict: legal, cites: [2C2b, 2C2]}
- id: hf4-et-produce-no-robot-without-a-colonist-to-replace
  title: No Robot without a Colonist to replace
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {card: robot-colonist, replaces_colonist: false}}
  expect: {verdict: illegal, cites: [2C2b]}
- id: hf4-free-market-a-human-is-not-sold
  title: A Human is not sold
  move: {ruleset: hf4, action: free-market, without: [module-3],
         facts: {card: colonist}}
  expect: {verdict: illegal, cites: [2C2a]}
- id: hf4-decommission-to-give-one-up-is-a-felony
  title: To give one up is a Felony
  move: {ruleset: hf4, action: decommission, without: [module-3],
         facts: {component: crew-or-colonist, colonist: true, cause: free-action}}
  expect: {verdict: illegal, cites: [2C2a]}
- id: hf4-decommission-a-robot-goes-to-the-hand
  title: A Robot goes to the Hand
  move: {ruleset: hf4, action: decommission, without: [module-3],
         facts: {component: robot-colonist, cause: free-action}}
  expect: {verdict: legal, cites: [2C2a], figures: {destination: hand}}
- id: hf4-industrialize-the-example-of-the-rental-body-guild
  title: The example of the rental body guild
  move: {ruleset: hf4, action: industrialize, without: [module-3],
         facts: {robonaut: true, refinery: true, site: {claim: you}, support_card: colonist}}
  expect: {verdict: legal, cites: [2C3], figures: {colony: true}}
- id: hf4-use-card-ability-an-unpromoted-colonist-has-no-ability
  title: An unpromoted Colonist has no Ability
  move: {ruleset: hf4, action: use-card-ability, without: [module-3],
         facts: {ability: colonist, promoted: false}}
  expect: {verdict: illegal, cites: [2C4]}
- id: hf4-prospect-the-seed-sail-takes-two-off-a-comets
  title: The seed sail takes two off a comet's roll
  move: {ruleset: hf4, action: prospect, without: [module-3],
         facts: {isru: 1, site: {hydration: 4, size: 1, roll: 3, comet_color: red, stated_success: true}, colonist_abilities: [wet-nano-seed-sail]}}
  expect: {verdict: legal, cites: [2C4a]}
- id: hf4-prospect-pilgrims-and-caretakers-take-one-each
  title: Pilgrims and caretakers take one each
  move: {ruleset: hf4, action: prospect, without: [module-3],
         facts: {isru: 1, site: {hydration: 4, size: 1, roll: 3, comet_color: red, stated_success: true}, colonist_abilities: [eugenic-pilgrims, svalbard-caretakers]}}
  expect: {verdict: legal, cites: [2C4g, 2C4k]}
- id: hf4-prospect-the-body-guild-takes-one-off-anywhere
  title: The body guild takes one off anywhere
  move: {ruleset: hf4, action: prospect, without: [module-3],
         facts: {isru: 1, site: {hydration: 4, size: 2, roll: 3, stated_success: true}, colonist_abilities: [rental-body-guild]}}
  expect: {verdict: legal, cites: [2C4h]}
- id: hf4-pay-finao-josephson-implants-halve-finao
  title: Josephson Implants halve FINAO
  move: {ruleset: hf4, action: pay-finao, without: [module-3],
         facts: {colonist_abilities: [josephson-implants], paid: 2}}
  expect: {verdict: legal, cites: [2C4b, 2C4p]}
- id: hf4-pay-finao-the-fraction-is-dropped
  title: The fraction is dropped
  move: {ruleset: hf4, action: pay-finao, without: [module-3],
         facts: {colonist_abilities: [frankenstein-navigator], privilege: open-source, paid: 1}}
  expect: {verdict: legal, cites: [2C4p]}
- id: hf4-boost-secessionists-double-an-opponents-boost
  title: Secessionists double an opponent's boost
  move: {ruleset: hf4, action: boost, without: [module-3],
         facts: {mass: 3, destination: home-bernal, rival_secessionists: true}}
  expect: {verdict: legal, cites: [2C4c], figures: {cost: 12}}
- id: hf4-research-renaissance-man-picks-the-card
  title: Renaissance Man picks the card
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {hand_size: 0, from_top: false, colonist_abilities: [renaissance-man]}}
  expect: {verdict: legal, cites: [2C4d]}
- id: hf4-et-produce-blue-goo-makes-c-cards-anywhere
  title: Blue Goo makes C cards anywhere
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {spectral_type: C, site: {spectral_type: M}, colonist_abilities: [blue-goo-sybonts]}}
  expect: {verdict: legal, cites: [2C4e]}
- id: hf4-claim-jump-soldiers-jump-a-defended-claim
  title: Soldiers jump a defended Claim
  move: {ruleset: hf4, action: claim-jump, without: [module-3],
         facts: {politics: peace, human_present: true, opposing_human: true, colonist_abilities: [soldier-caste]}}
  expect: {verdict: legal, cites: [2C4f]}
- id: hf4-refuel-soldiers-refuel-at-a-colony
  title: Soldiers refuel at a Colony
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, site: {factory: opponent, colony: true}, permission: false, active_law: centrist, human_present: true, colonist_abilities: [soldier-caste]}}
  expect: {verdict: legal, cites: [2C4f]}
- id: hf4-land-soldiers-take-a-colonys-assist
  title: Soldiers take a Colony's assist
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {net_thrust: 1, site: {size: 3, factory: opponent, colony: true, permission: false}, human_present: true, colonist_abilities: [soldier-caste]}}
  expect: {verdict: legal, cites: [2C4f]}
- id: hf4-research-pilgrims-keep-the-privilege-in-anarchy
  title: Pilgrims keep the privilege in Anarchy
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {politics: anarchy, hand_size: 5, privilege: skunkworks, colonist_abilities: [eugenic-pilgrims]}}
  expect: {verdict: legal, cites: [2C4g]}
- id: hf4-research-the-group-mind-needs-no-home-bernal
  title: The Group Mind needs no Home Bernal
  move: {ruleset: hf4, action: research, without: [module-3],
         facts: {hand_size: 5, home: none, reverse_privilege: skunkworks, colonist_abilities: [group-mind-immortalists]}}
  expect: {verdict: legal, cites: [2C4j]}
- id: hf4-free-market-railworkers-double-a-sale
  title: Railworkers double a sale
  move: {ruleset: hf4, action: free-market, without: [module-3],
         facts: {side: white, colonist_abilities: [transorbital-railworkers]}}
  expect: {verdict: legal, cites: [2C4n], figures: {price: 6}}
- id: hf4-glitch-neumann-matter-keeps-glitches-off
  title: Neumann Matter keeps Glitches off
  move: {ruleset: hf4, action: glitch, without: [module-3],
         facts: {humans_colocated: false, colonist_abilities: [neumann-matter]}}
  expect: {verdict: illegal, cites: [2C4o, 2C4q, 2C4r]}
- id: hf4-homestead-a-homesteads-delegate-is-declined-only-in-a-later-version
  title: A homestead's delegate is declined only in a later version
  move: {ruleset: hf4, action: homestead, without: [module-1, module-3, futures], facts: {product: leo, settler: colonist, stated_delegates: 0}}
  expect: {verdict: illegal, cites: [2A4d], later: legal}
- id: hf4-build-colony-a-settlers-delegate-is-declined-only-in-a-later-version
  title: A settler's delegate is declined only in a later version
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-3, futures], facts: {card: colonist, site: {factory: you}, stated_delegates: 1}}
  expect: {verdict: illegal, cites: [2A7b], later: legal}
- id: hf4-build-colony-an-emancipated-robot-founds-a-colony
  title: An emancipated Robot founds a Colony
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-3, futures], facts: {card: robot-colonist, robots_emancipated: true, site: {factory: you}}}
  expect: {verdict: legal, cites: [G3]}
- id: hf4-homestead-an-emancipated-robot-homesteads
  title: An emancipated Robot homesteads
  move: {ruleset: hf4, action: homestead, without: [module-1, module-3, futures], facts: {product: leo, settler: robot-colonist, robots_emancipated: true}}
  expect: {verdict: legal, cites: [2A4b]}
- id: hf4-et-produce-a-second-card-asks-for-engineers
  title: A second card turns on the engineers
  move: {ruleset: hf4, action: et-produce, without: [module-3],
         facts: {spectral_type: M, site: {spectral_type: M}, cards_made: 2}}
  expect: {verdict: needs-facts, cites: ["I8|2C1d"], asks: engineers}
- id: hf4-exomigrate-a-second-colonist-asks-for-promotion
  title: A second Colonist for one Bernal turns on its promotion
  move: {ruleset: hf4, action: exomigrate, without: [module-3],
         facts: {anchored_bernals: 1, colonists_in_play: 1}}
  expect: {verdict: needs-facts, cites: [2Ca], asks: promoted_anchored}
