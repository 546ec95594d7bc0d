# Model-written from the rulebook.
- id: sc-order-dice
  title: Dice may set the order
  move: {ruleset: sc, action: choose-turn-order, facts: {method: dice, players: 4}}
  expect: {verdict: legal, cites: ["2.6.3"]}
- id: sc-order-imposed
  title: Nobody imposes an order
  move: {ruleset: sc, action: choose-turn-order, facts: {method: one-player-decides}}
  expect: {verdict: illegal, cites: ["2.6.3"]}
- id: sc-order-corner
  title: The first player enters at hex 1
  move: {ruleset: sc, action: choose-turn-order, facts: {first_entry_hex: 2}}
  expect: {verdict: illegal, cites: ["2.6.3"]}
- id: sc-order-five
  title: There is no fifth set
  move: {ruleset: sc, action: choose-turn-order, facts: {players: 5}}
  expect: {verdict: illegal, cites: ["2.3"]}
- id: sc-set-up-fleet
  title: The starting fleet
  move: {ruleset: sc, action: set-up, facts: {scouts: 4, corvettes: 4, transports: 35}}
  expect: {verdict: legal, cites: ["2.7.1"]}
- id: sc-set-up-extra
  title: A fifth corvette is not free
  move: {ruleset: sc, action: set-up, facts: {corvettes: 5}}
  expect: {verdict: illegal, cites: ["2.7.1"]}
- id: sc-set-up-fighter
  title: No fighter starts in the fleet
  move: {ruleset: sc, action: set-up, facts: {other_ships: 1}}
  expect: {verdict: illegal, cites: ["2.7.1"]}
- id: sc-set-up-cards
  title: The star cards are shuffled
  move: {ruleset: sc, action: set-up, facts: {cards_shuffled: false}}
  expect: {verdict: illegal, cites: ["2.6.2"]}
- id: sc-bonus-split
  title: The bonus may be divided
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: corvette, price: 8}], research: [{invested: 17, level: 1}], paid: 25}}
  expect: {verdict: legal, cites: ["2.7.2"], figures: {cost: 25, unspent: 0, starting_bonus: 25}, says: "Bonus points spent: 25, as stated"}
- id: sc-bonus-rest
  title: Not all need be spent
  move: {ruleset: sc, action: spend-bonus, facts: {spent: 20}}
  expect: {verdict: legal, cites: ["2.7.2"], figures: {unspent: 5}}
- id: sc-bonus-over
  title: 26 points are one too many
  move: {ruleset: sc, action: spend-bonus, facts: {spent: 26}}
  expect: {verdict: illegal, cites: ["2.7.2"]}
- id: sc-bonus-transports
  title: The bonus buys no transports
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [colony-transport]}}
  expect: {verdict: illegal, cites: ["2.7.2"]}
- id: sc-bonus-level-two
  title: The bonus buys no level 2 research
  move: {ruleset: sc, action: spend-bonus, facts: {research: [{level: 2}]}}
  expect: {verdict: illegal, cites: ["2.7.2"]}
- id: sc-bonus-price-unconfirmed
  title: An unconfirmed price settles nothing
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: corvette, quantity: 3}]}}
  expect: {verdict: undecidable, cites: ["6.5.1"], asks: purchases.0.price}
- id: sc-bonus-level-unconfirmed
  title: An unconfirmed level settles nothing
  move: {ruleset: sc, action: spend-bonus, facts: {research: [{technology: death-star, invested: 25}]}}
  expect: {verdict: undecidable, cites: ["6.6.2"], asks: research.0.level}
- id: sc-bonus-kept
  title: Keeping the bonus is left open
  move: {ruleset: sc, action: spend-bonus, facts: {spent: 20, keeps_rest: true}}
  expect: {verdict: undecidable, cites: ["2.7.2"]}
- id: sc-setting-up-total-too-low
  title: A low total does not hide what is bought
  move: {ruleset: sc, action: spend-bonus, facts: {spent: 20, purchases: [{item: corvette, quantity: 2, price: 8}], research: [{invested: 10}]}}
  expect: {verdict: illegal, cites: ["2.7.2"], figures: {cost: 26}}
# The key's model-labelled disputes, as moves.
- id: sc-057
  title: The bonus is split three ways
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: corvette, price: 8}], research: [{technology: speed-3, level: 1, price: 15, invested: 15}, {technology: industrial-technology, level: 1, price: 25, invested: 2}]}}
  expect: {verdict: legal, cites: ["2.7.2"]}
# Model-written disputes, set down from the rulebook before they were ruled on.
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
- id: sc-r2-03
  title: The bonus split three ways
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: corvette, quantity: 1, price: 8}], research: [{technology: speed-3, level: 1, price: 15, invested: 15}, {technology: missile-base, level: 1, price: 25, invested: 2}]}}
  expect: {verdict: legal, cites: [2.7.2], figures: {cost: 25}}
- id: sc-r2-04
  title: A level 1 bought with the bonus does not open level 2 to it
  move: {ruleset: sc, action: spend-bonus, facts: {purchases: [{item: scout, quantity: 1, price: 3}], research: [{technology: speed-3, level: 1, price: 15, invested: 15}, {technology: speed-5, level: 2, level_one_owned: 1, invested: 7}]}}
  expect: {verdict: illegal, cites: [2.7.2]}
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
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-bonus-with-earlier-research
  title: No research comes before the starting bonus
  move: {ruleset: sc, action: spend-bonus, facts: {research: [{technology: fighter, invested: 25, invested_before: 10, price: 35, stated_acquired: true}]}}
  expect: {verdict: illegal, cites: [2.7.2]}
- id: sc-bonus-discount-no-prerequisite
  title: Nobody starts with a prerequisite
  move: {ruleset: sc, action: spend-bonus, facts: {research: [{level: 1, invested: 25, price: 40, lower_price: 25, uses_lower_price: true, prerequisite_owned: true, stated_acquired: true}]}}
  expect: {verdict: illegal, cites: [6.6.3, 2.7.2]}
- id: sc-bonus-total-too-low
  title: A total cannot undercut what is listed
  move: {ruleset: sc, action: spend-bonus, facts: {spent: 10, purchases: [{item: corvette, quantity: 2, price: 8}]}}
  expect: {verdict: illegal, cites: ["2.7.2"]}
- id: sc-bonus-total-hides-prices
  title: A total does not vouch for unpriced ships
  move: {ruleset: sc, action: spend-bonus, facts: {spent: 25, purchases: [{item: corvette, quantity: 4}]}}
  expect: {verdict: undecidable, cites: ["6.5.1"]}
- id: sc-bonus-nothing-to-keep
  title: A bonus that is all spent leaves nothing to keep
  move: {ruleset: sc, action: spend-bonus, facts: {spent: 25, keeps_rest: true}}
  expect: {verdict: legal, cites: ["2.7.2"]}
- id: sc-pays-more-than-the-bonus
  title: Thirty cannot be paid from the bonus
  move: {ruleset: sc, action: spend-bonus, facts: {paid: 30}}
  expect: {verdict: illegal, cites: ["2.7.2"]}
