# Model-written disputes, set down from the rulebook before any of them was ruled on.
- id: sc-r2-01
  title: Five planets, each controlled or not for its own reason
  move: {ruleset: sc, action: score, facts: {planets: [{occupant: your-colony, planet: terran, enemy_ships: true}, {occupant: nobody, planet: terran, own_ships: none, colony_in_hex: true, enemy_ships: true}, {occupant: colony-you-conquered, planet: terran, own_ships: warship}, {occupant: nobody, planet: sub-terran, own_ships: scout-or-transport}, {occupant: nobody, planet: sub-terran, own_ships: none, colony_in_hex: true, enemy_ships: false}], other_planets: 1, stated_vp: 8}}
  expect: {verdict: legal, cites: [2.5.1, 2.5.2], figures: {vp: 8}}
- id: sc-r2-02
  title: A conquest watched by a scout scores nothing
  move: {ruleset: sc, action: score, facts: {sub_terran: 2, other_planets: 1, planets: [{occupant: colony-you-conquered, planet: terran, own_ships: scout-or-transport}], stated_vp: 5}}
  expect: {verdict: illegal, cites: [2.5.2|4.4.6], figures: {vp: 2}}
- id: sc-r2-03
  title: The bonus split three ways
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: corvette, quantity: 1, price: 8}], research: [{technology: speed-3, level: 1, price: 15, invested: 15}, {technology: missile-base, level: 1, price: 25, invested: 2}]}}
  expect: {verdict: legal, cites: [2.7.2], figures: {cost: 25}}
- id: sc-r2-04
  title: A level 1 bought with the bonus does not open level 2 to it
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: scout, quantity: 1, price: 3}], research: [{technology: speed-3, level: 1, price: 15, invested: 15}, {technology: speed-5, level: 2, level_one_owned: 1, invested: 7}]}}
  expect: {verdict: illegal, cites: [2.7.2]}
- id: sc-r2-05
  title: A besieged colony gives no range in a tournament
  move: {ruleset: sc, action: move, with: [tournament], facts: {speed: 4, ship: fighter, hexes: 3, besieged_post_distance: 5, colony_distance: 9, entry_distance: 14}}
  expect: {verdict: illegal, cites: [4.3.2, 3.6.1|3.10.6], figures: {distance: 9}}
- id: sc-r2-06
  title: Out of a cloud to the edge of tournament range
  move: {ruleset: sc, action: move, with: [tournament], facts: {speed: 3, ship: colony-transport, starts_in_cloud: true, route: [empty, empty, empty], colony_distance: 8, entry_distance: 13}}
  expect: {verdict: legal, cites: [3.10.6, 3.5.3], figures: {distance: 8, max_hexes: 3}}
- id: sc-r2-07
  title: A colony with no post gives no range in the ordinary game
  move: {ruleset: sc, action: move, facts: {speed: 4, ship: corvette, hexes: 4, colony_distance: 3, post_distance: 10}}
  expect: {verdict: illegal, cites: [3.6.1], figures: {distance: 10}}
- id: sc-r2-08
  title: Out of one cloud and into a distant one
  move: {ruleset: sc, action: move, facts: {speed: 5, ship: scout, starts_in_cloud: true, route: [empty, empty, cloud]}}
  expect: {verdict: illegal, cites: [3.5.1]}
- id: sc-r2-09
  title: One transport at a star stops a death star
  move: {ruleset: sc, action: move, facts: {speed: 6, ship: death-star, unlimited_range: true, starts_in_cloud: true, route: [{kind: empty, enemy_ships: true}, {kind: star, enemy_ships: true}, empty, empty]}}
  expect: {verdict: illegal, cites: [3.8.3]}
- id: sc-r2-10
  title: Past enemy ships and an enemy colony, with new orders at the star
  move: {ruleset: sc, action: move, facts: {speed: 4, ship: scout, route: [{kind: empty, enemy_ships: true}, {kind: star, enemy_ships: false}, empty, empty], position: passing-through-a-star, destination: another-star, extra_hexes: 0}}
  expect: {verdict: legal, cites: [3.7.3, 3.8.2], figures: {max_hexes: 4}}
- id: sc-r2-11
  title: No detour around a fleet between stars
  move: {ruleset: sc, action: choose-route, facts: {route_length: 7, shortest_length: 6, avoids: enemy-ships-between-stars}}
  expect: {verdict: illegal, cites: [3.7.2]}
- id: sc-r2-12
  title: Turning back between stars with Unlimited Ship Communications
  move: {ruleset: sc, action: move, facts: {position: between-stars, destination: star-last-left, unlimited_communications: true, ship: corvette, speed: 3, hexes: 3, post_distance: 8}}
  expect: {verdict: legal, cites: [3.7.6], figures: {distance: 8}}
- id: sc-r2-13
  title: Two ones cost two ships, whoever else has been there
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 5, transports: 3, warships: 0, explored_before: false, rolls: [1, 4, 1, 6, 2], stated_losses: 1, discovers: true}}
  expect: {verdict: illegal, cites: [3.11.3], figures: {losses: 2}}
- id: sc-r2-14
  title: A second explorer draws no new card
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: true, taking: draw-a-new-card}}
  expect: {verdict: illegal, cites: [3.11.5]}
- id: sc-r2-15
  title: A private battle in a tournament
  move: {ruleset: sc, action: declare-combat, with: [tournament], facts: {intent: fight, in_private: true}}
  expect: {verdict: legal, cites: [3.10.5]}
- id: sc-r2-16
  title: A colony sees a passing task force
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-enter-or-pass-askers-colony}}
  expect: {verdict: legal, cites: [3.11.10]}
- id: sc-r2-17
  title: The defender leaves in part after the attacker has
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 1, side: defender, leaves_some: true, attacker_warships: 2, defender_warships: 2}}
  expect: {verdict: legal, cites: [4.1.4]}
- id: sc-r2-18
  title: A corvette just destroyed rolls its ten
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: fighter, condition: destroyed-this-round, table_entry: "10", stated_dice: 2, roll: 10, stated_hit: true}}
  expect: {verdict: legal, cites: [4.1.5]}
- id: sc-r2-19
  title: The optional rule does not say what the weaponry does
  move: {ruleset: sc, action: fire, with: [optional], facts: {firer: missile-base, target: corvette, table_entry: "1", improved_weaponry: true, shots: 2, roll: 1, stated_hit: true}}
  expect: {verdict: undecidable, cites: [6.6.5]}
- id: sc-r2-20
  title: A base's second roll without the optional rule
  move: {ruleset: sc, action: fire, facts: {firer: advanced-missile-base, target: corvette, table_entry: 1-2, improved_weaponry: true, shots: 2, roll: 2, stated_hit: true}}
  expect: {verdict: illegal, cites: [6.6.5]}
- id: sc-r2-21
  title: The last base and the last warship fall together
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 3, warships: 0}}
  expect: {verdict: illegal, cites: [4.2.6]}
- id: sc-r2-22
  title: An open colony beside a shielded one
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 0, warships: 1, planet_shield: false}}
  expect: {verdict: legal, cites: [4.2.4]}
- id: sc-r2-23
  title: Only surviving warships destroy population
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 11, population: 24, ships: [corvette, corvette, fighter, death-star, scout, scout, scout]}}
  expect: {verdict: illegal, cites: [4.4.10], figures: {max_destroyed: 10}}
- id: sc-r2-24
  title: A besieged mineral-rich colony yields in full
  move: {ruleset: sc, action: income, facts: {turn: 20, planet: sub-terran, mineral_rich: true, capacity: 60, population: 39, factories: 12, enemy_warships: 1, stated_output: 108}}
  expect: {verdict: legal, cites: [6.3.2, 6.2.2], figures: {growth: 3, output: 108}}
- id: sc-r2-25
  title: A conquest's second production has no growth
  move: {ruleset: sc, action: income, facts: {turn: 24, planet: terran, mineral_rich: true, capacity: 80, population: 30, factories: 10, status: conquered-before-last-production, stated_output: 92}}
  expect: {verdict: illegal, cites: [4.4.5], figures: {growth: 0, output: 80}}
- id: sc-r2-26
  title: A second conqueror waits again
  move: {ruleset: sc, action: income, facts: {turn: 24, planet: terran, population: 20, factories: 5, status: taken-from-another-conqueror-since-last-production, stated_output: 25}}
  expect: {verdict: illegal, cites: [4.4.7|4.4.2], figures: {output: 0}}
- id: sc-r2-27
  title: A freed colony grows and yields at once
  move: {ruleset: sc, action: income, facts: {turn: 16, planet: sub-terran, capacity: 40, population: 29, factories: 5, status: yours-again-after-conquest, enemy_unarmed: true, stated_output: 36}}
  expect: {verdict: legal, cites: [4.4.6], figures: {growth: 2, output: 36}}
- id: sc-r2-28
  title: Emigrants past the limit earn no bonus
  move: {ruleset: sc, action: emigrate, facts: {planet: terran, capacity: 60, population: 27, emigrants: 12, stated_bonus: 4, stated_transports: 16}}
  expect: {verdict: illegal, cites: [6.4.5], figures: {bonus_limit: 8, bonus: 2}}
- id: sc-r2-29
  title: A full bonus under an enemy scout's eyes
  move: {ruleset: sc, action: emigrate, facts: {planet: terran, capacity: 80, population: 34, factories: 6, enemy_unarmed: true, emigrants: 10, stated_bonus: 3, stated_transports: 13, paid: 13}}
  expect: {verdict: legal, cites: [6.4.5], figures: {bonus_limit: 9, bonus: 3, cost: 13}}
- id: sc-r2-30
  title: A siege traps the growth of a full planet
  move: {ruleset: sc, action: emigrate, facts: {planet: terran, capacity: 40, population: 40, enemy_warships: 1, emigrants: 8, stated_transports: 8, bonus_shipped: 0}}
  expect: {verdict: illegal, cites: [4.3.2]}
- id: sc-r2-31
  title: A besieged colony spends all on bases just researched
  move: {ruleset: sc, action: build, facts: {item: missile-base, quantity: 7, price: 4, technology_progress: completed-this-production-turn, enemy_warships: 1, ip: 28}}
  expect: {verdict: legal, cites: [4.3.3, 6.5.6], figures: {cost: 28}}
- id: sc-r2-32
  title: A conquered colony's fighters pass but its base does not
  move: {ruleset: sc, action: production-turn, facts: {technologies: [fighter, missile-base], colonies: [{status: conquered-before-last-production, known_output: 44, purchases: [{item: fighter, quantity: 2, price: 20}, {item: missile-base, quantity: 1, price: 4}]}]}}
  expect: {verdict: illegal, cites: [4.4.4]}
- id: sc-r2-33
  title: A discount from another class does not open level 2
  move: {ruleset: sc, action: research, facts: {technology: unlimited-ship-range, level: 2, level_one_owned: 0, price: 60, lower_price: 40, prerequisite_owned: true, uses_lower_price: true, invested: 40, contributors: 2, stated_acquired: true}}
  expect: {verdict: illegal, cites: [6.6.2]}
- id: sc-r2-34
  title: A besieged and a conquered colony finish a technology
  move: {ruleset: sc, action: research, facts: {technology: advanced-missile-base, level: 2, level_one_owned: 1, price: 55, lower_price: 40, prerequisite_owned: true, invested_before: 12, invested: 28, stated_acquired: true, contributors: 2, enemy_warships: 1, status: conquered-before-last-production}}
  expect: {verdict: legal, cites: [6.6.3, 4.3.3, 4.4.4], figures: {price: 40}}
- id: sc-r2-35
  title: Overfilling a barren planet from new transports
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, capacity: 10, transports: 12, cet: true, built_before_cet: false, stated_population: 10}}
  expect: {verdict: legal, cites: [5.1.3, 5.1.7], figures: {excess: 2}}
- id: sc-r2-36
  title: Two conquered peoples do not mix
  move: {ruleset: sc, action: debark, facts: {occupant: colony-you-conquered, conquered_people: true, same_color: false, escorted: true}}
  expect: {verdict: illegal, cites: [4.4.3]}
- id: sc-r2-37
  title: Output with the planet's type unknown
  move: {ruleset: sc, action: income, facts: {population: 25, factories: 8, capacity: 60, stated_output: 35}}
  expect: {verdict: needs-facts, cites: [6.2.1|6.2.2|6.2.3|6.3.1]}
- id: sc-r2-38
  title: Output with the date of conquest unknown
  move: {ruleset: sc, action: income, facts: {planet: sub-terran, population: 18, factories: 4, status: null, stated_output: 22}}
  expect: {verdict: needs-facts, cites: [4.4.2]}
- id: sc-r2-39
  title: Joining a barren colony from transports of unknown age
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony, planet: barren, population: 4, capacity: 20, transports: 5, cet: true}}
  expect: {verdict: needs-facts, cites: [5.1.3]}
- id: sc-r2-40
  title: More factories than people, with no chart at hand
  move: {ruleset: sc, action: build, facts: {item: factory, quantity: 5, price: 4, technology_progress: owned, ip: 20, population: 10, factories: 10}}
  expect: {verdict: undecidable, cites: [6.5.1|6.5.5]}
