# The key's model-labelled disputes, as moves.
- id: sc-001
  title: A cloud two hexes off cannot be entered
  move: {ruleset: sc, action: move, facts: {ship: scout, speed: 4, route: [empty, cloud]}}
  expect: {verdict: illegal, cites: ["3.5.1"]}
- id: sc-002
  title: A ship leaves a cloud at full speed
  move: {ruleset: sc, action: move, facts: {ship: scout, speed: 4, starts_in_cloud: true, route: [empty, empty, empty, empty]}}
  expect: {verdict: legal, cites: ["3.5.3"]}
- id: sc-003
  title: Exactly eight hexes are in range
  move: {ruleset: sc, action: move, facts: {ship: corvette, speed: 2, hexes: 2, unlimited_range: false, post_distance: 8}}
  expect: {verdict: legal, cites: ["3.6.1"]}
- id: sc-004
  title: A colony without a post gives no range
  move: {ruleset: sc, action: move, facts: {ship: corvette, speed: 2, hexes: 2, unlimited_range: false, post_distance: 9, entry_distance: 14, colony_distance: 3}}
  expect: {verdict: illegal, cites: ["3.6.1"]}
- id: sc-005
  title: In a tournament any colony gives range
  move: {ruleset: sc, action: move, with: [tournament], facts: {ship: corvette, speed: 2, hexes: 2, unlimited_range: false, entry_distance: 14, colony_distance: 3}}
  expect: {verdict: legal, cites: ["3.10.6"]}
- id: sc-006
  title: A scout goes beyond range
  move: {ruleset: sc, action: move, facts: {ship: scout, speed: 2, hexes: 2, unlimited_range: false, post_distance: 13}}
  expect: {verdict: legal, cites: ["3.6.6"]}
- id: sc-007
  title: A besieged post gives no range
  move: {ruleset: sc, action: move, facts: {ship: fighter, speed: 2, hexes: 2, unlimited_range: false, post_distance: 10, besieged_post_distance: 4, entry_distance: 15}}
  expect: {verdict: illegal, cites: ["4.3.2", "3.6.1"]}
- id: sc-008
  title: Ten hexes out turns on unlimited range
  move: {ruleset: sc, action: move, facts: {ship: fighter, speed: 4, hexes: 3, post_distance: 10, unlimited_range: null}}
  expect: {verdict: needs-facts, cites: ["3.6.1", "3.6.4"], asks: unlimited_range}
- id: sc-011
  title: The entry hex counts
  move: {ruleset: sc, action: move, facts: {ship: corvette, entry: own-entry-hex, hexes: 3}}
  expect: {verdict: illegal, cites: ["3.4.2", "3.3.4"]}
  figure_names: {hexes_moved: hexes}
- id: sc-013
  title: A ship is redirected in passing
  move: {ruleset: sc, action: set-destination, facts: {position: passing-through-a-star, destination: another-star, unlimited_communications: false}}
  expect: {verdict: legal, cites: ["3.7.3"]}
- id: sc-014
  title: A withdrawing ship cannot turn back
  move: {ruleset: sc, action: set-destination, facts: {destination: star-last-left, unlimited_communications: false}}
  expect: {verdict: illegal, cites: ["3.7.4"]}
- id: sc-015
  title: Communications allow turning back
  move: {ruleset: sc, action: set-destination, facts: {position: between-stars, destination: star-last-left, unlimited_communications: true}}
  expect: {verdict: legal, cites: ["3.7.6"]}
- id: sc-018
  title: Declining to explore is left open
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 5, transports: 5, warships: 0, explored_before: false, declines: true}}
  expect: {verdict: undecidable, cites: ["3.11.7"]}
- id: sc-019
  title: A colony examines a passing task force
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-enter-or-pass-askers-colony}}
  expect: {verdict: legal, cites: ["3.11.10"]}
- id: sc-021
  title: A fighter's 5 destroys a scout
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target: scout, stated_dice: 1, roll: 5, stated_hit: true}}
  expect: {verdict: legal, cites: ["4.1.5"]}
  figure_names: {kill_max: kill_number}
- id: sc-022
  title: A corvette's 2 misses a corvette
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, stated_dice: 1, roll: 2, stated_hit: true}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
  figure_names: {kill_max: kill_number}
- id: sc-023
  title: An 11 is not a 10
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: fighter, table_entry: "10", stated_dice: 2, roll: 11, stated_hit: true}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
  figure_names: {kill_max: kill_number}
- id: sc-024
  title: A corvette that was just hit fires back
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, condition: destroyed-this-round, roll: 1, stated_hit: true}}
  expect: {verdict: legal, cites: ["4.1.5"]}
- id: sc-026
  title: Bases lack improved weaponry
  move: {ruleset: sc, action: fire, facts: {firer: missile-base, target: fighter, improved_weaponry: true}}
  expect: {verdict: illegal, cites: ["6.6.5"]}
- id: sc-027
  title: The optional rule gives it to them
  move: {ruleset: sc, action: fire, with: [optional], facts: {firer: missile-base, target: fighter, improved_weaponry: true}}
  expect: {verdict: legal, cites: ["6.6.5"]}
- id: sc-028
  title: The opponent picks an unarmed attacker's hex
  move: {ruleset: sc, action: withdraw, facts: {side: attacker, attacker_warships: 0, defender_warships: 0, rounds_fought: 0, picks_own_hex: true}}
  expect: {verdict: illegal, cites: ["4.1.3"]}
- id: sc-029
  title: No withdrawal before a round
  move: {ruleset: sc, action: withdraw, facts: {side: defender, attacker_warships: 2, defender_warships: 1, rounds_fought: 0, leaves_some: true}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
- id: sc-032
  title: A shield stops five death stars
  move: {ruleset: sc, action: attack-colony, facts: {intent: attack, warships: 5, planet_shield: true, missile_bases: 0}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-034
  title: Conquest turns on the shield
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, warships: 2, missile_bases: 0, planet_shield: null}}
  expect: {verdict: needs-facts, cites: ["4.2.3"], asks: planet_shield}
- id: sc-035
  title: Four warships destroy 10 million
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 10, population: 25, ships: [corvette, corvette, fighter, death-star]}}
  expect: {verdict: legal, cites: ["4.4.10"]}
- id: sc-036
  title: Old transports cannot land on a barren planet
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, capacity: 10, transports: 5, cet: true, built_before_cet: true}}
  expect: {verdict: illegal, cites: ["5.1.3"]}
- id: sc-040
  title: 39 million gain 7
  move: {ruleset: sc, action: income, facts: {population: 39, planet: terran, capacity: 80, stated_growth: 7}}
  expect: {verdict: legal, cites: ["6.2.1"]}
- id: sc-042
  title: Growth turns on the planet's type
  move: {ruleset: sc, action: income, facts: {population: 20, capacity: 40, stated_growth: 4}}
  expect: {verdict: needs-facts, cites: ["6.2.1", "6.2.2"], asks: planet}
- id: sc-043
  title: 30 million and 10 factories yield 46
  move: {ruleset: sc, action: income, facts: {population: 30, factories: 10, planet: terran, capacity: 60, mineral_rich: false, stated_output: 46}}
  expect: {verdict: legal, cites: ["6.3.1"]}
- id: sc-047
  title: Six emigrants earn 2
  move: {ruleset: sc, action: emigrate, facts: {population: 39, factories: 0, planet: sub-terran, capacity: 60, emigrants: 6, stated_bonus: 2, stated_transports: 8, paid: 8}}
  expect: {verdict: legal, cites: ["6.4.5", "6.4.2"]}
- id: sc-048
  title: Nine emigrants earn only 2
  move: {ruleset: sc, action: emigrate, facts: {population: 27, factories: 0, planet: terran, capacity: 60, emigrants: 9, stated_bonus: 3, stated_transports: 12, paid: 12}}
  expect: {verdict: illegal, cites: ["6.4.5"]}
- id: sc-049
  title: A besieged colony builds no transports
  move: {ruleset: sc, action: build, facts: {item: colony-transport, quantity: 5, price: 1, ip: 30, enemy_warships: 1}}
  expect: {verdict: illegal, cites: ["4.3.2"]}
- id: sc-051
  title: A siege turns on the kind of ship
  move: {ruleset: sc, action: build, facts: {item: corvette, price: 8, ip: 30, enemy_warships: null}}
  expect: {verdict: needs-facts, cites: ["4.3.1", "4.3.2"], asks: enemy_warships}
- id: sc-052
  title: A conquest builds no bases
  move: {ruleset: sc, action: build, facts: {item: missile-base, quantity: 2, price: 4, technology_progress: owned, turn: 16, status: conquered-before-last-production}}
  expect: {verdict: illegal, cites: ["4.4.4"]}
- id: sc-055
  title: Pooled research is used in the same turn
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{name: A, known_output: 20, research_ip: 20}, {name: B, known_output: 40, research_ip: 15, purchases: [{item: fighter, price: 20}]}], research: [{technology: fighter, level: 1, price: 35, invested: 35}]}}
  expect: {verdict: legal, cites: ["6.5.4", "6.5.6"]}
  figure_names: {research_cost: research_ip}
- id: sc-057
  title: The bonus is split three ways
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: corvette, price: 8}], research: [{technology: speed-3, level: 1, price: 15, invested: 15}, {technology: industrial-technology, level: 1, price: 25, invested: 2}]}}
  expect: {verdict: legal, cites: ["2.7.2"]}
