# Model-written cases.
- id: hf4-income-one-aqua
  title: One Aqua
  move: {ruleset: hf4, action: income, without: [module-1, module-2, module-3, futures],
    facts: {stated_income: 1}}
  expect: {verdict: legal, cites: [I1]}
- id: hf4-income-not-two
  title: Not two
  move: {ruleset: hf4, action: income, without: [module-1, module-2, module-3, futures],
    facts: {stated_income: 2}}
  expect: {verdict: illegal, cites: [I1]}
- id: hf4-income-not-as-a-second-operation
  title: Not as a second Operation
  move: {ruleset: hf4, action: income, without: [module-1, module-2, module-3, futures],
    facts: {already_operated: true}}
  expect: {verdict: illegal, cites: [D1b]}
- id: hf4-income-fundraise-replaces-it
  title: Fundraise replaces it
  move: {ruleset: hf4, action: income, without: [module-1, module-2, module-3, futures],
    facts: {module_0: true}}
  expect: {verdict: illegal, cites: [O2b]}
- id: hf4-income-not-in-a-war-of-independence
  title: Not in a War of Independence
  move: {ruleset: hf4, action: income, without: [module-3],
    facts: {politics: war}}
  expect: {verdict: illegal, cites: [1D2c]}
- id: hf4-research-three-cards-in-hand
  title: Three cards in Hand
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {hand_size: 3, bid: 0}}
  expect: {verdict: legal, cites: [I2a, I2b]}
- id: hf4-research-four-cards-bar-a-bid
  title: Four cards bar a bid
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {hand_size: 4, initiates: false}}
  expect: {verdict: illegal, cites: [I2a]}
- id: hf4-research-the-hand-is-asked-for
  title: The Hand is asked for
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {}}
  expect: {verdict: needs-facts, cites: [I2a], asks: hand_size}
- id: hf4-research-skunkworks-ignores-the-limit
  title: Skunkworks ignores the limit
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {hand_size: 6, privilege: skunkworks}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-research-but-not-in-anarchy
  title: But not in Anarchy
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {hand_size: 6, privilege: skunkworks, politics: anarchy}}
  expect: {verdict: illegal, cites: [I2a], remedy: {hand_size: 3}}
- id: hf4-research-only-the-top-card
  title: Only the top card
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {from_top: false}}
  expect: {verdict: illegal, cites: [I2]}
- id: hf4-research-the-initiator-opens
  title: The initiator opens
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {opens_bidding: false}}
  expect: {verdict: illegal, cites: [I2b]}
- id: hf4-research-fts-are-no-money
  title: FTs are no money
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {bids_fts: true}}
  expect: {verdict: illegal, cites: [I2c]}
- id: hf4-research-no-bid-beyond-your-aqua
  title: No bid beyond your Aqua
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {bid: 4, aqua: 3}}
  expect: {verdict: illegal, cites: [I2c]}
- id: hf4-research-a-grant-costs-one-aqua
  title: A grant costs one Aqua
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {active_law: equality, hand_size: 5, paid: 1}}
  expect: {verdict: legal, cites: [O5e], figures: {cost: 1}}
- id: hf4-research-a-grant-is-no-auction
  title: A grant is no auction
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {active_law: equality, stated_auction: true}}
  expect: {verdict: illegal, cites: [O5e]}
- id: hf4-research-a-grant-has-no-supports
  title: A grant has no supports
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {active_law: equality, takes_supports: true}}
  expect: {verdict: illegal, cites: [O5e]}
- id: hf4-research-a-grant-must-be-paid
  title: A grant must be paid
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {active_law: equality, aqua: 0}}
  expect: {verdict: illegal, cites: [O5e]}
- id: hf4-research-a-war-grant-is-free
  title: A war grant is free
  move: {ruleset: hf4, action: research, without: [module-3],
    facts: {politics: war, hand_size: 5, paid: 0}}
  expect: {verdict: legal, cites: [1D2c]}
- id: hf4-win-auction-the-initiator-wins-a-tie
  title: The initiator wins a tie
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {initiator: you, bid: 2, rival_bid: 2, stated_winner: you, stated_payee: pool}}
  expect: {verdict: legal, cites: [I2e, I2d]}
- id: hf4-win-auction-the-example-of-the-tied-bidders
  title: The example of the tied bidders
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {initiator: third-player, bid: 2, rival_bid: 2, chosen: rival, paid: 2, stated_payee: initiator}}
  expect: {verdict: legal, cites: [I2d], figures: {winner: rival}}
- id: hf4-win-auction-the-initiator-cannot-pick-themselves
  title: The initiator cannot pick themselves
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {initiator: third-player, bid: 2, rival_bid: 2, chosen: third-player}}
  expect: {verdict: illegal, cites: [I2e]}
- id: hf4-win-auction-a-higher-bid-pays-the-initiator
  title: A higher bid pays the initiator
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {initiator: rival, bid: 3, rival_bid: 2, stated_payee: pool}}
  expect: {verdict: illegal, cites: [I2d]}
- id: hf4-win-auction-the-marketeer-beats-the-initiator
  title: The Marketeer beats the initiator
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {initiator: rival, bid: 2, rival_bid: 2, privilege: marketeer, stated_winner: you}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-win-auction-no-supports-for-supports
  title: No supports for supports
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {supports_required: 1, stated_bonus_cards: 2}}
  expect: {verdict: illegal, cites: [I2g]}
- id: hf4-win-auction-no-searching-for-a-subtype
  title: No searching for a subtype
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {supports_from_top: false}}
  expect: {verdict: illegal, cites: [I2g]}
- id: hf4-look-at-card-the-back-once-announced
  title: The back once announced
  move: {ruleset: hf4, action: look-at-card, without: [module-1, module-2, module-3, futures],
    facts: {face: back-of-top-card, announced: true}}
  expect: {verdict: legal, cites: [I2f]}
- id: hf4-look-at-card-not-before
  title: Not before
  move: {ruleset: hf4, action: look-at-card, without: [module-1, module-2, module-3, futures],
    facts: {face: back-of-top-card, announced: false}}
  expect: {verdict: illegal, cites: [I2f]}
- id: hf4-free-market-a-hand-card-fetches-three
  title: A Hand card fetches three
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {sold_from: hand, stated_price: 3, stated_destination: bottom-of-deck}}
  expect: {verdict: legal, cites: [I3a]}
- id: hf4-free-market-the-example-of-the-white-cards
  title: The example of the white cards
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {sold_from: leo, side: white}}
  expect: {verdict: illegal, cites: [I3b], remedy: {sold_from: hand}}
- id: hf4-free-market-the-example-of-the-c-card
  title: The example of the C card
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black, stock_price: 8, stated_price: 8, stated_destination: hand}}
  expect: {verdict: legal, cites: [I3b]}
- id: hf4-free-market-two-factories-make-five
  title: Two Factories make five
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black, same_letter: 2, stated_price: 8}}
  expect: {verdict: illegal, cites: [I3b], figures: {price: 5}}
- id: hf4-free-market-four-factories-make-four
  title: Four Factories make four
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black, same_letter: 4}}
  expect: {verdict: legal, cites: [I3b], figures: {price: 4}}
- id: hf4-free-market-no-factory-makes-ten
  title: No Factory makes ten
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black, same_letter: 0}}
  expect: {verdict: legal, cites: [I3b], figures: {price: 10}}
- id: hf4-free-market-the-track-is-asked-for
  title: The track is asked for
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black}}
  expect: {verdict: needs-facts, cites: [I3b], asks: stock_price}
- id: hf4-free-market-not-at-the-factory
  title: Not at the Factory
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black, sold_from: elsewhere}}
  expect: {verdict: illegal, cites: [I3]}
- id: hf4-free-market-not-an-any-card
  title: Not an ANY card
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black, any_type: true}}
  expect: {verdict: illegal, cites: [I3b]}
- id: hf4-free-market-never-the-crew
  title: Never the Crew
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {card: crew}}
  expect: {verdict: illegal, cites: [B6]}
- id: hf4-free-market-one-card-only
  title: One card only
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {sold_from: hand, cards_sold: 2}}
  expect: {verdict: illegal, cites: [I3]}
- id: hf4-free-market-two-under-free-trade
  title: Two under Free Trade
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {sold_from: hand, cards_sold: 2, active_law: freedom, stated_price: 5}}
  expect: {verdict: legal, cites: [O5a]}
- id: hf4-free-market-not-three
  title: Not three
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {sold_from: hand, cards_sold: 3, active_law: freedom}}
  expect: {verdict: illegal, cites: [I3]}
- id: hf4-free-market-two-products-under-free-trade
  title: Two products under Free Trade
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {side: black, cards_sold: 2, active_law: freedom, stated_price: 5}}
  expect: {verdict: legal, cites: [O5a]}
- id: hf4-free-market-no-free-trade-in-war
  title: No Free Trade in War
  move: {ruleset: hf4, action: free-market,
    facts: {politics: war, side: white, cards_sold: 2, active_law: freedom, delegates: []}}
  expect: {verdict: illegal, cites: [I3]}
- id: hf4-boost-the-mass-is-the-price
  title: The Mass is the price
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {mass: 5, paid: 5}}
  expect: {verdict: legal, cites: [I4], figures: {cost: 5}}
- id: hf4-boost-too-little-aqua
  title: Too little Aqua
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {mass: 5, aqua: 4}}
  expect: {verdict: illegal, cites: [I4]}
- id: hf4-boost-the-mass-is-asked-for
  title: The Mass is asked for
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {}}
  expect: {verdict: needs-facts, cites: [I4], asks: mass}
- id: hf4-boost-never-a-black-side
  title: Never a Black-Side
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {side: black}}
  expect: {verdict: illegal, cites: [I4a, B2a]}
- id: hf4-boost-only-from-the-hand
  title: Only from the Hand
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {from_hand: false}}
  expect: {verdict: illegal, cites: [I4]}
- id: hf4-boost-it-may-then-move
  title: It may then move
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {mass: 2, moves_this_turn: true}}
  expect: {verdict: legal, cites: [I4b]}
- id: hf4-boost-a-radiator-is-paid-as-it-is-turned
  title: A radiator is paid as it is turned
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {reorients_later: true}}
  expect: {verdict: illegal, cites: [I4c]}
- id: hf4-boost-in-war-both-the-petition-and-the-price
  title: In War, both the petition and the price
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, player: red, delegates: [], mass: 5, paid: 4}}
  expect: {verdict: illegal, cites: [I4, 3D4b]}
- id: hf4-boost-in-war-petitioned-and-paid
  title: In War, petitioned and paid
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, player: yellow, mass: 5, paid: 5}}
  expect: {verdict: legal, cites: [I4, 3D3]}
- id: hf4-refuel-by-isru
  title: By ISRU
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, isru: 2, site: {hydration: 4}, stated_fuel: 3}}
  expect: {verdict: legal, cites: [I5a, I5], figures: {fuel: 3}}
- id: hf4-refuel-isru-equal-to-the-hydration
  title: ISRU equal to the Hydration
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, isru: 2, site: {hydration: 2}}}
  expect: {verdict: legal, cites: [I5a|I5], figures: {fuel: 1}}
- id: hf4-refuel-isru-above-the-hydration
  title: ISRU above the Hydration
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, isru: 3, site: {hydration: 2}}}
  expect: {verdict: illegal, cites: [I5a]}
- id: hf4-refuel-on-a-busted-site
  title: On a Busted Site
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, isru: 0, site: {hydration: 0, busted: true}}}
  expect: {verdict: legal, cites: [I5a]}
- id: hf4-refuel-at-an-opponents-factory-by-isru
  title: At an opponent's Factory by ISRU
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, isru: 0, site: {hydration: 1, factory: opponent}, permission: false}}
  expect: {verdict: legal, cites: [I5a]}
- id: hf4-refuel-an-idle-card-digs-nothing
  title: An idle card digs nothing
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, operational: false}}
  expect: {verdict: illegal, cites: [I5a]}
- id: hf4-refuel-no-isotope-by-isru
  title: No isotope by ISRU
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, fuel_made: isotope}}
  expect: {verdict: illegal, cites: [I5a]}
- id: hf4-refuel-not-as-a-free-action
  title: Not as a free action
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, operation: false}}
  expect: {verdict: illegal, cites: [I5]}
- id: hf4-refuel-not-from-orbit
  title: Not from orbit
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, on_site: false}}
  expect: {verdict: illegal, cites: [I5]}
- id: hf4-refuel-one-isotope-ft
  title: One isotope FT
  move: {ruleset: hf4, action: refuel, without: [module-2, module-3, futures],
    facts: {method: factory, fuel_made: isotope, stated_fuel: 7}}
  expect: {verdict: illegal, cites: [I5b], figures: {fuel: 1}}
- id: hf4-refuel-no-factory
  title: No Factory
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, site: {factory: nobody}}}
  expect: {verdict: illegal, cites: [I5b]}
- id: hf4-refuel-a-lent-factory
  title: A lent Factory
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, site: {factory: opponent}, permission: true}}
  expect: {verdict: legal, cites: [N6]}
- id: hf4-refuel-a-refused-factory
  title: A refused Factory
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, site: {factory: opponent}, permission: false}}
  expect: {verdict: illegal, cites: [I5b, N6]}
- id: hf4-refuel-a-hijacked-factory
  title: A hijacked Factory
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, site: {factory: opponent}, permission: false, politics: anarchy, human_present: true}}
  expect: {verdict: legal, cites: [N6a]}
- id: hf4-refuel-a-colony-guards-it
  title: A Colony guards it
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, site: {factory: opponent, colony: true}, permission: false, politics: anarchy}}
  expect: {verdict: illegal, cites: [N6a]}
- id: hf4-refuel-scooping-drops-the-fraction
  title: Scooping drops the fraction
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: scoop, fuel_consumption: 3/2, stated_fuel: 4}}
  expect: {verdict: legal, cites: [I5c]}
- id: hf4-refuel-no-scoop-without-the-card
  title: No scoop without the card
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: scoop, scoop_card: false}}
  expect: {verdict: illegal, cites: [I5c]}
- id: hf4-refuel-a-diver-rolls-each-turn
  title: A diver rolls each Turn
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: scoop, skips_hazard_roll: true}}
  expect: {verdict: illegal, cites: [I5c]}
- id: hf4-refuel-dharma-doubles-it
  title: Dharma doubles it
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, isru: 4, site: {hydration: 4}, privilege: dharma-refuel, crew_with_glory: true, stated_fuel: 2}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-prospect-the-example-at-ceres
  title: The example at Ceres
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 2, site: {hydration: 4, size: 6, stated_success: true}}}
  expect: {verdict: legal, cites: [I6], figures: {success: true}}
- id: hf4-prospect-a-roll-equal-to-the-size
  title: A roll equal to the Size
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 2, site: {hydration: 2, size: 3, roll: 3}}}
  expect: {verdict: legal, cites: [I6], figures: {success: true}}
- id: hf4-prospect-a-roll-above-it
  title: A roll above it
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 2, site: {hydration: 2, size: 3, roll: 4, stated_success: true}}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf4-prospect-too-dry
  title: Too dry
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 3, site: {hydration: 2}}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf4-prospect-a-smelter-helps
  title: A smelter helps
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 3, isru_reduction: 1, site: {hydration: 2}}}
  expect: {verdict: legal, cites: [I6], figures: {isru: 2}}
- id: hf4-prospect-the-hydration-is-asked-for
  title: The Hydration is asked for
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 3, site: {size: 2}}}
  expect: {verdict: needs-facts, cites: [I6], asks: site.hydration}
- id: hf4-prospect-not-a-busted-site
  title: Not a Busted Site
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {site: {busted: true}}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf4-prospect-an-idle-card
  title: An idle card
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {operational: false}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf4-prospect-the-sungrazer-never-fails
  title: The sungrazer never fails
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, site: {kreutz: true, size: 1, roll: 6, stated_success: true}}}
  expect: {verdict: legal, cites: [I6]}
- id: hf4-prospect-the-example-at-dresda
  title: The example at Dresda
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: buggy, site: {size: 2, roll: 3, rerolls: [2], stated_success: true}}}
  expect: {verdict: legal, cites: [I6b]}
- id: hf4-prospect-a-buggy-has-one-re-roll
  title: A buggy has one re-roll
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: buggy, site: {rerolls: [5, 2]}}}
  expect: {verdict: illegal, cites: [I6b]}
- id: hf4-prospect-along-a-buggy-road
  title: Along a buggy road
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 1, platform: buggy, site: {hydration: 3}, more_sites: [{between: buggy-road, hydration: 4}]}}
  expect: {verdict: legal, cites: [I6b]}
- id: hf4-prospect-a-missile-has-none
  title: A missile has none
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: missile, site: {rerolls: [2]}}}
  expect: {verdict: illegal, cites: [I6c]}
- id: hf4-prospect-a-raygun-from-orbit
  title: A raygun from orbit
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: raygun, site: {between: lander-burn}}}
  expect: {verdict: legal, cites: [I6a]}
- id: hf4-prospect-a-buggy-not-from-orbit
  title: A buggy not from orbit
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: buggy, site: {between: nothing}}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf4-prospect-not-through-an-atmosphere
  title: Not through an atmosphere
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: raygun, site: {between: nothing, atmospheric: true}}}
  expect: {verdict: illegal, cites: [I6a]}
- id: hf4-prospect-not-across-another-space
  title: Not across another Space
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: raygun, site: {between: other-space}}}
  expect: {verdict: illegal, cites: [I6a]}
- id: hf4-prospect-sites-are-named-first
  title: Sites are named first
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {platform: raygun, chosen_before_rolling: false}}
  expect: {verdict: illegal, cites: [I6a]}
- id: hf4-prospect-blink-telescope-on-the-first-site
  title: Blink Telescope on the first Site
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: raygun, privilege: blink-telescope, site: {rerolls: [1]}}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-prospect-not-on-the-second
  title: Not on the second
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: raygun, privilege: blink-telescope, more_sites: [{between: nothing, rerolls: [1]}]}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf4-prospect-the-microprobe-re-rolls-once
  title: The microprobe re-rolls once
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: raygun, microprobe: true, more_sites: [{between: nothing, rerolls: [1]}]}}
  expect: {verdict: legal, cites: [I6a]}
- id: hf4-prospect-and-not-twice
  title: And not twice
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, platform: raygun, microprobe: true, site: {rerolls: [4]}, more_sites: [{between: nothing, rerolls: [1]}]}}
  expect: {verdict: illegal, cites: [I6a]}
- id: hf4-prospect-luna-needs-leave
  title: Luna needs leave
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, site: {luna: true}, permission: false}}
  expect: {verdict: illegal, cites: [I6, N4e]}
- id: hf4-prospect-luna-by-a-felony
  title: Luna by a Felony
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, site: {luna: true}, permission: false, privilege: felonious, human_present: true}}
  expect: {verdict: legal, cites: [G4b]}
- id: hf4-prospect-not-by-a-robonauts-felony
  title: Not by a robonaut's Felony
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 0, site: {luna: true}, permission: false, privilege: felonious, human_present: false}}
  expect: {verdict: illegal, cites: [G4b]}
- id: hf4-prospect-a-described-site-is-not-luna
  title: A described Site is not Luna
  move: {ruleset: hf4, action: prospect,
    facts: {isru: 1, site: {hydration: 2, size: 3}}}
  expect: {verdict: legal, cites: [I6]}
- id: hf4-industrialize-a-robonaut-and-a-refinery
  title: A robonaut and a refinery
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {robonaut: true, refinery: true, site: {claim: you}, shared_support: true}}
  expect: {verdict: legal, cites: [I7, I7a]}
- id: hf4-industrialize-no-claim
  title: No Claim
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {site: {claim: nobody}}}
  expect: {verdict: illegal, cites: [I7]}
- id: hf4-industrialize-no-stand-in-for-the-robonaut
  title: No stand-in for the robonaut
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {robonaut: false}}
  expect: {verdict: illegal, cites: [I7e]}
- id: hf4-industrialize-supports-go-too
  title: Supports go too
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {keeps_supports: true}}
  expect: {verdict: illegal, cites: [I7]}
- id: hf4-industrialize-supports-are-needed
  title: Supports are needed
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {operational: false}}
  expect: {verdict: illegal, cites: [J2d]}
- id: hf4-industrialize-not-for-free
  title: Not for free
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {operation: false}}
  expect: {verdict: illegal, cites: [D1b]}
- id: hf4-industrialize-radiators-are-not
  title: Radiators are not
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {robonaut: true, refinery: true, site: {claim: you}, therms_needed: 2, therms: 0}}
  expect: {verdict: legal, cites: [I7g]}
- id: hf4-industrialize-one-factory-on-a-site
  title: One Factory on a Site
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {site: {factory: you}}}
  expect: {verdict: illegal, cites: [I7b]}
- id: hf4-industrialize-the-site-gives-the-letter
  title: The Site gives the letter
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {site: {spectral_type: M}, spectral_type: C, stated_factory_type: C}}
  expect: {verdict: illegal, cites: [I7c]}
- id: hf4-industrialize-a-third-factory-makes-four
  title: A third Factory makes four
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {robonaut: true, refinery: true, site: {claim: you}, same_letter: 3, stated_track: 4}}
  expect: {verdict: legal, cites: [I7d]}
- id: hf4-industrialize-on-a-lent-claim
  title: On a lent Claim
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {robonaut: true, refinery: true, site: {claim: opponent}, permission: true}}
  expect: {verdict: legal, cites: [N6]}
- id: hf4-industrialize-roaming-covers-no-claim
  title: Roaming covers no Claim
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {site: {claim: opponent}, permission: false, active_law: individuality}}
  expect: {verdict: illegal, cites: [I7, N6]}
- id: hf4-industrialize-a-delegates-cube
  title: A delegate's cube
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {robonaut: true, refinery: true, site: {claim: you}, cube: delegate}}
  expect: {verdict: legal, cites: [I7f, Oc]}
- id: hf4-industrialize-not-a-colonys-cube
  title: Not a Colony's cube
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {cube: from-under-a-colony}}
  expect: {verdict: illegal, cites: [I7f]}
- id: hf4-industrialize-no-eighth-cube
  title: No eighth cube
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {cube: none-left}}
  expect: {verdict: illegal, cites: [I7f, B8]}
- id: hf4-industrialize-not-the-big-cube
  title: Not the big cube
  move: {ruleset: hf4, action: industrialize, without: [module-2, module-3, futures],
    facts: {cube: big-cube}}
  expect: {verdict: illegal, cites: [O2a]}
- id: hf4-et-produce-matching-letters
  title: Matching letters
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {spectral_type: M, site: {spectral_type: M}, moves_this_turn: true, card: radiator}}
  expect: {verdict: legal, cites: [I8a, I8c, I8e]}
- id: hf4-et-produce-other-letters
  title: Other letters
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {spectral_type: M, site: {spectral_type: C}}}
  expect: {verdict: illegal, cites: [I8a, B2f]}
- id: hf4-et-produce-the-sites-letter-is-asked-for
  title: The Site's letter is asked for
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {spectral_type: M}}
  expect: {verdict: needs-facts, cites: [I8a], asks: site.spectral_type}
- id: hf4-et-produce-an-any-card
  title: An ANY card
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {any_type: true}}
  expect: {verdict: legal, cites: [I3b]}
- id: hf4-et-produce-one-card
  title: One card
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {cards_made: 2}}
  expect: {verdict: illegal, cites: [I8]}
- id: hf4-et-produce-only-from-the-hand
  title: Only from the Hand
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {from_hand: false}}
  expect: {verdict: illegal, cites: [I8]}
- id: hf4-et-produce-no-white-side
  title: No White-Side
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {side: white}}
  expect: {verdict: illegal, cites: [I8b]}
- id: hf4-et-produce-no-crew
  title: No Crew
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {card: crew}}
  expect: {verdict: illegal, cites: [I8b]}
- id: hf4-et-produce-not-at-a-refused-factory
  title: Not at a refused Factory
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {site: {factory: opponent}}}
  expect: {verdict: illegal, cites: [I8d]}
- id: hf4-et-produce-the-example-of-roaming
  title: The example of roaming
  move: {ruleset: hf4, action: et-produce, without: [module-1, module-2, module-3, futures],
    facts: {spectral_type: M, site: {spectral_type: M, factory: opponent}, active_law: individuality}}
  expect: {verdict: legal, cites: [O5f]}
- id: hf4-deliver-two-zones-out
  title: Two Zones out
  move: {ruleset: hf4, action: deliver, without: [module-1, module-2, module-3, futures],
    facts: {zone: ceres, site: {size: 6}, paid: 4}}
  expect: {verdict: legal, cites: [I9]}
- id: hf4-deliver-luna-costs-one
  title: Luna costs one
  move: {ruleset: hf4, action: deliver, without: [module-1, module-2, module-3, futures],
    facts: {zone: earth, site: {size: 9}, paid: 0}}
  expect: {verdict: illegal, cites: [I9], figures: {cost: 1}}
- id: hf4-deliver-size-seven-adds-one
  title: Size seven adds one
  move: {ruleset: hf4, action: deliver, without: [module-1, module-2, module-3, futures],
    facts: {zone: mercury, site: {size: 7}, fts: 4}}
  expect: {verdict: illegal, cites: [I9], figures: {cost: 5}}
- id: hf4-deliver-no-white-side
  title: No White-Side
  move: {ruleset: hf4, action: deliver, without: [module-1, module-2, module-3, futures],
    facts: {side: white}}
  expect: {verdict: illegal, cites: [I9]}
- id: hf4-deliver-not-with-module-1
  title: Not with Module 1
  move: {ruleset: hf4, action: deliver, without: [module-2, module-3, futures],
    facts: {zone: earth}}
  expect: {verdict: illegal, cites: [I9a]}
- id: hf4-core-039
  title: The initiator matches, and pays the Pool
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {initiator: you, bid: 3, rival_bid: 3, stated_winner: you, paid: 3, stated_payee: pool, rival_marketeer: false}}
  expect: {verdict: legal, cites: ["I2e", "I2d"], figures: {cost: 3}}
- id: hf4-core-041
  title: Two supports, suitable or not
  move: {ruleset: hf4, action: win-auction, without: [module-1, module-2, module-3, futures],
    facts: {supports_required: 2, stated_bonus_cards: 2}}
  expect: {verdict: legal, cites: ["I2g"], figures: {bonus_cards: 2}}
- id: hf4-core-042
  title: Three cards with a light radiator
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {aqua: 6, mass: 6, paid: 6, side: white, card: radiator}}
  expect: {verdict: legal, cites: ["I4", "I4c"], figures: {cost: 6}}
- id: hf4-core-043
  title: A Factory allows no Black-Side boost
  move: {ruleset: hf4, action: boost, without: [module-1, module-2, module-3, futures],
    facts: {aqua: 10, mass: 2, paid: 2, side: black}}
  expect: {verdict: illegal, cites: ["I4a"]}
- id: hf4-core-044
  title: Two FTs from a Busted Site
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: isru, isru: 2, site: {hydration: 3, busted: true}, stated_fuel: 2}}
  expect: {verdict: legal, cites: ["I5a"], figures: {fuel: 2}}
- id: hf4-core-045
  title: A wet Site gives no eighth FT
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, site: {hydration: 4, factory: you}, stated_fuel: 8}}
  expect: {verdict: illegal, cites: ["I5b"], figures: {fuel: 7}}
- id: hf4-core-046
  title: A lent Factory on a dry Site
  move: {ruleset: hf4, action: refuel, without: [module-1, module-2, module-3, futures],
    facts: {method: factory, site: {hydration: 0, factory: opponent}, permission: true, stated_fuel: 7}}
  expect: {verdict: legal, cites: ["I5b|N6"], figures: {fuel: 7}}
- id: hf4-core-049
  title: A buggy's second roll equals the Size
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 2, platform: buggy, site: {size: 3, hydration: 2, roll: 5, rerolls: [3], stated_success: true}}}
  expect: {verdict: legal, cites: ["I6b"]}
- id: hf4-core-050
  title: A raygun beside an atmosphere
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 1, platform: raygun, site: {hydration: 4, atmospheric: true, between: nothing}}}
  expect: {verdict: illegal, cites: ["I6a"]}
- id: hf4-core-051
  title: Luna is refused
  move: {ruleset: hf4, action: prospect, without: [module-1, module-2, module-3, futures],
    facts: {isru: 1, site: {hydration: 2, luna: true}, permission: false, human_present: false, politics: peace, felony_privilege: false}}
  expect: {verdict: illegal, cites: ["I6|N6b|N4e"]}
- id: hf4-core-052
  title: One uncooled generator for both cards
  move: {ruleset: hf4, action: industrialize, without: [module-1, module-2, module-3, futures],
    facts: {robonaut: true, refinery: true, site: {claim: you, factory: nobody}, shared_support: true, therms_needed: 2, therms: 0}}
  expect: {verdict: legal, cites: ["I7g|J2d", "I7|J1b|I7a"]}
- id: hf4-core-057
  title: No pair under centrist
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {sold_from: hand, cards_sold: 2, stated_price: 6, active_law: centrist}}
  expect: {verdict: illegal, cites: ["I3a|I3|O5a"]}
- id: hf4-core-077
  title: No delivery even without a Freighter
  move: {ruleset: hf4, action: deliver, without: [module-2, module-3, futures],
    facts: {zone: mars, site: {size: 3, factory: you}, fts: 6, paid: 2, side: black}}
  expect: {verdict: illegal, cites: ["1A8|I9a"]}
- id: hf4-research-no-crew
  title: A Crew is no patent
  move: {ruleset: hf4, action: research, without: [module-1, module-2, module-3, futures],
    facts: {deck: crew}}
  expect: {verdict: illegal, cites: [I2, B2]}
- id: hf4-refuel-both-refuels-together
  title: The tanks of a miner's two refuels may be given together
  move: {ruleset: hf4, action: refuel, without: [module-1, module-3, futures],
    facts: {method: factory, miners: 1, stated_fuel: 14}}
  expect: {verdict: legal, cites: [I5b, 2C1a], figures: {fuel: 7, total_fuel: 14}}
- id: hf4-research-no-auction-in-a-war-of-independence
  title: A war grant is no auction
  move: {ruleset: hf4, action: research, without: [module-3], facts: {politics: war, stated_auction: true}}
  expect: {verdict: illegal, cites: [1D2c], figures: {auction: False}}
- id: hf4-research-no-bidding-in-a-war-of-independence
  title: No bidding in a War of Independence
  move: {ruleset: hf4, action: research, without: [module-3], facts: {politics: war, hand_size: 2, bid: 2}}
  expect: {verdict: illegal, cites: [1D2c]}
