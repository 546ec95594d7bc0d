# Model-written from the rulebook.
- id: sc-sheet-whole
  title: A sheet is worked line by line
  move: {ruleset: sc, action: production-turn, facts: {turn: 8, stated_output: 66, colonies: [{name: Ceti, population: 30, planet: terran, factories: 10, emigrants: 9, purchases: [{item: corvette, quantity: 2, price: 8}], research_ip: 18}, {population: 10, planet: barren, mineral_rich: true, purchases: [{item: missile-base, price: 4}], research_ip: 7, stated_unspent: 9}], research: [{technology: missile-base, invested: 25, price: 25}]}}
  expect: {verdict: legal, cites: ["6.1.5", "6.5.4"], says: yield 66 i.p. and spend 57, figures: {growth: 6, output: 66, bonus: 3, transports: 12, cost: 57, research_ip: 25, unspent: 9, population: 37}, steps: {1: {growth: 6}, 2: {output: 46}, 3: {bonus_limit: 9, population: 27}, 4: {cost: 16}, 5: {cost: 46, unspent: 0}, 7: {output: 20}, 11: {acquired: true}}}
- id: sc-sheet-overspent
  title: One colony cannot cover another
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 40}, {name: Mira, known_output: 7, purchases: [{item: corvette, price: 8}]}]}}
  expect: {verdict: illegal, cites: ["6.5.1", "6.5.3"], says: "Mira: 8 i.p. are spent from an output of 7"}
- id: sc-sheet-blank
  title: A colony with no figures is asked about
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{name: Ceti}]}}
  expect: {verdict: needs-facts, cites: ["6.3.1"], asks: colonies.0.population}
- id: sc-sheet-left-over
  title: Leftover points are lost
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 9, research_ip: 4, stated_unspent: 5}]}}
  expect: {verdict: legal, cites: ["6.5.8"]}
- id: sc-sheet-wrong-line
  title: A wrong line is named and mended
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 14, planet: terran, stated_growth: 3}]}}
  expect: {verdict: illegal, cites: ["6.2.1"], remedy: {colonies.0.stated_growth: 2}}
- id: sc-sheet-unconfirmed
  title: Prices wait for the player's schedule
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 20, purchases: [corvette]}]}}
  expect: {verdict: undecidable, cites: ["6.5.1"], asks: colonies.0.purchases.0.price}
- id: sc-sheet-unfinished
  title: An unfinished technology builds nothing
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 60, research_ip: 34, purchases: [{item: fighter, price: 20}]}], research: [{technology: fighter, invested: 34, price: 35}]}}
  expect: {verdict: illegal, cites: ["6.5.5"]}
- id: sc-sheet-factories
  title: Factories within the population
  move: {ruleset: sc, action: production-turn, facts: {technologies: [industrial-technology], colonies: [{population: 10, planet: barren, factories: 8, purchases: [{item: factory, quantity: 2, price: 4}]}]}}
  expect: {verdict: legal, cites: ["6.5.1"]}
- id: sc-sheet-factories-over
  title: Factories beyond the player's limit
  move: {ruleset: sc, action: production-turn, facts: {technologies: [industrial-technology], colonies: [{population: 10, planet: barren, factories: 9, factories_per_million: 1, purchases: [{item: factory, quantity: 2, price: 4}]}]}}
  expect: {verdict: illegal, cites: ["6.5.1"]}
- id: sc-sheet-better-industry
  title: Plain factories on a higher technology are left open
  move: {ruleset: sc, action: production-turn, facts: {technologies: [robotic-industry], colonies: [{known_output: 9, purchases: [{item: factory, price: 4}]}]}}
  expect: {verdict: undecidable, cites: ["6.5.5"]}
- id: sc-sheet-thin-air
  title: Research gets no more than the colonies give
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 9, research_ip: 9}], research: [{technology: speed-3, invested: 10}]}}
  expect: {verdict: illegal, cites: ["6.5.4"]}
- id: sc-sheet-level-two
  title: Level 2 needs a level 1 of its class
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 9, research_ip: 9}], research: [{technology: death-star, invested: 9, level: 2, level_one_owned: 0}]}}
  expect: {verdict: illegal, cites: ["6.6.2"]}
- id: sc-sheet-level-suggested
  title: What is owned suggests the answer
  move: {ruleset: sc, action: production-turn, facts: {technologies: [fighter], colonies: [{known_output: 9, research_ip: 9}], research: [{technology: death-star, invested: 9, level: 2}]}}
  expect: {verdict: undecidable, cites: ["6.6.2"], asks: research.0.level_one_owned}
- id: sc-sheet-discount
  title: An overlooked lower price is pointed out
  move: {ruleset: sc, action: production-turn, facts: {technologies: [speed-3], colonies: [{known_output: 9, research_ip: 9}], research: [{technology: speed-4, invested: 9}]}}
  expect: {verdict: legal, cites: ["6.6.3"]}
- id: sc-sheet-level-three
  title: What level 3 needs is left open
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 9, research_ip: 9}], research: [{technology: planet-shield, invested: 9, level: 3, level_two_owned: 0}]}}
  expect: {verdict: undecidable, cites: ["6.6.2"]}
- id: sc-sheet-besieged
  title: A besieged colony researches
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{known_output: 9, research_ip: 9, enemy_warships: 1}]}}
  expect: {verdict: legal, cites: ["4.3.3"]}
- id: sc-sheet-conquered
  title: A conquest researches
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 9, research_ip: 9, status: conquered-before-last-production}]}}
  expect: {verdict: legal, cites: ["4.4.4"]}
# The key's model-labelled disputes, as moves.
- id: sc-055
  title: Pooled research is used in the same turn
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{name: A, known_output: 20, research_ip: 20}, {name: B, known_output: 40, research_ip: 15, purchases: [{item: fighter, price: 20}]}], research: [{technology: fighter, level: 1, price: 35, invested: 35}]}}
  expect: {verdict: legal, cites: ["6.5.4", "6.5.6"]}
  figure_names: {research_cost: research_ip}
- id: sc-r2-32
  title: A conquered colony's fighters pass but its base does not
  move: {ruleset: sc, action: production-turn, facts: {technologies: [fighter, missile-base], colonies: [{status: conquered-before-last-production, known_output: 44, purchases: [{item: fighter, quantity: 2, price: 20}, {item: missile-base, quantity: 1, price: 4}]}]}}
  expect: {verdict: illegal, cites: [4.4.4]}
- id: sc-r3-35
  title: A besieged colony spends all it has on a shield
  move:
    ruleset: sc
    action: production-turn
    facts: {technologies: [planet-shield], colonies: [{population: 24, factories: 4, planet: sub-terran, enemy_warships: 1,
          purchases: [{item: planet-shield, price: 30}]}]}
  expect: {verdict: legal, cites: [4.3.3], figures: {output: 30}}
- id: sc-r3-40
  title: A death star turns on the planet's minerals
  move:
    ruleset: sc
    action: production-turn
    facts: {technologies: [death-star], colonies: [{population: 20, factories: 6, planet: terran, capacity: 80,
          mineral_rich: null, purchases: [{item: death-star, price: 40}]}]}
  expect: {verdict: needs-facts, cites: [6.3.2]}
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-sheet-research-from-nowhere
  title: An only colony pays for the research listed
  move: {ruleset: sc, action: production-turn, facts: {turn: 8, colonies: [{population: 30, planet: terran}], research: [{technology: missile-base, invested: 25, price: 25}]}}
  expect: {verdict: legal, cites: [6.5.1, 6.5.6]}
- id: sc-sheet-level-two-owning-nothing
  title: A player who owns nothing cannot begin level 2
  move: {ruleset: sc, action: production-turn, facts: {turn: 8, technologies: [], colonies: [{population: 30, planet: terran, research_ip: 20}], research: [{technology: speed-5, level: 2, invested: 20, price: 55}]}}
  expect: {verdict: illegal, cites: [6.6.2]}
- id: sc-sheet-pooled-research-split
  title: Two payments toward one technology add up
  move: {ruleset: sc, action: production-turn, facts: {turn: 8, colonies: [{population: 20, planet: terran, research_ip: 15}, {population: 20, planet: terran, research_ip: 10, purchases: [{item: missile-base, price: 4}]}], research: [{technology: missile-base, invested: 15, price: 25}, {technology: missile-base, invested: 10, price: 25}]}}
  expect: {verdict: legal, cites: [6.5.4, 6.5.6]}
- id: sc-sheet-technologies-unsaid
  title: A sheet that buys a fighter is asked what it owns
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 30, planet: terran, purchases: [{item: fighter, price: 20}]}]}}
  expect: {verdict: needs-facts, cites: ["6.5.5"], asks: technologies}
- id: sc-sheet-besieged-named
  title: The headline names the besieged colony
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{name: Ceti, population: 30, planet: terran, besieged: true, purchases: [{item: corvette}]}]}}
  expect: {verdict: illegal, cites: ["4.3.2"], says: Ceti}
- id: sc-sheet-without-counters
  title: A sheet's ships need counters
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{name: Mira, population: 30, planet: terran, counters_in_stock: false, purchases: [{item: scout, price: 3}]}]}}
  expect: {verdict: illegal, cites: ["3.8.5"], says: Mira}
- id: sc-sheet-legal-names-colony
  title: A legal sheet names its colony
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{name: Mira, population: 30, planet: terran}]}}
  expect: {verdict: legal, cites: ["6.1.5"], says: Mira spends 0 of its 36}
- id: sc-sheet-research-whose
  title: Of two colonies, the payer is asked
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 30, planet: terran}, {population: 30, planet: terran}], research: [{technology: missile-base, invested: 25, price: 25}]}}
  expect: {verdict: needs-facts, cites: ["6.5.4"], asks: colonies.0.research_ip}
- id: sc-sheet-research-too-dear
  title: An only colony cannot pay more than it yields
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 30, planet: terran}], research: [{technology: speed-4, invested: 40, price: 40}]}}
  expect: {verdict: illegal, cites: ["6.5.1"]}
- id: sc-sheet-discount-owning-nothing
  title: A player who owns nothing has no prerequisite
  move: {ruleset: sc, action: production-turn, facts: {technologies: [], colonies: [{population: 30, planet: terran}], research: [{technology: speed-4, invested: 30, lower_price: 30, prerequisite_owned: true}]}}
  expect: {verdict: illegal, cites: ["6.6.3"]}
- id: sc-sheet-emigrants-unsaid
  title: Transports on a sheet imply emigrants
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 30, planet: terran, stated_transports: 4}]}}
  expect: {verdict: needs-facts, cites: ["6.4.2"], asks: colonies.0.emigrants}
- id: sc-sheet-just-conquered-named
  title: The headline names the colony that yields nothing
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{name: Ceti, population: 30, planet: terran, status: conquered-since-last-production}]}}
  expect: {verdict: legal, cites: ["4.4.2"], says: "Ceti yields nothing"}
- id: sc-unclaimed-bonus-forgone
  title: A bonus that nobody claims does not overdraw a sheet
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 20, planet: terran, emigrants: 6, research_ip: 18}]}}
  expect: {verdict: legal, cites: ["6.1.5"]}
- id: sc-leftover-shows-bonus-forgone
  title: What is left over shows that the bonus was let go
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 20, planet: terran, emigrants: 6, stated_unspent: 18}]}}
  expect: {verdict: legal, cites: ["6.5.8"]}
- id: sc-claimed-bonus-overdraws
  title: A claimed bonus must be paid for
  move: {ruleset: sc, action: production-turn, facts: {colonies: [{population: 20, planet: terran, emigrants: 6, stated_bonus: 2, research_ip: 18}]}}
  expect: {verdict: illegal, cites: ["6.5.1"]}
