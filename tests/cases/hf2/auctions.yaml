# Model-written moves for: research, bid, recruit, count-hand, discard, antitrust.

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
- id: hf2-023
  title: A financier researches in NASA's Bernal
  move: {ruleset: hf2, action: research, facts: {player: white, performer: colonist, colonist_specialties: [finance], performer_at_bernal: true, bernal_promoted: true, wt: 5, hand_size: 1, stated_surcharge: 1}}
  expect: {verdict: legal, cites: [19.5A]}
  figure_names: {cost: surcharge}
- id: hf2-r2-02
  title: NASA Science gives no second auction
  move:
    ruleset: hf2
    action: research
    facts: {player: white, bernal_promoted: true, bernal_at_home: false, performer: colonist, colonist_specialties: [engineering], performer_at_bernal: true, wt: 2, already_auctioned: true, stated_surcharge: 1}
  expect: {verdict: illegal, cites: [16.0|19.5A]}
- id: hf2-research-starship-has-no-hand-limit
  title: A starship has no hand limit
  move: {ruleset: hf2, action: research, with: [interstellar], facts: {performer: crew, hand_size: 9, hand_limit: 4}}
  expect: {verdict: legal, cites: [24.0B]}
- id: hf2-bid-tie-in-base-game
  title: A tie is in the base game
  move: {ruleset: hf2, action: bid, facts: {bid: 2}}
  expect: {verdict: undecidable, cites: ['14.6']}
- id: hf2-bid-small-hand-may-bid
  title: A small hand may bid
  move: {ruleset: hf2, action: bid, facts: {hand_size: 2, hand_limit: 4}}
  expect: {verdict: legal, cites: ['14.6']}
- id: hf2-bid-bid-needs-wt
  title: A bid needs the WT
  move: {ruleset: hf2, action: bid, facts: {bid: 5, wt: 3}}
  expect: {verdict: illegal, cites: ['16.0']}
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
- id: hf2-r1-07
  title: A recruit after a research is a second auction
  move:
    ruleset: hf2
    action: recruit
    facts: {player: white, already_auctioned: true, performer: colonist, colonist_specialties: [finance], wt: 5,
      hand_size: 2, stated_surcharge: 1}
  expect: {verdict: illegal, cites: ["16.0"]}
- id: hf2-r1-28
  title: Recruit turns on the hand size
  move:
    ruleset: hf2
    action: recruit
    facts: {player: green, already_auctioned: false}
  expect: {verdict: needs-facts, cites: ["16.4"], asks: hand_size}
- id: hf2-r2-29
  title: Orange's large hand turns on where his Bernal is
  move:
    ruleset: hf2
    action: recruit
    facts: {player: orange, hand_size: 5, crew_in_hand: false, ersatz_bernal: false, bernal_at_home: null, already_auctioned: false}
  expect: {verdict: needs-facts, cites: [16.4|19.3A]}
- id: hf2-r3-12
  title: Anarchy takes away Orange's large hand
  move: {ruleset: hf2, action: recruit, facts: {player: orange, politics: anarchy, hand_size: 5, bernal_at_home: true}}
  expect: {verdict: illegal, cites: ["14.7|14.2E|16.4"]}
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
- id: hf2-discard-discarding-patent-in-base-game
  title: Discarding a patent is in the base game
  move: {ruleset: hf2, action: discard, facts: {}}
  expect: {verdict: undecidable, cites: ['14.0']}
- id: hf2-discard-discarding-crew-too
  title: Discarding a crew is too
  move: {ruleset: hf2, action: discard, facts: {crew: true}}
  expect: {verdict: undecidable, cites: ['14.0']}
- id: hf2-antitrust-red-surrenders-one-two-radiators
  title: Red surrenders one of two radiators
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, largest_set: 2, hand_size: 6}}
  expect: {verdict: legal, cites: ['16.7'], says: The card goes to your}
- id: hf2-antitrust-one-card-no-monopoly
  title: One card is no monopoly
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, largest_set: 1}}
  expect: {verdict: illegal, cites: ['16.7']}
- id: hf2-antitrust-victim-chooses
  title: The victim chooses
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, victim_chooses: false}}
  expect: {verdict: illegal, cites: ['16.7']}
- id: hf2-antitrust-anti-trust-needs-power
  title: Anti-Trust needs power
  move: {ruleset: hf2, action: antitrust, facts: {in_power: nobody}}
  expect: {verdict: illegal, cites: ['16.7']}
- id: hf2-politics-antitrust-two-thrusters
  title: Thrusters of two decks and a crew make no pair
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, victim_hand: [thruster, gw-thruster, crew]}}
  expect: {verdict: illegal, cites: ["16.7"], figures: {largest_set: 1}}
- id: hf2-politics-antitrust-two-colonists
  title: A human and a robot colonist make a pair
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, victim_hand: [colonist, robot-colonist]}}
  expect: {verdict: legal, cites: ["16.7"], figures: {largest_set: 2}}
- id: hf2-r1-13
  title: An MW and a GW thruster are no pair for Anti-Trust
  move:
    ruleset: hf2
    action: antitrust
    facts: {player: green, in_power: you, largest_set: 1}
  expect: {verdict: illegal, cites: ["16.7"]}
- id: hf2-r3-08
  title: A thruster and a GW thruster are no pair
  move: {ruleset: hf2, action: antitrust, facts: {player: white, in_power: you, victim_hand: [thruster, gw-thruster], hand_size: 6}}
  expect: {verdict: illegal, cites: ["16.7"]}
- id: hf2-r3-09
  title: A financier takes a radiator into a full hand
  move: {ruleset: hf2, action: antitrust, facts: {player: purple, in_power: you, victim_hand: [radiator, radiator], hand_size: 5, performer: colonist, colonist_specialties: [finance], wt: 1}}
  expect: {verdict: legal, cites: ["16.7"]}
- id: hf2-antitrust-listed-hand-outweighs-miscounted-set
  title: The listed hand outweighs a miscounted set
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, largest_set: 2, victim_hand: [radiator, reactor]}}
  expect: {verdict: illegal, cites: ['16.7']}
