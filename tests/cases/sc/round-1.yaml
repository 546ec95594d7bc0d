# Model-written disputes, drawn from the book without sight of the rules.
- id: sc-r1-01
  title: Enemy ships cost the empty planet beside a colony, not the colony
  move:
    ruleset: sc
    action: score
    facts: {planets: [{occupant: your-colony, planet: terran}, {occupant: your-colony, planet: terran, enemy_ships: true}, {occupant: your-colony, planet: minimal-terran}, {occupant: nobody, planet: sub-terran, own_ships: none, colony_in_hex: true, enemy_ships: true}], stated_vp: 7}
  expect: {verdict: illegal, cites: ["2.5.2"], figures: {vp: 6}}
- id: sc-r1-02
  title: One transport holds two empty planets
  move:
    ruleset: sc
    action: score
    facts: {planets: [{occupant: nobody, planet: terran, own_ships: scout-or-transport}, {occupant: nobody, planet: sub-terran, own_ships: scout-or-transport}, {occupant: colony-you-conquered, planet: sub-terran, own_ships: warship}], stated_vp: 5}
  expect: {verdict: legal, cites: ["2.5.2"], figures: {vp: 5}}
- id: sc-r1-03
  title: The bonus buys no level 2 research, even after level 1
  move:
    ruleset: sc
    action: spend-bonus
    facts: {research: [{technology: speed-3, level: 1, price: 15, invested: 15}, {technology: speed-5, level: 2, invested: 10}]}
  expect: {verdict: illegal, cites: ["2.7.2"]}
- id: sc-r1-04
  title: The bonus buys no transports
  move:
    ruleset: sc
    action: spend-bonus
    facts: {purchases: [{item: colony-transport, quantity: 5, paid: 5}]}
  expect: {verdict: illegal, cites: ["2.7.2"]}
- id: sc-r1-05
  title: No moving after exploring
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, hexes: 1, later_activity_begun: true}
  expect: {verdict: illegal, cites: ["3.1.2|3.11.1"]}
- id: sc-r1-06
  title: The entry hex uses up a hex of speed
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 3, entry: own-entry-hex, hexes: 4}
  expect: {verdict: illegal, cites: ["3.4.2"], figures: {max_hexes: 3}}
- id: sc-r1-07
  title: Leaving one cloud gives no run into another
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 5, starts_in_cloud: true, route: [{kind: empty}, {kind: cloud, next_to_start: false}]}
  expect: {verdict: illegal, cites: ["3.5.1"]}
- id: sc-r1-08
  title: Eight hexes past the entry hex is nine from the post
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, speed: 2, hexes: 2, entry_distance: 8, unlimited_range: false}
  expect: {verdict: illegal, cites: ["3.6.2|3.6.1"]}
- id: sc-r1-09
  title: A besieged post gives no range
  move:
    ruleset: sc
    action: move
    facts: {ship: fighter, speed: 2, hexes: 1, besieged_post_distance: 3, entry_distance: 15, unlimited_range: false}
  expect: {verdict: illegal, cites: ["4.3.2"]}
- id: sc-r1-10
  title: A tournament traces range to any colony
  move:
    ruleset: sc
    action: move
    with: [tournament]
    facts: {ship: colony-transport, speed: 3, hexes: 3, colony_distance: 8, entry_distance: 20, unlimited_range: false}
  expect: {verdict: legal, cites: ["3.10.6"]}
- id: sc-r1-11
  title: A ship passing a star takes new orders
  move:
    ruleset: sc
    action: set-destination
    facts: {position: passing-through-a-star, destination: another-star, unlimited_communications: false}
  expect: {verdict: legal, cites: ["3.7.3"]}
- id: sc-r1-12
  title: With communications a ship may turn back
  move:
    ruleset: sc
    action: set-destination
    facts: {position: between-stars, destination: star-last-left, unlimited_communications: true}
  expect: {verdict: legal, cites: ["3.7.6"]}
- id: sc-r1-13
  title: A lone enemy transport halts a warship
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, speed: 4, route: [empty, {kind: star, enemy_ships: true}, empty, empty]}
  expect: {verdict: illegal, cites: ["3.8.3"]}
- id: sc-r1-14
  title: No sixteenth task force
  move:
    ruleset: sc
    action: organize-task-force
    facts: {step: form, markers: 16, ship_count: 2, same_hex: true}
  expect: {verdict: illegal, cites: ["3.9.6"]}
- id: sc-r1-15
  title: Three single scouts become one counter
  move:
    ruleset: sc
    action: exchange-counters
    facts: {ships_before: 3, ships_after: 3, same_type: true, counters_in_stock: true}
  expect: {verdict: legal, cites: ["3.8.4"]}
- id: sc-r1-16
  title: A rival's visit makes no star safe
  move:
    ruleset: sc
    action: explore
    facts: {unarmed_ships: 5, transports: 3, warships: 0, explored_before: false, stated_dice: 0, discovers: true}
  expect: {verdict: illegal, cites: ["3.11.3"], figures: {dice: 5}}
- id: sc-r1-17
  title: A shield cannot be hidden from an explorer
  move:
    ruleset: sc
    action: demand-information
    facts: {about: planet-shield, occasion: asker-stops-at-the-star, refused: true}
  expect: {verdict: illegal, cites: ["3.11.6"]}
- id: sc-r1-18
  title: A colony inspects passing ships
  move:
    ruleset: sc
    action: demand-information
    facts: {about: ships, occasion: ships-enter-or-pass-askers-colony}
  expect: {verdict: legal, cites: ["3.11.10"]}
- id: sc-r1-19
  title: An unarmed attacker does not pick where to retreat
  move:
    ruleset: sc
    action: withdraw
    facts: {side: attacker, rounds_fought: 0, attacker_warships: 0, defender_warships: 0, picks_own_hex: true}
  expect: {verdict: illegal, cites: ["4.1.3"]}
- id: sc-r1-20
  title: The defender pulls out only the transports
  move:
    ruleset: sc
    action: withdraw
    facts: {side: defender, rounds_fought: 1, defender_warships: 2, leaves_some: true, picks_own_hex: false, before_attacker: false}
  expect: {verdict: legal, cites: ["4.1.4"]}
- id: sc-r1-21
  title: Eleven misses where ten is needed
  move:
    ruleset: sc
    action: fire
    facts: {firer: corvette, target: fighter, table_entry: "10", stated_dice: 2, roll: 11, stated_hit: true}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-r1-22
  title: A fighter just destroyed still kills a scout on a five
  move:
    ruleset: sc
    action: fire
    facts: {firer: fighter, target: scout, condition: destroyed-this-round, roll: 5, stated_hit: true}
  expect: {verdict: legal, cites: ["4.1.5"]}
- id: sc-r1-23
  title: A death star's shot needs the Attack Table
  move:
    ruleset: sc
    action: fire
    facts: {firer: death-star, target: fighter, roll: 3, stated_hit: true}
  expect: {verdict: undecidable, cites: ["4.1.5"]}
- id: sc-r1-24
  title: An announced attack owes one round
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: call-off-the-attack, missile_bases: 6, rounds_fought: 0, warships: 2}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-r1-25
  title: No conquest when the last warship dies with the last base
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: claim-the-conquest, missile_bases: 0, warships: 0}
  expect: {verdict: illegal, cites: ["4.2.6"]}
- id: sc-r1-26
  title: An undefended colony falls with its factories
  move:
    ruleset: sc
    action: destroy-factories
    facts: {by: owner-of-an-unconquered-colony, moment: attack-announced-or-mid-round, factories: 10, destroyed: 10}
  expect: {verdict: illegal, cites: ["4.2.7|4.2.4"]}
- id: sc-r1-27
  title: A besieged colony builds a shield
  move:
    ruleset: sc
    action: build
    facts: {item: planet-shield, technology_progress: owned, price: 30, ip: 30, enemy_warships: 1}
  expect: {verdict: legal, cites: ["4.3.3"], figures: {cost: 30}}
- id: sc-r1-28
  title: A conquest yields in full the second time, without growth
  move:
    ruleset: sc
    action: income
    facts: {population: 20, planet: terran, factories: 5, mineral_rich: false, status: conquered-before-last-production, turn: 20, stated_output: 25}
  expect: {verdict: legal, cites: ["4.4.2", "4.4.5"], figures: {output: 25}}
- id: sc-r1-29
  title: A second conqueror waits too
  move:
    ruleset: sc
    action: income
    facts: {population: 10, planet: minimal-terran, factories: 0, status: taken-from-another-conqueror-since-last-production, turn: 24, stated_output: 10}
  expect: {verdict: illegal, cites: ["4.4.7|4.4.2"], figures: {output: 0}}
- id: sc-r1-30
  title: Four warships destroy twelve million on the turn of conquest
  move:
    ruleset: sc
    action: destroy-population
    facts: {destroyed: 12, population: 20, ships: [death-star, fighter, fighter, corvette], already_conquered: true, in_attack_step: true}
  expect: {verdict: legal, cites: ["4.4.10"], figures: {max_destroyed: 12}}
- id: sc-r1-31
  title: Transports built with the technology land on a barren planet
  move:
    ruleset: sc
    action: debark
    facts: {occupant: nobody, planet: barren, capacity: 10, transports: 4, cet: true, built_before_cet: false}
  expect: {verdict: legal, cites: ["5.1.3"]}
- id: sc-r1-32
  title: Conquered peoples of two colors do not mix
  move:
    ruleset: sc
    action: debark
    facts: {occupant: colony-you-conquered, conquered_people: true, same_color: false, escorted: true, transports: 2}
  expect: {verdict: illegal, cites: ["4.4.3"]}
- id: sc-r1-33
  title: Emigrants past the bonus limit earn nothing
  move:
    ruleset: sc
    action: emigrate
    facts: {population: 39, planet: sub-terran, capacity: 60, factories: 0, emigrants: 9, stated_bonus: 3, stated_transports: 12}
  expect: {verdict: illegal, cites: ["6.4.5"], figures: {bonus_limit: 6, bonus: 2}}
- id: sc-r1-34
  title: Two instalments meet the lower price
  move:
    ruleset: sc
    action: research
    facts: {technology: advanced-missile-base, level: 2, level_one_owned: 1, price: 55, lower_price: 40, prerequisite_owned: true, invested_before: 15, invested: 25, ip: 30, stated_acquired: true}
  expect: {verdict: legal, cites: ["6.6.3"], figures: {price: 40}}
- id: sc-r1-35
  title: A doubled output turns on the minerals
  move:
    ruleset: sc
    action: income
    facts: {population: 30, planet: terran, factories: 10, capacity: 80, mineral_rich: null, stated_output: 92}
  expect: {verdict: needs-facts, cites: ["6.3.2"]}
- id: sc-r1-36
  title: A barren landing turns on the age of the transports
  move:
    ruleset: sc
    action: debark
    facts: {occupant: nobody, planet: barren, capacity: 20, transports: 3, cet: true}
  expect: {verdict: needs-facts, cites: ["5.1.3"]}
- id: sc-r1-37
  title: Five hexes turn on the speed
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, hexes: 5, speed: null}
  expect: {verdict: needs-facts, cites: ["3.3.4"]}
- id: sc-r1-38
  title: Level 2 weapons turn on level 1 weapons
  move:
    ruleset: sc
    action: research
    facts: {technology: death-star, level: 2, invested: 10, ip: 10}
  expect: {verdict: needs-facts, cites: ["6.6.2"]}
- id: sc-r1-39
  title: The limit on factories is not in the book
  move:
    ruleset: sc
    action: build
    facts: {item: factory, technology_progress: owned, price: 4, ip: 10, factories: 5, population: 5}
  expect: {verdict: undecidable, cites: ["6.5.1|6.5.5"]}
- id: sc-r1-40
  title: A base's second shot turns on the missing chart
  move:
    ruleset: sc
    action: fire
    with: [optional]
    facts: {firer: missile-base, target: corvette, shots: 2, improved_weaponry: true}
  expect: {verdict: undecidable, cites: ["6.6.5"]}
