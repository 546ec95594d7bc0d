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
