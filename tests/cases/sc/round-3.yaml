# Model-written disputes, each ruled on from the rulebook before it was run.

- id: sc-r3-01
  title: Three kinds of control add up, and a barren planet adds nothing
  move:
    ruleset: sc
    action: score
    facts: {planets: [{occupant: your-colony, planet: terran, enemy_ships: true}, {occupant: colony-you-conquered,
          planet: sub-terran, own_ships: warship}, {occupant: nobody, planet: terran, own_ships: scout-or-transport},
        {occupant: your-colony, planet: barren}], stated_vp: 7}
  expect: {verdict: legal, cites: [2.5.1, 2.5.2], figures: {vp: 7}}

- id: sc-r3-02
  title: An enemy scout denies the empty planet beside a colony
  move:
    ruleset: sc
    action: control-planet
    facts: {occupant: nobody, planet: terran, own_ships: none, colony_in_hex: true, enemy_ships: true, stated_vp: 3}
  expect: {verdict: illegal, cites: [2.5.2], figures: {vp: 0}}

- id: sc-r3-03
  title: The book breaks no tie
  move:
    ruleset: sc
    action: score
    facts: {vp: 19, opponent_vp: 19, claims_win: true}
  expect: {verdict: undecidable, cites: [2.5.1]}

- id: sc-r3-04
  title: The bonus buys a corvette and part of a technology
  move:
    ruleset: sc
    action: spend-bonus
    facts: {purchases: [{item: corvette, quantity: 1, price: 8}], research: [{invested: 17, technology: fighter,
          level: 1, price: 35}]}
  expect: {verdict: legal, cites: [2.7.2], figures: {cost: 25}}

- id: sc-r3-05
  title: The bonus buys no transports
  move:
    ruleset: sc
    action: spend-bonus
    facts: {purchases: [{item: colony-transport, quantity: 5, price: 1}], research: [{invested: 20, level: 1}]}
  expect: {verdict: illegal, cites: [2.7.2]}

- id: sc-r3-06
  title: No ship moves after a battle
  move:
    ruleset: sc
    action: take-turn
    facts: {activity: move, latest_activity: ship-combat, turn: 19}
  expect: {verdict: illegal, cites: [3.1.2]}

- id: sc-r3-07
  title: Speed 3 gives the entry hex and two more
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, speed: 3, entry: own-entry-hex, hexes: 3, position: entering-the-map, destination: another-star,
      extra_hexes: 0}
  expect: {verdict: legal, cites: [3.4.2], figures: {max_hexes: 3}}

- id: sc-r3-08
  title: An unused entry hex is still not yours
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 2, entry: another-hex, hexes: 2}
  expect: {verdict: illegal, cites: [3.4.1]}

- id: sc-r3-09
  title: A ship in cloud stops in the next cloud hex
  move:
    ruleset: sc
    action: move
    facts: {ship: fighter, speed: 6, starts_in_cloud: true, route: [cloud, empty]}
  expect: {verdict: illegal, cites: [3.5.1|3.5.2], figures: {max_hexes: 1}}

- id: sc-r3-10
  title: The eighth hex from the board edge is in range
  move:
    ruleset: sc
    action: move
    facts: {ship: colony-transport, speed: 4, hexes: 3, entry_distance: 7, unlimited_range: false, extra_hexes: 0}
  expect: {verdict: legal, cites: [3.6.2], figures: {range: 8}}

- id: sc-r3-11
  title: A distant scout passes a death star between stars
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 5, post_distance: 16, unlimited_range: false, extra_hexes: 0, route: [empty, {
          kind: empty, enemy_ships: true}, empty, empty, empty]}
  expect: {verdict: legal, cites: [3.6.6|3.6.1, 3.8.2]}

- id: sc-r3-12
  title: With one post besieged, the other's distance decides
  move:
    ruleset: sc
    action: move
    facts: {ship: fighter, speed: 3, hexes: 3, besieged_post_distance: 4, post_distance: null, unlimited_range: false,
      extra_hexes: 0}
  expect: {verdict: needs-facts, cites: [3.6.1|4.3.2]}

- id: sc-r3-13
  title: Unlimited range does not redirect a ship between stars
  move:
    ruleset: sc
    action: move
    facts: {ship: death-star, speed: 5, hexes: 5, unlimited_range: true, unlimited_communications: false, position: between-stars,
      destination: another-star}
  expect: {verdict: illegal, cites: [3.7.1]}

- id: sc-r3-14
  title: A scout is redirected while passing a star
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 4, route: [empty, star, empty, empty], position: passing-through-a-star, destination: another-star,
      extra_hexes: 0, unlimited_communications: false}
  expect: {verdict: legal, cites: [3.7.3]}

- id: sc-r3-15
  title: A detour avoids a star with an enemy fighter
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 3, hexes: 3, extra_hexes: 1, avoids: star-with-enemy-ships, unlimited_communications: false}
  expect: {verdict: legal, cites: [3.7.2]}

- id: sc-r3-16
  title: Missile bases do not stop a passing ship
  move:
    ruleset: sc
    action: move
    facts: {ship: death-star, speed: 5, unlimited_range: true, extra_hexes: 0, route: [empty, {kind: star, enemy_ships: false},
        empty, empty, empty]}
  expect: {verdict: legal, cites: [3.8.3]}

- id: sc-r3-17
  title: No task force is formed in another player's turn
  move:
    ruleset: sc
    action: organize-task-force
    facts: {step: form, markers: 5, ship_count: 3, same_hex: true, own_turn: false}
  expect: {verdict: illegal, cites: [3.9.3]}

- id: sc-r3-18
  title: Change is made within one type of ship
  move:
    ruleset: sc
    action: exchange-counters
    facts: {ships_before: 3, ships_after: 3, same_type: false, counters_in_stock: true}
  expect: {verdict: illegal, cites: [3.8.4]}

- id: sc-r3-19
  title: A loyal but conquered colony holds no post
  move:
    ruleset: sc
    action: place-command-post
    facts: {occupant: your-colony-held-by-a-conqueror, spare_counter: true}
  expect: {verdict: illegal, cites: [3.6.2|3.6.3]}

- id: sc-r3-20
  title: A returning scout is told of a shield
  move:
    ruleset: sc
    action: demand-information
    facts: {about: planet-shield, occasion: asker-stops-at-the-star}
  expect: {verdict: legal, cites: [3.11.6]}

- id: sc-r3-21
  title: Passing a star earns no card
  move:
    ruleset: sc
    action: draw-star-card
    facts: {explored_by_anyone: false, star_color: orange, stops: false, ships_still_to_move: false}
  expect: {verdict: illegal, cites: [3.11.9]}

- id: sc-r3-22
  title: One corvette protects five unarmed ships
  move:
    ruleset: sc
    action: explore
    facts: {unarmed_ships: 5, transports: 3, warships: 1, explored_before: false, stated_dice: 0, discovers: true}
  expect: {verdict: legal, cites: [3.11.3], figures: {dice: 0}}

- id: sc-r3-23
  title: Declining to explore is left open
  move:
    ruleset: sc
    action: explore
    facts: {unarmed_ships: 1, warships: 0, explored_before: false, declines: true}
  expect: {verdict: undecidable, cites: [3.11.7]}

- id: sc-r3-24
  title: Unarmed attackers do not pick their retreat
  move:
    ruleset: sc
    action: withdraw
    facts: {side: attacker, rounds_fought: 0, attacker_warships: 0, defender_warships: 0, picks_own_hex: true}
  expect: {verdict: illegal, cites: [4.1.3]}

- id: sc-r3-25
  title: Part of a fleet withdraws after a round
  move:
    ruleset: sc
    action: withdraw
    facts: {side: attacker, rounds_fought: 1, attacker_warships: 3, defender_warships: 2, picks_own_hex: false,
      leaves_some: true}
  expect: {verdict: legal, cites: [4.1.4]}

- id: sc-r3-26
  title: A corvette destroyed this round still kills
  move:
    ruleset: sc
    action: fire
    facts: {firer: corvette, target: corvette, roll: 1, stated_hit: true, condition: destroyed-this-round, improved_weaponry: false}
  expect: {verdict: legal, cites: [4.1.5]}

- id: sc-r3-27
  title: Eleven misses an entry of 10
  move:
    ruleset: sc
    action: fire
    facts: {firer: corvette, target: fighter, roll: 11, stated_hit: true, table_entry: '10', stated_dice: 2}
  expect: {verdict: illegal, cites: [4.1.5]}

- id: sc-r3-28
  title: A death star's shot needs the table
  move:
    ruleset: sc
    action: fire
    facts: {firer: death-star, target: fighter, roll: 3, stated_hit: true}
  expect: {verdict: undecidable, cites: [4.1.5]}

- id: sc-r3-29
  title: An announced attack fights one round
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: call-off-the-attack, missile_bases: 5, rounds_fought: 0, warships: 2, battles_left: false}
  expect: {verdict: illegal, cites: [4.2.3]}

- id: sc-r3-30
  title: A surviving scout conquers nothing
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 1, warships: 0}
  expect: {verdict: illegal, cites: [4.2.6]}

- id: sc-r3-31
  title: A conquest without a fight turns on the shield
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 0, warships: 1, planet_shield: null, battles_left: false}
  expect: {verdict: needs-facts, cites: [4.2.3|4.2.4]}

- id: sc-r3-32
  title: A mixed fleet destroys ten million
  move:
    ruleset: sc
    action: destroy-population
    facts: {destroyed: 10, ships: [corvette, corvette, fighter, death-star, scout], population: 20, already_conquered: true,
      in_attack_step: true}
  expect: {verdict: legal, cites: [4.4.10], figures: {max_destroyed: 10}}

- id: sc-r3-33
  title: A second conqueror waits before funding research
  move:
    ruleset: sc
    action: research
    facts: {invested: 20, status: taken-from-another-conqueror-since-last-production, turn: 20}
  expect: {verdict: illegal, cites: [4.4.7|4.4.2], figures: {output: 0}}

- id: sc-r3-34
  title: A conquered mineral-rich colony doubles but does not grow
  move:
    ruleset: sc
    action: income
    facts: {population: 30, factories: 6, planet: sub-terran, mineral_rich: true, status: conquered-before-last-production,
      stated_output: 78}
  expect: {verdict: illegal, cites: [4.4.5, 6.3.2], figures: {output: 72}}

- id: sc-r3-35
  title: A besieged colony spends all it has on a shield
  move:
    ruleset: sc
    action: production-turn
    facts: {technologies: [planet-shield], colonies: [{population: 24, factories: 4, planet: sub-terran, enemy_warships: 1,
          purchases: [{item: planet-shield, price: 30}]}]}
  expect: {verdict: legal, cites: [4.3.3], figures: {output: 30}}

- id: sc-r3-36
  title: Landing on a barren planet turns on the transports' age
  move:
    ruleset: sc
    action: debark
    facts: {occupant: nobody, planet: barren, transports: 6, capacity: 10, cet: true, attacks_left: false}
  expect: {verdict: needs-facts, cites: [5.1.3]}

- id: sc-r3-37
  title: Emigrants do not go home
  move:
    ruleset: sc
    action: debark
    facts: {occupant: your-colony, planet: terran, transports: 4, population: 30, capacity: 60, came_from_here: true,
      attacks_left: false}
  expect: {verdict: illegal, cites: [6.4.7]}

- id: sc-r3-38
  title: Nine emigrants over a limit of eight earn two
  move:
    ruleset: sc
    action: emigrate
    facts: {population: 27, planet: terran, factories: 0, capacity: 60, emigrants: 9, stated_bonus: 2, stated_transports: 11}
  expect: {verdict: legal, cites: [6.4.5], figures: {bonus: 2, bonus_limit: 8}}

- id: sc-r3-39
  title: A level 1 technology of another class opens nothing
  move:
    ruleset: sc
    action: research
    facts: {technology: speed-5, level: 2, price: 55, level_one_owned: 0, ip: 30, invested: 10}
  expect: {verdict: illegal, cites: [6.6.2]}

- id: sc-r3-40
  title: A death star turns on the planet's minerals
  move:
    ruleset: sc
    action: production-turn
    facts: {technologies: [death-star], colonies: [{population: 20, factories: 6, planet: terran, capacity: 80,
          mineral_rich: null, purchases: [{item: death-star, price: 40}]}]}
  expect: {verdict: needs-facts, cites: [6.3.2]}
