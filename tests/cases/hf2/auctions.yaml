- id: hf2-count-hand-only-crew-exempt
  title: Only the crew is exempt
  move: {ruleset: hf2, action: count-hand, facts: {hand_size: 4, crew_in_hand: true, stated_counted_hand: 2}}
  expect: {verdict: illegal, cites: ['14.6'], figures: {counted_hand: 3}}
- id: hf2-count-hand-only-crew-exempt-put-right
  title: Only the crew is exempt, and the right claim stands
  move: {ruleset: hf2, action: count-hand, facts: {hand_size: 4, crew_in_hand: true, stated_counted_hand: 3}}
  expect: {verdict: legal, cites: ['14.6'], says: 'The number of cards that count: 3, as stated'}
- id: hf2-count-hand-every-patent-counts
  title: Every patent counts
  move: {ruleset: hf2, action: count-hand, facts: {hand_size: 4, stated_counted_hand: 4}}
  expect: {verdict: legal, cites: ['14.6'], says: Every hand card but your}
- id: hf2-research-crew-researches
  title: A crew researches
  move: {ruleset: hf2, action: research, facts: {performer: crew, card: gw-thruster}}
  expect: {verdict: legal, cites: ['16.0'], says: You may start one auction}
- id: hf2-research-second-auction-barred
  title: A second auction is barred
  move: {ruleset: hf2, action: research, facts: {performer: crew, already_auctioned: true}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-research-pantrophists-research-for-1-wt
  title: Pantrophists research for 1 WT
  move: {ruleset: hf2, action: research, facts: {performer: colonist, colonist_specialties: [science]}}
  expect: {verdict: legal, cites: [16.0A], figures: {surcharge: 1}, says: A colonist with science may}
- id: hf2-research-any-colonist-researches-in-whites
  title: Any colonist researches in White's Bernal
  move: {ruleset: hf2, action: research, facts: {performer: colonist, colonist_specialties: [finance], player: white, performer_at_bernal: true, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A]}
- id: hf2-research-hand-limit-in-base-game
  title: The hand limit is in the base game
  move: {ruleset: hf2, action: research, facts: {performer: crew, hand_size: 4}}
  expect: {verdict: undecidable, cites: ['14.6']}
- id: hf2-research-players-own-limit-bars-it
  title: The player's own limit bars it
  move: {ruleset: hf2, action: research, facts: {performer: crew, hand_size: 4, hand_limit: 4}}
  expect: {verdict: illegal, cites: ['14.6']}
- id: hf2-research-crew-leaves-room
  title: The crew leaves room
  move: {ruleset: hf2, action: research, facts: {performer: crew, hand_size: 4, crew_in_hand: true, hand_limit: 4}}
  expect: {verdict: legal, cites: ['16.0'], says: You may start one auction}
- id: hf2-research-marx-bank-brings-generator
  title: The Marx bank brings a generator
  move: {ruleset: hf2, action: research, facts: {performer: crew, marx_capacitor: true}}
  expect: {verdict: legal, cites: [14.2A], says: The Marx Capacitor Bank brings}
- id: hf2-research-no-freighter-deck-without-module
  title: No freighter deck without the module
  move: {ruleset: hf2, action: research, without: [freighter], facts: {performer: crew, card: freighter}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-research-werner-pays-nothing-for-card
  title: Werner pays nothing for the card
  move: {ruleset: hf2, action: research, with: [werners-star], facts: {performer: crew, paid: 0}}
  expect: {verdict: legal, cites: [22.4A], figures: {cost: 0}, says: "The card's price in WT: 0, as stated"}
- id: hf2-research-price-in-base-game
  title: The price is in the base game
  move: {ruleset: hf2, action: research, facts: {performer: crew, paid: 3}}
  expect: {verdict: undecidable, cites: ['16.0']}
- id: hf2-bid-tie-in-base-game
  title: A tie is in the base game
  move: {ruleset: hf2, action: bid, facts: {bid: 2}}
  expect: {verdict: undecidable, cites: ['14.6']}
- id: hf2-bid-small-hand-may-bid
  title: A small hand may bid
  move: {ruleset: hf2, action: bid, facts: {hand_size: 2, hand_limit: 4}}
  expect: {verdict: legal, cites: ['14.6']}
- id: hf2-recruit-three-cards-allow-it
  title: Three cards allow it
  move: {ruleset: hf2, action: recruit, facts: {hand_size: 3}}
  expect: {verdict: legal, cites: ['16.4']}
- id: hf2-recruit-four-do-not
  title: Four do not
  move: {ruleset: hf2, action: recruit, facts: {hand_size: 4, player: green}}
  expect: {verdict: illegal, cites: ['16.4']}
- id: hf2-recruit-crew-not-counted
  title: The crew is not counted
  move: {ruleset: hf2, action: recruit, facts: {hand_size: 4, crew_in_hand: true}}
  expect: {verdict: legal, cites: ['16.4', '14.6']}
- id: hf2-recruit-shimizu-ignores-limit
  title: Shimizu ignores the limit
  move: {ruleset: hf2, action: recruit, facts: {hand_size: 6, player: orange}}
  expect: {verdict: legal, cites: ['16.4']}
- id: hf2-recruit-shimizu-does-not-in-war
  title: Shimizu does not in War
  move: {ruleset: hf2, action: recruit, facts: {hand_size: 6, player: orange, politics: war}}
  expect: {verdict: illegal, cites: ['16.4', 14.2E]}
- id: hf2-recruit-card-must-be-auctioned
  title: The card must be auctioned
  move: {ruleset: hf2, action: recruit, facts: {hand_size: 0, auctioned: false}}
  expect: {verdict: illegal, cites: ['16.4']}
- id: hf2-recruit-werner-has-no-auction
  title: Werner has no auction
  move: {ruleset: hf2, action: recruit, with: [werners-star], facts: {hand_size: 0, auctioned: false}}
  expect: {verdict: legal, cites: [22.4A]}
- id: hf2-recruit-hand-asked-first
  title: The hand is asked first
  move: {ruleset: hf2, action: recruit, facts: {player: red}}
  expect: {verdict: needs-facts, cites: ['16.4'], asks: hand_size}
- id: hf2-free-market-hand-card-fetches-politys-value
  title: A hand card fetches the polity's value
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, chart_price: 5, stated_price: 5}}
  expect: {verdict: legal, cites: [14.4A], figures: {price: 5}, says: "The price in WT: 5, as stated"}
- id: hf2-free-market-crew-never-sold
  title: A crew is never sold
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, card: crew}}
  expect: {verdict: illegal, cites: [14.4A]}
- id: hf2-free-market-black-card-in-leo-fetches
  title: A black card in LEO fetches the track
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, factories: 2, stated_price: 8}}
  expect: {verdict: legal, cites: [14.4B, 14.2D], figures: {price: 8}, says: "What the seller receives in WT: 8, as stated"}
- id: hf2-free-market-white-card-in-space-does
  title: A white card in space does not sell
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, side: white}}
  expect: {verdict: illegal, cites: [14.4B]}
- id: hf2-free-market-hand-only-card-does-not
  title: A hand-only card does not sell in LEO
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, hand_sale_only: true}}
  expect: {verdict: illegal, cites: [14.4B]}
- id: hf2-free-market-hiiper-does-not-sell
  title: The HIIPER does not sell
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, card: freighter, beam_rider: true}}
  expect: {verdict: illegal, cites: [18.3B]}
- id: hf2-free-market-hiiper-in-hand-open
  title: The HIIPER in hand is open
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, card: freighter, beam_rider: true}}
  expect: {verdict: undecidable, cites: [18.3B]}
- id: hf2-free-market-d-freighter-sells-at-c
  title: A D freighter sells at a C Bernal
  move: {ruleset: hf2, action: free-market, facts: {sold_from: opponents-bernal, card: freighter, spectral_type: D, dirtsides: [C], factories: 1}}
  expect: {verdict: legal, cites: [19.5C], figures: {price: 9, owner_fee: 1, destination: hand}, says: A promoted Bernal with dirtsides}
- id: hf2-free-market-your-own-bernal-saturates
  title: Your own Bernal saturates
  move: {ruleset: hf2, action: free-market, facts: {sold_from: own-bernal, spectral_type: S, dirtsides: [C], track: 6, stated_destination: hand}}
  expect: {verdict: illegal, cites: [19.5C], figures: {price: 6}}
- id: hf2-free-market-bernal-buys-no-local-product
  title: A Bernal buys no local product
  move: {ruleset: hf2, action: free-market, facts: {sold_from: own-bernal, spectral_type: C, dirtsides: [S, C]}}
  expect: {verdict: illegal, cites: [19.5C]}
- id: hf2-free-market-bernal-with-no-dirtside-buys
  title: A Bernal with no dirtside buys nothing
  move: {ruleset: hf2, action: free-market, facts: {sold_from: own-bernal, dirtsides: []}}
  expect: {verdict: illegal, cites: [19.5C]}
- id: hf2-trade-ability-may-be-rented
  title: An ability may be rented
  move: {ruleset: hf2, action: trade, facts: {item: colonist-ability}}
  expect: {verdict: legal, cites: [20.3E], says: A colonist's special ability may}
- id: hf2-trade-lab-may-be-lent
  title: A Lab may be lent
  move: {ruleset: hf2, action: trade, facts: {item: lab-use}}
  expect: {verdict: legal, cites: ['16.2'], says: A player may let another}
- id: hf2-trade-other-deals-are-in-base
  title: Other deals are in the base game
  move: {ruleset: hf2, action: trade, facts: {item: cards}}
  expect: {verdict: undecidable, cites: ['14.0']}
- id: hf2-discard-discarding-patent-in-base-game
  title: Discarding a patent is in the base game
  move: {ruleset: hf2, action: discard, facts: {}}
  expect: {verdict: undecidable, cites: ['14.0']}
- id: hf2-discard-discarding-crew-too
  title: Discarding a crew is too
  move: {ruleset: hf2, action: discard, facts: {crew: true}}
  expect: {verdict: undecidable, cites: ['14.0']}
