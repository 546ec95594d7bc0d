# Model-written from the rulebook.
- id: hf3-support-right-type
  title: The right reactor supports
  move: {ruleset: hf3, action: use-support, facts: {needs: [{accepts: [x-reactor, n-reactor], provides: [n-reactor]}]}}
  expect: {verdict: legal, cites: [K3, K3.1], figures: {operational: true}, says: Each support}
- id: hf3-support-wrong-type
  title: The wrong one does not
  move: {ruleset: hf3, action: use-support, facts: {needs: [{accepts: [e-generator], provides: [pulsed-generator]}], purpose: move}}
  expect: {verdict: illegal, cites: [K3.1, K3, K4.2, K, K4.2.1]}
- id: hf3-support-other-stack
  title: A colocated stack's does not
  move: {ruleset: hf3, action: use-support, facts: {needs: [{where: another-stack}]}}
  expect: {verdict: illegal, cites: [K3]}
- id: hf3-support-towed
  title: A towed Freighter's does
  move: {ruleset: hf3, action: use-support, facts: {needs: [{where: across-a-tow, supplier: freighter-or-colonist}]}}
  expect: {verdict: legal, cites: [K3, G1.3.1, K3.2]}
- id: hf3-support-broken-chain
  title: A support needs its own supports
  move: {ruleset: hf3, action: use-support, facts: {needs: [{where: same-stack}, {where: missing}]}}
  expect: {verdict: illegal, cites: [K3, K4]}
- id: hf3-support-shared
  title: One support serves two cards
  move: {ruleset: hf3, action: use-support, facts: {needs: [{shared: true}]}}
  expect: {verdict: legal, cites: [K3.3]}
- id: hf3-support-circular
  title: A chain may be circular
  move: {ruleset: hf3, action: use-support, facts: {needs: [{circular: true}]}}
  expect: {verdict: legal, cites: [K3.4]}
- id: hf3-support-padded
  title: One support for each requirement
  move: {ruleset: hf3, action: use-support, facts: {needs: [{supports_counted: 2}]}}
  expect: {verdict: illegal, cites: [K3.4.1]}
- id: hf3-support-valkyrie
  title: The book's Ablative Plate with two reactors
  move: {ruleset: hf3, action: use-support, facts: {needs: [{accepts: [any-reactor], provides: [bomb-reactor]}, {accepts: [x-reactor], provides: [x-reactor]}]}}
  expect: {verdict: legal, cites: [K3.4.1]}
- id: hf3-support-mid-move
  title: The chain is fixed for a move
  move: {ruleset: hf3, action: use-support, facts: {chain_changed_in_mid_move: true}}
  expect: {verdict: illegal, cites: [K3.4]}
- id: hf3-support-optoelectric
  title: The Optoelectric Battery is no reactor of any type
  move: {ruleset: hf3, action: use-support, facts: {needs: [{accepts: [any-reactor], supplier: optoelectric-nuclear-battery}]}}
  expect: {verdict: illegal, cites: [Q2.7.3]}
- id: hf3-support-marx
  title: The Marx Bank cannot run itself
  move: {ruleset: hf3, action: use-support, facts: {needs: [{supplier: marx-or-casimir-for-itself}]}}
  expect: {verdict: illegal, cites: [Q2.6.2]}
- id: hf3-support-marx-fog
  title: Except with the Utility Fog
  move: {ruleset: hf3, action: use-support, facts: {needs: [{supplier: marx-or-casimir-for-itself, utility_fog: true, accepts: [e-generator], provides: [pulsed-generator]}]}}
  expect: {verdict: legal, cites: [Q2.6.2]}
- id: hf3-support-neptune
  title: A solar support fails at Neptune
  move: {ruleset: hf3, action: use-support, facts: {needs: [{solar_powered: true}], zone: neptune, purpose: printed-ability}}
  expect: {verdict: illegal, cites: [K4, B10, K4.2.2]}
- id: hf3-support-uranus
  title: But not at Uranus
  move: {ruleset: hf3, action: use-support, facts: {solar_powered: true, zone: uranus}}
  expect: {verdict: legal, cites: [K4]}
- id: hf3-support-zone
  title: It turns on the zone
  move: {ruleset: hf3, action: use-support, facts: {solar_powered: true}}
  expect: {verdict: needs-facts, cites: [K4], asks: zone}
- id: hf3-support-sell
  title: An unsupported card may be sold
  move: {ruleset: hf3, action: use-support, facts: {missing_support: reactor, purpose: sell}}
  expect: {verdict: legal, cites: [K4.1], figures: {operational: false}}
- id: hf3-support-dark-colonist
  title: A Colonist in the dark still operates
  move: {ruleset: hf3, action: use-support, facts: {solar_powered: true, zone: neptune, purpose: colonist-operation-or-vote}}
  expect: {verdict: legal, cites: [K4.1]}
- id: hf3-support-industrialize
  title: Industrializing needs no cooling
  move: {ruleset: hf3, action: use-support, facts: {missing_support: cooling, purpose: industrialize}}
  expect: {verdict: legal, cites: [K5.4.2], says: no cooling}
- id: hf3-support-industrialize-generator
  title: But it needs the other supports
  move: {ruleset: hf3, action: use-support, facts: {missing_support: generator, purpose: industrialize}}
  expect: {verdict: illegal, cites: [K3]}
- id: hf3-support-called
  title: Its state is checked
  move: {ruleset: hf3, action: use-support, facts: {missing_support: cooling, stated_operational: true}}
  expect: {verdict: illegal, cites: [K4]}
- id: hf3-support-module-off
  title: No supports without the module
  move: {ruleset: hf3, action: use-support, without: [support], facts: {missing_support: generator}}
  expect: {verdict: legal, cites: [R1], says: Without the Support}
- id: hf3-support-module-off-neptune
  title: Solar power still fails
  move: {ruleset: hf3, action: use-support, without: [support], facts: {solar_powered: true, zone: neptune}}
  expect: {verdict: illegal, cites: [K4, R1]}
- id: hf3-cooling-exact
  title: Radiators pool their therms
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 3, radiators: 2}}
  expect: {verdict: legal, cites: [K5.2.1, K5.2.2, K5.2.3, K5.1], figures: {therms_required: 3, therms_available: 3, therms_left: 0}, says: Cooling needed}
- id: hf3-cooling-short
  title: One short is too few
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 2}}
  expect: {verdict: illegal, cites: [K5.2.1, K5, K5.2, K5.6]}
- id: hf3-cooling-twice
  title: Each use is cooled again
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, uses: 2, radiator_therms: 3}}
  expect: {verdict: illegal, cites: [K5.2.1], figures: {therms_required: 4}}
- id: hf3-cooling-spent
  title: Spent therms are gone
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, radiator_therms: 3, spent_outside_movement: 2}}
  expect: {verdict: illegal, cites: [K5.2.1], figures: {therms_available: 1}}
- id: hf3-cooling-after-move
  title: A move spends none of them
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, radiator_therms: 2, spent_on_movement: 2}}
  expect: {verdict: legal, cites: [K5.3], says: of its own}
- id: hf3-cooling-before-move
  title: And has its own
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, radiator_therms: 2, occasion: movement, spent_outside_movement: 2}}
  expect: {verdict: legal, cites: [K5.3, K5.3.1]}
- id: hf3-cooling-bernal-move
  title: Even beside a promoted Bernal's upkeep
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, radiator_therms: 2, occasion: movement, spent_on_bernal: 2}}
  expect: {verdict: legal, cites: [K5.3]}
- id: hf3-cooling-bernal-upkeep
  title: Which does come before operations
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, radiator_therms: 2, spent_on_bernal: 2}}
  expect: {verdict: illegal, cites: [K5.4.1]}
- id: hf3-cooling-bernal-hot
  title: An uncooled Bernal is depromoted
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 2, occasion: promoted-bernal}}
  expect: {verdict: illegal, cites: [K5.4.1]}
- id: hf3-cooling-bernal-cool
  title: A cooled one is not
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, radiator_therms: 2, occasion: promoted-bernal}}
  expect: {verdict: legal, cites: [K5.4.1], says: stays promoted}
- id: hf3-cooling-saved
  title: Therms are not saved
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 2, saved_therms: 1}}
  expect: {verdict: illegal, cites: [K5.1], says: carry over}
- id: hf3-cooling-borrowed
  title: Nor moved between the two pools
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 2, borrowed_therms: 1}}
  expect: {verdict: illegal, cites: [K5.3.1], says: never combined}
- id: hf3-cooling-passenger
  title: A move's therms are for the thruster
  move: {ruleset: hf3, action: cool-card, facts: {occasion: movement, in_thruster_chain: false}}
  expect: {verdict: illegal, cites: [K5.3.1]}
- id: hf3-cooling-replayed
  title: A replayed radiator is fresh
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, radiator_therms: 2, spent_outside_movement: 2, replayed_therms: 2}}
  expect: {verdict: legal, cites: [K5.1], says: new set}
- id: hf3-cooling-flip
  title: A flip discards the difference
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, radiator_therms: 3, spent_outside_movement: 1, flipped_therms: 2}}
  expect: {verdict: illegal, cites: [K5.1.1], figures: {therms_available: 0}}
- id: hf3-cooling-lost
  title: The book's three radiators cover for a lost one
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 6, radiators: 3, lost_therms: 2, occasion: movement}}
  expect: {verdict: legal, cites: [K5.4.3], figures: {therms_available: 4, therms_left: 1}}
- id: hf3-cooling-spare
  title: A spare cannot step in
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 2, radiator_therms: 4, lost_therms: 2, unassigned_therms: 2, occasion: movement}}
  expect: {verdict: illegal, cites: [K5.4.3, K5.2.3]}
- id: hf3-cooling-flip-survived
  title: What is left after a flip still cools
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, radiator_therms: 3, flipped_therms: 2}}
  expect: {verdict: legal, cites: [K5.1.1], says: keeps the rest}
- id: hf3-cooling-afterburn
  title: An afterburn gives one therm
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 2, occasion: movement, afterburned: true}}
  expect: {verdict: legal, cites: [K5.5], figures: {therms_available: 3}}
- id: hf3-cooling-afterburn-remedy
  title: Which a hot thruster can use
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 3, radiator_therms: 2, occasion: movement}}
  expect: {verdict: illegal, cites: [K5.2.1], remedy: {afterburned: true}}
- id: hf3-cooling-afterburn-stranger
  title: But only for its chain
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, radiator_therms: 0, afterburned: true, in_thruster_chain: false}}
  expect: {verdict: illegal, cites: [K5.5]}
- id: hf3-cooling-industrialize
  title: Industrializing needs none
  move: {ruleset: hf3, action: cool-card, facts: {radiator_therms: 0, occasion: industrialize}}
  expect: {verdict: legal, cites: [K5.4.2], figures: {therms_required: 0}}
- id: hf3-cooling-refrigerator
  title: The Refrigerator cools its own supports
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, radiator_therms: 3, refrigerator: true}}
  expect: {verdict: legal, cites: [Q2.8.2]}
- id: hf3-cooling-misstated-need
  title: The need is checked
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, uses: 2, stated_therms_required: 1}}
  expect: {verdict: illegal, cites: [K5.2.1]}
- id: hf3-cooling-misstated-stock
  title: The stock is checked
  move: {ruleset: hf3, action: cool-card, facts: {radiator_therms: 2, stated_therms_available: 4}}
  expect: {verdict: illegal, cites: [K5.1]}
- id: hf3-cooling-module-off
  title: No cooling without the module
  move: {ruleset: hf3, action: cool-card, without: [support], facts: {therms_needed: 3, radiator_therms: 0}}
  expect: {verdict: legal, cites: [R1]}
- id: hf3-radiator-played
  title: The side is chosen on entry
  move: {ruleset: hf3, action: orient-radiator, facts: {occasion: played-from-hand, side: heavy}}
  expect: {verdict: legal, cites: [K5.6.1, K2], says: your choice}
- id: hf3-radiator-to-heavy
  title: Never back to heavy
  move: {ruleset: hf3, action: orient-radiator, facts: {occasion: at-will, side: heavy}}
  expect: {verdict: illegal, cites: [K5.6.1.1]}
- id: hf3-radiator-to-light
  title: Light by decommissioning
  move: {ruleset: hf3, action: orient-radiator, facts: {occasion: at-will, side: light}}
  expect: {verdict: legal, cites: [K5.6.1.1], says: free action}
- id: hf3-radiator-hit
  title: A hit turns it light
  move: {ruleset: hf3, action: orient-radiator, facts: {occasion: decommissioned, side: heavy}}
  expect: {verdict: illegal, cites: [K5.6.1.1]}
- id: hf3-radiator-crash
  title: A crash does not
  move: {ruleset: hf3, action: orient-radiator, facts: {occasion: crash-epic-hazard-or-sale, side: light}}
  expect: {verdict: illegal, cites: [K5.6.1.1]}
- id: hf3-radiator-heatsink
  title: A Heatsink flips after use
  move: {ruleset: hf3, action: orient-radiator, facts: {occasion: heatsink-fountain-after-use, side: heavy}}
  expect: {verdict: illegal, cites: [Q2.8.1]}
- id: hf3-radiator-heatsink-bernal
  title: But not for a Bernal
  move: {ruleset: hf3, action: orient-radiator, facts: {occasion: heatsink-fountain-cooling-only-a-bernal, side: heavy}}
  expect: {verdict: legal, cites: [Q2.8.1], says: never ends}
- id: hf3-radiator-module-off
  title: No radiators without the module
  move: {ruleset: hf3, action: orient-radiator, without: [support], facts: {occasion: played-from-hand}}
  expect: {verdict: illegal, cites: [R1]}
- id: hf3-ability-away
  title: In Bernal means at your Bernal
  move: {ruleset: hf3, action: use-ability, facts: {colonist: other-in-bernal-ability, place: elsewhere}}
  expect: {verdict: illegal, cites: [Q2.11.1]}
- id: hf3-ability-ersatz
  title: Or your Ersatz-Bernal
  move: {ruleset: hf3, action: use-ability, facts: {colonist: other-in-bernal-ability, place: your-ersatz-bernal}}
  expect: {verdict: legal, cites: [Q2.11.1, Q2.11], says: works at}
- id: hf3-ability-pilgrims
  title: The Pilgrims work in either
  move: {ruleset: hf3, action: use-ability, facts: {colonist: eugenic-pilgrims, place: your-ersatz-bernal}}
  expect: {verdict: legal, cites: [Q2.11.7]}
- id: hf3-ability-alchemists
  title: So do the Alchemists
  move: {ruleset: hf3, action: use-ability, facts: {colonist: gypsy-alchemists, place: your-ersatz-bernal}}
  expect: {verdict: legal, cites: [Q2.11.10]}
- id: hf3-ability-pets
  title: The Smart Pets may join an Ersatz-Bernal
  move: {ruleset: hf3, action: use-ability, facts: {colonist: smart-pets, place: your-ersatz-bernal}}
  expect: {verdict: legal, cites: [Q2.11.19]}
- id: hf3-ability-implants
  title: Lending an ISRU rating counts
  move: {ruleset: hf3, action: use-ability, facts: {colonist: josephson-implants, part: lends-its-isru}}
  expect: {verdict: legal, cites: [Q2.11.12]}
- id: hf3-ability-implants-idle
  title: Standing by does not
  move: {ruleset: hf3, action: use-ability, facts: {colonist: josephson-implants, part: neither}}
  expect: {verdict: illegal, cites: [Q2.11.12]}
- id: hf3-ability-seed-sail
  title: The Seed Sail needs sunlight
  move: {ruleset: hf3, action: use-ability, facts: {colonist: seed-sail, zone: neptune}}
  expect: {verdict: illegal, cites: [Q2.11.5]}
- id: hf3-ability-no-bernals
  title: No Bernal to be in
  move: {ruleset: hf3, action: use-ability, without: [bernal], facts: {colonist: eugenic-pilgrims}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-ability-module-off
  title: No Colonists at all
  move: {ruleset: hf3, action: use-ability, without: [colonist], facts: {colonist: seed-sail}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-cooling-afterburner-dead
  title: An afterburn's therm goes with its thruster
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, radiator_therms: 0, afterburned: true, thruster_operational: false}}
  expect: {verdict: illegal, cites: [K5.5]}
- id: hf3-listed-symbols-settle-a-cards-supports
  title: Listed symbols settle a card's supports
  move: {ruleset: hf3, action: use-support, facts: {supports_required: [x-reactor], supports_aboard: [x-reactor]}}
  expect: {verdict: legal, cites: [K4]}
- id: hf3-too-few-therms-settle-it-too
  title: Too few therms settle it too
  move: {ruleset: hf3, action: use-support, facts: {therms_needed: 3, radiator_therms: 1}}
  expect: {verdict: illegal, cites: [K4]}
- id: hf3-no-card-has-a-support-on-board-without-its-module
  title: No card has a support on board without its module
  move: {ruleset: hf3, action: use-support, without: [freighter, colonist], facts: {needs: [{supplier: freighter-or-colonist}]}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-a-radiator-cools-one-move-in-a-round
  title: A radiator cools one move in a round
  move: {ruleset: hf3, action: cool-card, facts: {therms_needed: 1, radiator_therms: 2, occasion: movement, uses: 2}}
  expect: {verdict: illegal, cites: [H1.2]}
