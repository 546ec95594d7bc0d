# Model-written from the rulebook.
- id: sc-income-terran-39
  title: The book's 39 million gain 7 on a Terran planet
  move: {ruleset: sc, action: income, facts: {population: 39, planet: terran, stated_growth: 7}}
  expect: {verdict: legal, cites: ["6.2.1", "6.2"], figures: {growth: 7}, says: "Growth: 7, as stated"}
- id: sc-income-sub-terran-right
  title: Three is right for a sub-Terran planet
  move: {ruleset: sc, action: income, facts: {population: 39, planet: sub-terran, stated_growth: 3}}
  expect: {verdict: legal, cites: ["6.2.2"], says: "Growth: 3, as stated"}
- id: sc-income-barren-right
  title: None is right for a barren planet
  move: {ruleset: sc, action: income, facts: {planet: barren, stated_growth: 0}}
  expect: {verdict: legal, cites: ["6.2.3"], says: "Growth: 0, as stated"}
- id: sc-income-conquered-right
  title: None is right for a conquered colony
  move: {ruleset: sc, action: income, facts: {status: conquered-before-last-production, stated_growth: 0}}
  expect: {verdict: legal, cites: ["4.4.5"], says: "A conquered people neither grows nor"}
- id: sc-income-idle-right
  title: A new conquest rightly claims nothing
  move: {ruleset: sc, action: income, facts: {status: conquered-since-last-production, stated_output: 0}}
  expect: {verdict: legal, cites: ["4.4.2"]}
- id: sc-income-plain
  title: A colony's output is worked out
  move: {ruleset: sc, action: income, facts: {population: 10, planet: terran, capacity: 12}}
  expect: {verdict: legal, cites: ["6.3.1"], figures: {excess: 0}, says: "The colony yields 12 i.p. 12"}
- id: sc-income-kept
  title: A full planet keeps its capacity
  move: {ruleset: sc, action: income, facts: {population: 40, planet: terran, capacity: 47, stated_population: 47}}
  expect: {verdict: legal, cites: ["6.2.4"], says: "Population if nobody leaves: 47, as stated"}
- id: sc-income-sub-terran-39
  title: They gain 3 on a sub-Terran planet
  move: {ruleset: sc, action: income, facts: {population: 39, planet: sub-terran, stated_growth: 4}}
  expect: {verdict: illegal, cites: ["6.2.2"], remedy: {stated_growth: 3}}
- id: sc-income-barren-39
  title: They gain none on a barren planet
  move: {ruleset: sc, action: income, facts: {population: 39, planet: barren, stated_growth: 1}}
  expect: {verdict: illegal, cites: ["6.2.3"]}
- id: sc-income-output-46
  title: The book's colony yields 46
  move: {ruleset: sc, action: income, facts: {population: 30, planet: terran, factories: 10, stated_output: 46}}
  expect: {verdict: legal, cites: ["6.3.1", "2.0"], figures: {grown_population: 36, output: 46}, says: "Output in i.p.: 46, as stated"}
- id: sc-income-minerals-80
  title: The book's mineral-rich colony yields 80
  move: {ruleset: sc, action: income, facts: {population: 30, planet: minimal-terran, factories: 10, mineral_rich: true, stated_output: 100}}
  expect: {verdict: illegal, cites: ["6.3.2"], figures: {output: 80}}
- id: sc-income-grown
  title: The population may be given after growth
  move: {ruleset: sc, action: income, facts: {grown_population: 36, factories: 10, stated_output: 46}}
  expect: {verdict: legal, cites: ["6.3.1"], says: "Output in i.p.: 46, as stated"}
- id: sc-income-planet-unknown
  title: The planet's type is asked for
  move: {ruleset: sc, action: income, facts: {population: 20, stated_growth: 4}}
  expect: {verdict: needs-facts, cites: ["6.2"], asks: planet}
- id: sc-income-capacity
  title: Growth beyond capacity yields and is lost
  move: {ruleset: sc, action: income, facts: {population: 40, planet: terran, capacity: 40, stated_population: 48}}
  expect: {verdict: illegal, cites: ["6.2.4"], figures: {output: 48, excess: 8, population: 40}}
- id: sc-income-conquered-growth
  title: Conquered people do not grow
  move: {ruleset: sc, action: income, facts: {status: conquered-before-last-production, stated_growth: 4}}
  expect: {verdict: illegal, cites: ["4.4.5"]}
- id: sc-income-conquered-first
  title: A new conquest yields nothing
  move: {ruleset: sc, action: income, facts: {status: conquered-since-last-production, stated_output: 20}}
  expect: {verdict: illegal, cites: ["4.4.2"]}
- id: sc-income-conquered-later
  title: An older conquest yields in full
  move: {ruleset: sc, action: income, facts: {status: conquered-before-last-production, population: 20, factories: 5, stated_output: 25}}
  expect: {verdict: legal, cites: ["4.4.2"]}
- id: sc-income-taken-over
  title: A new conqueror waits again
  move: {ruleset: sc, action: income, facts: {status: taken-from-another-conqueror-since-last-production, stated_output: 20}}
  expect: {verdict: illegal, cites: ["4.4.7"]}
- id: sc-income-liberated
  title: A freed colony produces at once
  move: {ruleset: sc, action: income, facts: {status: yours-again-after-conquest, population: 10, planet: terran}}
  expect: {verdict: legal, cites: ["4.4.6"], figures: {output: 12}, says: "A freed colony produces for its"}
- id: sc-income-new
  title: A new colony produces
  move: {ruleset: sc, action: income, facts: {status: founded-last-turn, population: 4, planet: terran}}
  expect: {verdict: legal, cites: ["6.1.3"], figures: {output: 4}, says: "Even a colony founded in the"}
- id: sc-emigrate-limit-8
  title: The book's 27 million have a limit of 8
  move: {ruleset: sc, action: emigrate, facts: {population: 27, planet: terran, emigrants: 9, stated_bonus: 3}}
  expect: {verdict: illegal, cites: ["6.4.5", "6.4.4"], figures: {bonus_limit: 8, bonus: 2, transports: 11, population: 23}}
- id: sc-emigrate-bonus
  title: Three emigrants earn 1
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: barren, emigrants: 3, stated_bonus: 1}}
  expect: {verdict: legal, cites: ["6.4.5"], says: "Population bonus: 1, as stated"}
- id: sc-emigrate-paid
  title: Four transports cost 4
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: barren, emigrants: 3, paid: 4}}
  expect: {verdict: legal, cites: ["6.4.2"], figures: {cost: 4, bonus_kept: 1}, says: "I.p. for transports: 4, as stated"}
- id: sc-emigrate-left
  title: The emigrants come off the colony
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: barren, emigrants: 2, stated_population: 8}}
  expect: {verdict: legal, cites: ["6.4.3"], says: "Population left: 8, as stated"}
- id: sc-emigrate-conquered-claim
  title: A conquest rightly claims no bonus
  move: {ruleset: sc, action: emigrate, facts: {status: conquered-before-last-production, population: 20, emigrants: 3, stated_bonus: 0}}
  expect: {verdict: legal, cites: ["4.4.5"]}
- id: sc-emigrate-limit-6
  title: The book's 39 million have a limit of 6
  move: {ruleset: sc, action: emigrate, facts: {population: 39, planet: sub-terran, emigrants: 6, stated_bonus_limit: 6, bonus_shipped: 2, paid: 8}}
  expect: {verdict: legal, cites: ["6.4.5"], figures: {bonus: 2}, says: "Bonus limit: 6, as stated"}
- id: sc-emigrate-barren-six
  title: A colony without growth earns 1 at most
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: barren, emigrants: 6}}
  expect: {verdict: legal, cites: ["6.4.5"], figures: {bonus: 1}, says: "The bonus is 1 million, and"}
- id: sc-emigrate-two
  title: Two emigrants earn nothing
  move: {ruleset: sc, action: emigrate, facts: {known_growth: 4, emigrants: 2, bonus_shipped: 1}}
  expect: {verdict: illegal, cites: ["6.4.5"]}
- id: sc-emigrate-everyone
  title: Everyone may leave
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: terran, emigrants: 12}}
  expect: {verdict: legal, cites: ["6.4.1"], figures: {population: 0, transports: 12}, says: "The bonus is 1 million, and"}
- id: sc-emigrate-too-many
  title: No more than live there
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: terran, factories: 5, emigrants: 13}}
  expect: {verdict: illegal, cites: ["6.4.1"]}
- id: sc-emigrate-cost
  title: The bonus needs points too
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: terran, emigrants: 12, bonus_shipped: 1}}
  expect: {verdict: illegal, cites: ["6.4.2"]}
- id: sc-emigrate-unshipped
  title: Bonus without a transport is lost
  move: {ruleset: sc, action: emigrate, facts: {known_growth: 3, emigrants: 6, stated_transports: 7}}
  expect: {verdict: legal, cites: ["6.4.6"], figures: {bonus: 2, transports: 7}, says: "Transports built: 7, as stated"}
- id: sc-emigrate-unpaid
  title: A claimed bonus needs its transports
  move: {ruleset: sc, action: emigrate, facts: {known_growth: 3, emigrants: 6, stated_bonus: 2, paid: 6}}
  expect: {verdict: illegal, cites: ["6.4.2", "6.4.6"]}
- id: sc-emigrate-forgone
  title: Paying for the emigrants alone lets the bonus go
  move: {ruleset: sc, action: emigrate, facts: {known_growth: 3, emigrants: 6, paid: 6}}
  expect: {verdict: legal, cites: ["6.4.6"], figures: {bonus_kept: 0}, says: "I.p. for transports: 6, as stated"}
- id: sc-emigrate-none
  title: Two emigrants leave without a bonus
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: barren, emigrants: 2}}
  expect: {verdict: legal, cites: ["6.4.1"], says: Any or all}
- id: sc-emigrate-stays
  title: The bonus cannot stay
  move: {ruleset: sc, action: emigrate, facts: {bonus_stays: true}}
  expect: {verdict: illegal, cites: ["6.4.6"]}
- id: sc-emigrate-excess
  title: Emigration relieves a full planet
  move: {ruleset: sc, action: emigrate, facts: {population: 40, planet: terran, capacity: 40, emigrants: 5}}
  expect: {verdict: legal, cites: ["6.2.4"], figures: {excess: 3, population: 40}, says: "The bonus is 1 million, and"}
- id: sc-emigrate-same-hex
  title: A neighboring planet takes transports too
  move: {ruleset: sc, action: emigrate, facts: {emigrants: 2, same_star: true, stated_transports: 0}}
  expect: {verdict: illegal, cites: ["5.2.4", "6.4.2"]}
- id: sc-emigrate-old
  title: Transports are built anew
  move: {ruleset: sc, action: emigrate, facts: {emigrants: 1, old_transports: true}}
  expect: {verdict: illegal, cites: ["5.2.3"]}
- id: sc-emigrate-empty
  title: A transport is never empty
  move: {ruleset: sc, action: emigrate, facts: {leaves_some_empty: true}}
  expect: {verdict: illegal, cites: ["6.4.3"]}
- id: sc-emigrate-timing
  title: Transports wait for production
  move: {ruleset: sc, action: emigrate, facts: {turn: 5}}
  expect: {verdict: illegal, cites: ["5.2.5"]}
- id: sc-emigrate-besieged
  title: A siege stops emigration
  move: {ruleset: sc, action: emigrate, facts: {emigrants: 1, enemy_warships: 1}}
  expect: {verdict: illegal, cites: ["4.3.2"]}
- id: sc-emigrate-conquered
  title: Conquered people earn no bonus
  move: {ruleset: sc, action: emigrate, facts: {status: conquered-before-last-production, population: 20, emigrants: 6}}
  expect: {verdict: legal, cites: ["4.4.3", "4.4.5"], figures: {bonus: 0}, says: "Conquered people may be moved, in"}
- id: sc-emigrate-just-conquered
  title: A new conquest cannot pay for transports
  move: {ruleset: sc, action: emigrate, facts: {status: conquered-since-last-production, emigrants: 1}}
  expect: {verdict: illegal, cites: ["4.4.2"]}
- id: sc-build-corvette
  title: A corvette needs no technology
  move: {ruleset: sc, action: build, facts: {item: corvette, price: 8, ip: 8}}
  expect: {verdict: legal, cites: ["6.5.5"], figures: {cost: 8, unspent: 0}, says: "Transports, scouts and corvettes need no"}
- id: sc-build-short
  title: One point short
  move: {ruleset: sc, action: build, facts: {item: corvette, quantity: 2, price: 8, ip: 15}}
  expect: {verdict: illegal, cites: ["6.5.1"], remedy: {quantity: 1}}
- id: sc-build-transport
  title: A transport's price is in the book
  move: {ruleset: sc, action: build, facts: {item: colony-transport, quantity: 3, paid: 3, ip: 5}}
  expect: {verdict: legal, cites: ["6.4.2"], figures: {cost: 3, unspent: 2}, says: "Cost in i.p.: 3, as stated"}
- id: sc-build-unconfirmed
  title: Other prices wait for the player's schedule
  move: {ruleset: sc, action: build, facts: {item: fighter, technology_progress: owned, ip: 18}}
  expect: {verdict: undecidable, cites: ["6.5.1"], asks: price}
- id: sc-build-no-technology
  title: A fighter needs its technology
  move: {ruleset: sc, action: build, facts: {item: fighter, technology_progress: partly-paid}}
  expect: {verdict: illegal, cites: ["6.5.5", "6.5.6"]}
- id: sc-build-technology-unknown
  title: The technology is asked for
  move: {ruleset: sc, action: build, facts: {item: death-star}}
  expect: {verdict: needs-facts, cites: ["6.5.5"], asks: technology_progress}
- id: sc-build-same-turn
  title: A technology is used at once
  move: {ruleset: sc, action: build, facts: {item: fighter, technology_progress: completed-this-production-turn}}
  expect: {verdict: legal, cites: ["6.5.6"], says: "A technology can be used as"}
- id: sc-build-free
  title: A technology brings no free item
  move: {ruleset: sc, action: build, facts: {item: planet-shield, technology_progress: owned, paid: 0}}
  expect: {verdict: illegal, cites: ["6.6.4"]}
- id: sc-build-pooled
  title: Colonies do not pool for an item
  move: {ruleset: sc, action: build, facts: {borrowed_ip: 1}}
  expect: {verdict: illegal, cites: ["6.5.3"]}
- id: sc-build-saved
  title: Points are not saved
  move: {ruleset: sc, action: build, facts: {saved_ip: 1}}
  expect: {verdict: illegal, cites: ["6.5.8"]}
- id: sc-build-elsewhere
  title: Ships start at their colony
  move: {ruleset: sc, action: build, facts: {placed_elsewhere: true}}
  expect: {verdict: illegal, cites: ["6.5.9"]}
- id: sc-build-bases
  title: Bases are unlimited
  move: {ruleset: sc, action: build, facts: {item: missile-base, quantity: 30, technology_progress: owned}}
  expect: {verdict: legal, cites: ["6.5.11"], says: "A colony may have any number"}
- id: sc-build-recycled
  title: Destroyed ships' counters are used again
  move: {ruleset: sc, action: build, facts: {item: scout, reuses_counters: true}}
  expect: {verdict: legal, cites: ["3.8.6"], says: "The counters of destroyed ships can"}
- id: sc-build-siege-ship
  title: A siege stops ships
  move: {ruleset: sc, action: build, facts: {item: scout, enemy_warships: 1}}
  expect: {verdict: illegal, cites: ["4.3.2", "4.3.1"]}
- id: sc-build-siege-scout
  title: An enemy scout stops nothing
  move: {ruleset: sc, action: build, facts: {item: corvette, enemy_unarmed: true}}
  expect: {verdict: legal, cites: ["4.3.1"], says: "Enemy scouts and transports lay no"}
- id: sc-build-siege-shield
  title: A besieged colony builds a shield
  move: {ruleset: sc, action: build, facts: {item: planet-shield, technology_progress: owned, enemy_warships: 2}}
  expect: {verdict: legal, cites: ["4.3.3"], says: "A besieged colony may build defenses"}
- id: sc-build-conquered-base
  title: A conquest builds no bases
  move: {ruleset: sc, action: build, facts: {item: missile-base, status: conquered-before-last-production}}
  expect: {verdict: illegal, cites: ["4.4.4"]}
- id: sc-build-conquered-ship
  title: A conquest builds ships
  move: {ruleset: sc, action: build, facts: {item: corvette, status: conquered-before-last-production}}
  expect: {verdict: legal, cites: ["4.4.4"], says: may build ships}
- id: sc-build-conquered-factory
  title: Factories on a conquest are left open
  move: {ruleset: sc, action: build, facts: {item: factory, technology_progress: owned, status: conquered-before-last-production}}
  expect: {verdict: undecidable, cites: ["4.4.4"]}
- id: sc-build-just-conquered
  title: A new conquest builds nothing
  move: {ruleset: sc, action: build, facts: {item: corvette, status: conquered-since-last-production}}
  expect: {verdict: illegal, cites: ["4.4.2"]}
- id: sc-build-factories-few
  title: A factory a million is within any limit
  move: {ruleset: sc, action: build, facts: {item: factory, technology_progress: owned, population: 10, factories: 9}}
  expect: {verdict: legal, cites: ["6.5.1"]}
- id: sc-build-factories-many
  title: More waits for the player's chart
  move: {ruleset: sc, action: build, facts: {item: factory, technology_progress: owned, population: 10, factories: 10}}
  expect: {verdict: undecidable, cites: ["6.5.1"], asks: factories_per_million}
- id: sc-research-installments
  title: A technology is paid over several turns
  move: {ruleset: sc, action: research, facts: {invested_before: 10, invested: 15, price: 25, stated_acquired: true, ip: 15}}
  expect: {verdict: legal, cites: ["6.5.6", "6.5.7"], figures: {total_invested: 25, remaining: 0}, says: "acquired, and can be used at once"}
- id: sc-research-second-payment
  title: A second payment adds to the first
  move: {ruleset: sc, action: research, facts: {invested_before: 1, invested: 5}}
  expect: {verdict: legal, cites: ["6.5.6", "6.5.7"], says: "A technology may be paid for"}
- id: sc-research-discount-claimed
  title: The lower price may be claimed
  move: {ruleset: sc, action: research, facts: {uses_lower_price: true, prerequisite_owned: true}}
  expect: {verdict: legal, cites: ["6.6.3"], says: "An owner of the prerequisite pays"}
- id: sc-research-short
  title: One point short is not acquired
  move: {ruleset: sc, action: research, facts: {invested: 24, price: 25, stated_acquired: true}}
  expect: {verdict: illegal, cites: ["6.5.6"], figures: {remaining: 1}}
- id: sc-research-free-choice
  title: The owner chooses
  move: {ruleset: sc, action: research, facts: {invested: 7}}
  expect: {verdict: legal, cites: ["6.5.2"], figures: {invested: 7}, says: "The owner chooses what a colony's"}
- id: sc-research-overdrawn
  title: No more than the colony has
  move: {ruleset: sc, action: research, facts: {invested: 16, ip: 15}}
  expect: {verdict: illegal, cites: ["6.5.1"]}
- id: sc-research-pooled
  title: Colonies pool research
  move: {ruleset: sc, action: research, facts: {contributors: 2}}
  expect: {verdict: legal, cites: ["6.5.4"], says: Any number}
- id: sc-research-alone
  title: One colony pools nothing
  move: {ruleset: sc, action: research, facts: {invested: 5, contributors: 1, invested_before: 5, price: 20, stated_remaining: 10}}
  expect: {verdict: legal, cites: ["6.5.6"], says: "Still owing: 10, as stated"}
- id: sc-research-level-two
  title: Level 2 needs a level 1 of its class
  move: {ruleset: sc, action: research, facts: {level: 2, level_one_owned: 0}}
  expect: {verdict: illegal, cites: ["6.6.2", "6.6.1"]}
- id: sc-research-level-two-open
  title: One level 1 opens level 2
  move: {ruleset: sc, action: research, facts: {level: 2, level_one_owned: 1}}
  expect: {verdict: legal, cites: ["6.6.2"], says: "Any one level 1 technology opens"}
- id: sc-research-level-three
  title: What level 3 needs is left open
  move: {ruleset: sc, action: research, facts: {level: 3}}
  expect: {verdict: undecidable, cites: ["6.6.2"]}
- id: sc-research-discount
  title: The prerequisite lowers the price
  move: {ruleset: sc, action: research, facts: {invested: 30, price: 40, lower_price: 30, prerequisite_owned: true, stated_acquired: true}}
  expect: {verdict: legal, cites: ["6.6.3"], figures: {price: 30}, says: "acquired, and can be used at once"}
- id: sc-research-discount-unearned
  title: No prerequisite, no lower price
  move: {ruleset: sc, action: research, facts: {uses_lower_price: true, prerequisite_owned: false}}
  expect: {verdict: illegal, cites: ["6.6.3"]}
- id: sc-research-unconfirmed
  title: A price waits for the player's table
  move: {ruleset: sc, action: research, facts: {technology: speed-3, invested: 15, stated_acquired: true}}
  expect: {verdict: undecidable, cites: ["6.6.3"], asks: price}
- id: sc-research-besieged
  title: A besieged colony researches
  move: {ruleset: sc, action: research, facts: {enemy_warships: 1}}
  expect: {verdict: legal, cites: ["4.3.3"], says: "A besieged colony may pay toward"}
- id: sc-research-conquered
  title: A conquest researches
  move: {ruleset: sc, action: research, facts: {status: conquered-before-last-production}}
  expect: {verdict: legal, cites: ["4.4.4"], says: "A conquered colony may pay toward"}
- id: sc-research-just-conquered
  title: A new conquest has nothing to invest
  move: {ruleset: sc, action: research, facts: {status: conquered-since-last-production}}
  expect: {verdict: illegal, cites: ["4.4.2"]}
- id: sc-production-transports-unfilled
  title: Six transports need six million
  move: {ruleset: sc, action: build, facts: {item: colony-transport, quantity: 6, population: 5}}
  expect: {verdict: illegal, cites: ["6.4.3"]}
- id: sc-production-transports-filled
  title: Five million fill five transports
  move: {ruleset: sc, action: build, facts: {item: colony-transport, quantity: 5, population: 5}}
  expect: {verdict: legal, cites: ["6.4.2"], figures: {cost: 5}}
- id: sc-production-bases-need-no-counter
  title: The counter limit is for ships
  move: {ruleset: sc, action: build, facts: {item: missile-base, technology_progress: owned, counters_in_stock: false}}
  expect: {verdict: legal, cites: ["6.5.11"]}
- id: sc-production-factory-people-unknown
  title: A factory limit asks for the uncounted people
  move: {ruleset: sc, action: build, facts: {item: factory, technology_progress: owned, factories: 20, factories_per_million: 1, population: null}}
  expect: {verdict: needs-facts, cites: ["6.5.1"], asks: population}
- id: sc-income-besieged
  title: A siege leaves the output whole
  move: {ruleset: sc, action: income, facts: {population: 10, planet: terran, enemy_warships: 2, stated_output: 12}}
  expect: {verdict: legal, cites: ["4.3.3"]}
- id: sc-income-one-over
  title: One million over the capacity is pointed out
  move: {ruleset: sc, action: income, facts: {population: 19, planet: sub-terran, capacity: 19, stated_growth: 1}}
  expect: {verdict: legal, cites: ["6.2.4"], figures: {excess: 1}}
- id: sc-emigrate-over-capacity
  title: Emigration saves growth beyond the capacity
  move: {ruleset: sc, action: emigrate, facts: {population: 60, capacity: 60, planet: terran, emigrants: 12}}
  expect: {verdict: legal, cites: ["6.2.4"], figures: {excess: 0}}
- id: sc-emigrate-abandons
  title: A colony that everyone leaves is abandoned
  move: {ruleset: sc, action: emigrate, facts: {population: 10, planet: minimal-terran, factories: 2, emigrants: 10}}
  expect: {verdict: legal, cites: ["6.4.1", "4.4.8"], figures: {population: 0}}
- id: sc-build-fresh-conquest-output
  title: A fresh conquest has an output of 0 to build with
  move: {ruleset: sc, action: build, facts: {item: corvette, price: 8, ip: 20, status: conquered-since-last-production}}
  expect: {verdict: illegal, cites: ["4.4.2"], figures: {output: 0}}
# The key's model-labelled disputes, as moves.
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
# Model-written disputes, set down from the rulebook before they were ruled on.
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
- id: sc-r2-33
  title: A discount from another class does not open level 2
  move: {ruleset: sc, action: research, facts: {technology: unlimited-ship-range, level: 2, level_one_owned: 0, price: 60, lower_price: 40, prerequisite_owned: true, uses_lower_price: true, invested: 40, contributors: 2, stated_acquired: true}}
  expect: {verdict: illegal, cites: [6.6.2]}
- id: sc-r2-34
  title: A besieged and a conquered colony finish a technology
  move: {ruleset: sc, action: research, facts: {technology: advanced-missile-base, level: 2, level_one_owned: 1, price: 55, lower_price: 40, prerequisite_owned: true, invested_before: 12, invested: 28, stated_acquired: true, contributors: 2, enemy_warships: 1, status: conquered-before-last-production}}
  expect: {verdict: legal, cites: [6.6.3, 4.3.3, 4.4.4], figures: {price: 40}}
- id: sc-r2-37
  title: Output with the planet's type unknown
  move: {ruleset: sc, action: income, facts: {population: 25, factories: 8, capacity: 60, stated_output: 35}}
  expect: {verdict: needs-facts, cites: [6.2.1|6.2.2|6.2.3|6.3.1]}
- id: sc-r2-38
  title: Output with the date of conquest unknown
  move: {ruleset: sc, action: income, facts: {planet: sub-terran, population: 18, factories: 4, status: null, stated_output: 22}}
  expect: {verdict: needs-facts, cites: [4.4.2]}
- id: sc-r2-40
  title: More factories than people, with no chart at hand
  move: {ruleset: sc, action: build, facts: {item: factory, quantity: 5, price: 4, technology_progress: owned, ip: 20, population: 10, factories: 10}}
  expect: {verdict: undecidable, cites: [6.5.1|6.5.5]}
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
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-emigrate-without-counters
  title: Emigrants need transport counters
  move: {ruleset: sc, action: emigrate, facts: {population: 30, planet: terran, emigrants: 9, counters_in_stock: false}}
  expect: {verdict: illegal, cites: [3.8.5]}
- id: sc-forgo-bonus
  title: The population bonus may be let go
  move: {ruleset: sc, action: emigrate, facts: {population: 20, planet: terran, emigrants: 6, stated_bonus: 0, stated_transports: 6}}
  expect: {verdict: legal, cites: [6.4.6], figures: {transports: 6}}
- id: sc-build-besieged
  title: A besieged colony builds no corvette
  move: {ruleset: sc, action: build, facts: {item: corvette, besieged: true}}
  expect: {verdict: illegal, cites: ["4.3.2"]}
- id: sc-build-besieged-unknown
  title: Not knowing of a siege is asked about
  move: {ruleset: sc, action: build, facts: {item: corvette, besieged: null}}
  expect: {verdict: needs-facts, cites: ["4.3.2"], asks: besieged}
- id: sc-research-owning-nothing
  title: The list of technologies settles level 2
  move: {ruleset: sc, action: research, facts: {technologies: [], level: 2, invested: 20}}
  expect: {verdict: illegal, cites: ["6.6.2"]}
- id: sc-research-level-in-doubt
  title: Owning no level 1 technology raises the level
  move: {ruleset: sc, action: research, facts: {level_one_owned: 0, invested: 20}}
  expect: {verdict: needs-facts, cites: ["6.6.2"], asks: level}
- id: sc-build-listed-technology
  title: A listed technology is not asked for again
  move: {ruleset: sc, action: build, facts: {item: fighter, technologies: [fighter]}}
  expect: {verdict: legal, cites: ["6.5.1"]}
- id: sc-build-transport-price
  title: A transport's price is the book's
  move: {ruleset: sc, action: build, facts: {item: colony-transport, price: 2}}
  expect: {verdict: illegal, cites: ["6.4.2"]}
- id: sc-build-robotic-limit
  title: A chart's limit binds robotic factories too
  move: {ruleset: sc, action: build, facts: {item: robotic-factory, technology_progress: owned, population: 5, factories: 5, factories_per_million: 1}}
  expect: {verdict: illegal, cites: ["6.5.1"]}
- id: sc-build-limit-opens-check
  title: A factory limit asks for the population
  move: {ruleset: sc, action: build, facts: {item: factory, technology_progress: owned, factories: 5, factories_per_million: 1}}
  expect: {verdict: needs-facts, cites: ["6.5.1"], asks: population}
- id: sc-emigrate-pooled
  title: Transports are not paid for by other colonies
  move: {ruleset: sc, action: emigrate, facts: {population: 30, planet: terran, emigrants: 3, borrowed_ip: 2}}
  expect: {verdict: illegal, cites: ["6.5.3"]}
- id: sc-income-growth-miscounted
  title: An agreed growth is checked against its parts
  move: {ruleset: sc, action: income, facts: {population: 30, planet: terran, known_growth: 8}}
  expect: {verdict: illegal, cites: ["6.2"]}
- id: sc-income-grown-miscounted
  title: A grown population is checked against its parts
  move: {ruleset: sc, action: income, facts: {population: 30, planet: terran, grown_population: 40}}
  expect: {verdict: illegal, cites: ["6.2"]}
- id: sc-income-output-miscounted
  title: An agreed output is checked against its parts
  move: {ruleset: sc, action: income, facts: {population: 30, planet: terran, factories: 10, known_output: 60}}
  expect: {verdict: illegal, cites: ["6.3.1"]}
- id: sc-income-output-with-factories-unsaid
  title: An agreed output may include factories
  move: {ruleset: sc, action: income, facts: {population: 30, planet: terran, known_output: 46}}
  expect: {verdict: legal, cites: ["6.3.1"], unchecked: [factories]}
- id: sc-income-overfull
  title: People beyond the capacity are gone before growth
  move: {ruleset: sc, action: income, facts: {population: 50, planet: terran, capacity: 40}}
  expect: {verdict: illegal, cites: ["5.1.7"]}
- id: sc-income-new-with-factories
  title: A colony founded last turn has no factories
  move: {ruleset: sc, action: income, facts: {population: 30, planet: terran, status: founded-last-turn, factories: 4}}
  expect: {verdict: illegal, cites: ["6.3.1"]}
- id: sc-bonus-taken-in-part
  title: A smaller bonus is taken, and the headline says so
  move: {ruleset: sc, action: emigrate, facts: {population: 20, planet: terran, emigrants: 6, stated_bonus: 1}}
  expect: {verdict: legal, cites: ["6.4.6"], figures: {transports: 7}, says: "You may take 1"}
- id: sc-income-output-looks-doubled
  title: An agreed output of twice the sum raises the minerals
  move: {ruleset: sc, action: income, facts: {population: 30, planet: terran, factories: 10, known_output: 92}}
  expect: {verdict: needs-facts, cites: ["6.3.1"], asks: mineral_rich}
- id: sc-factories-without-people
  title: Factories with no people yield nothing
  move: {ruleset: sc, action: income, facts: {population: 0, planet: terran, factories: 5, stated_output: 5}}
  expect: {verdict: illegal, cites: ["4.4.8"]}
- id: sc-build-without-people
  title: An emptied colony builds nothing
  move: {ruleset: sc, action: build, facts: {item: scout, population: 0}}
  expect: {verdict: illegal, cites: ["4.4.8"]}
- id: sc-conquest-said-to-have-grown
  title: A conquest has not grown, whatever its planet
  move: {ruleset: sc, action: income, facts: {grown_population: 20, population: 15, status: conquered-before-last-production}}
  expect: {verdict: illegal, cites: ["6.2"]}
- id: sc-growth-of-no-planet
  title: No planet gives 20 million a growth of 9
  move: {ruleset: sc, action: income, facts: {population: 20, known_growth: 9}}
  expect: {verdict: illegal, cites: ["6.2"]}
- id: sc-growth-of-some-planet
  title: A sub-Terran planet gives 20 million a growth of 2
  move: {ruleset: sc, action: income, facts: {population: 20, known_growth: 2}}
  expect: {verdict: legal, cites: ["6.3.1"]}
- id: sc-odd-mineral-output
  title: A doubled output is even
  move: {ruleset: sc, action: income, facts: {known_output: 15, mineral_rich: true}}
  expect: {verdict: illegal, cites: ["6.3.2"]}
- id: sc-ships-more-than-claimed
  title: The bonus shipped is no more than the bonus claimed
  move: {ruleset: sc, action: emigrate, facts: {population: 20, planet: terran, emigrants: 6, stated_bonus: 1, bonus_shipped: 2}}
  expect: {verdict: illegal, cites: ["6.4.5"]}
- id: sc-pays-more-than-it-has
  title: No price lets 5 i.p. pay 10
  move: {ruleset: sc, action: build, facts: {item: corvette, paid: 10, ip: 5}}
  expect: {verdict: illegal, cites: ["6.5.1"]}
- id: sc-full-price-despite-discount
  title: The full price is enough, whatever the lower one is
  move: {ruleset: sc, action: research, facts: {invested: 40, price: 40, prerequisite_owned: true, stated_acquired: true}}
  expect: {verdict: legal, cites: ["6.5.6"]}
