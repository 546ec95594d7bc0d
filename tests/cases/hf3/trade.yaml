# Model-written cases from the book.
- id: hf3-trade-no-market-without-bernals
  title: No market without Bernals
  move: {ruleset: hf3, action: trade, without: [bernal], facts: {item: bernal-for-free-market}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-trade-wt-on-another-player-turn
  title: WT on another player's turn
  move: {ruleset: hf3, action: trade, facts: {item: wt, amount: 3, wt: 3, moment: opponents-turn}}
  expect: {verdict: legal, cites: [D1, D], says: WT pass straight from player to}
- id: hf3-trade-more-wt-than-you-have
  title: More WT than you have
  move: {ruleset: hf3, action: trade, facts: {item: wt, amount: 4, wt: 3}}
  expect: {verdict: illegal, cites: [D1]}
- id: hf3-trade-nothing-changes-hands-in-combat
  title: Nothing changes hands in combat
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, moment: during-combat}}
  expect: {verdict: illegal, cites: [D]}
- id: hf3-trade-promise-may-made-in-mid
  title: A promise may be made in mid move
  move: {ruleset: hf3, action: trade, facts: {item: promise, moment: during-movement}}
  expect: {verdict: legal, cites: [D], says: Deals may be made at any}
- id: hf3-trade-later-promise-does-not-bind
  title: A later promise does not bind
  move: {ruleset: hf3, action: trade, facts: {item: promise, promise: broken-later-turn}}
  expect: {verdict: legal, cites: [D], says: does not bind}
- id: hf3-trade-promise-for-this-turn-binds
  title: A promise for this turn binds
  move: {ruleset: hf3, action: trade, facts: {item: promise, promise: broken-same-turn}}
  expect: {verdict: illegal, cites: [D]}
- id: hf3-trade-both-must-agree
  title: Both must agree
  move: {ruleset: hf3, action: trade, facts: {item: wt, permission: false}}
  expect: {verdict: illegal, cites: [D]}
- id: hf3-trade-stacks-must-share-space
  title: Stacks must share a space
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, colocated: false}}
  expect: {verdict: illegal, cites: [D2]}
- id: hf3-trade-freighter-in-play-stays
  title: A Freighter in play stays
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: freighter}}
  expect: {verdict: illegal, cites: [D2]}
- id: hf3-trade-freighter-in-hand-may-go
  title: A Freighter in hand may go
  move: {ruleset: hf3, action: trade, facts: {item: hand-card, card: freighter}}
  expect: {verdict: legal, cites: [D3], says: A card may pass from one}
- id: hf3-trade-crew-may-rescued
  title: The Crew may be rescued
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: crew}}
  expect: {verdict: legal, cites: [D2], says: A card in play may pass}
- id: hf3-trade-rescued-crew-gives-nothing
  title: A rescued Crew gives nothing
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: crew, crew_serves_receiver: true}}
  expect: {verdict: illegal, cites: [D2]}
- id: hf3-trade-no-second-gw-thruster
  title: No second GW Thruster
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: gw-thruster, receiver: {has_gw_thruster: true}}}
  expect: {verdict: illegal, cites: [D2]}
- id: hf3-trade-receiver-at-colonist-limit
  title: The receiver is at the Colonist limit
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: colonist, receiver: {colonists_in_play: 1}}}
  expect: {verdict: illegal, cites: [D2, I7.7]}
- id: hf3-trade-receiver-has-room
  title: The receiver has room
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: colonist, receiver: {colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 5}}}
  expect: {verdict: legal, cites: [D2], figures: {colonist_limit: 2}}
- id: hf3-trade-robot-needs-no-room
  title: A robot needs no room
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: robot-colonist, receiver: {colonists_in_play: 1}}}
  expect: {verdict: legal, cites: [D2]}
- id: hf3-trade-isotope-wrong-letter
  title: Isotope of the wrong letter
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, card: fft, other_isotope: true}}
  expect: {verdict: illegal, cites: [E5.3.1]}
- id: hf3-trade-crew-never-changes-hands
  title: The Crew never changes hands
  move: {ruleset: hf3, action: trade, facts: {item: hand-card, card: crew}}
  expect: {verdict: illegal, cites: [D3]}
- id: hf3-trade-hand-card-waits-before-second
  title: A hand card waits before a second trade
  move: {ruleset: hf3, action: trade, facts: {item: hand-card, just_traded: true}}
  expect: {verdict: illegal, cites: [D3]}
- id: hf3-trade-once-in-play-it-need
  title: Once in play it need not wait
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, just_traded: true}}
  expect: {verdict: legal, cites: [D3], says: The wait between two trades does}
- id: hf3-trade-factory-goes-with-pile
  title: A factory goes with its pile
  move: {ruleset: hf3, action: trade, facts: {item: factory}}
  expect: {verdict: legal, cites: [D4], says: A traded disk}
- id: hf3-trade-factory-without-colony
  title: A factory without its colony
  move: {ruleset: hf3, action: trade, facts: {item: factory, rest_of_pile_kept: true}}
  expect: {verdict: illegal, cites: [D4]}
- id: hf3-trade-no-freeing-disk-out-turn
  title: No freeing a disk out of turn
  move: {ruleset: hf3, action: trade, facts: {item: claim-disk, receiver: {spare_piece: freed-out-of-turn}}}
  expect: {verdict: illegal, cites: [D4]}
- id: hf3-trade-loose-mobile-factory
  title: A loose Mobile Factory
  move: {ruleset: hf3, action: trade, facts: {item: mobile-factory-off-claim}}
  expect: {verdict: illegal, cites: [D5]}
- id: hf3-trade-large-cube
  title: The large cube
  move: {ruleset: hf3, action: trade, facts: {item: large-cube}}
  expect: {verdict: illegal, cites: [G1]}
- id: hf3-trade-powersat-lent
  title: Powersat is lent
  move: {ruleset: hf3, action: trade, facts: {item: powersat}}
  expect: {verdict: legal, cites: [D6], says: Powersat and Cycler may serve another}
- id: hf3-trade-powersat-in-anarchy
  title: Powersat in Anarchy
  move: {ruleset: hf3, action: trade, facts: {item: powersat, politics: anarchy}}
  expect: {verdict: illegal, cites: [Q2.2, B19.4]}
- id: hf3-trade-powersat-on-plain-thruster
  title: Powersat on a plain thruster
  move: {ruleset: hf3, action: trade, facts: {item: powersat, pushable: false}}
  expect: {verdict: illegal, cites: [H3.1.5]}
- id: hf3-trade-skunkworks-not-for-loan
  title: Skunkworks is not for loan
  move: {ruleset: hf3, action: trade, facts: {item: other-privilege}}
  expect: {verdict: illegal, cites: [D6]}
- id: hf3-trade-push-factory-lent
  title: A push factory is lent
  move: {ruleset: hf3, action: trade, facts: {item: push-factory-support}}
  expect: {verdict: legal, cites: [D7], says: A push factory may serve another's}
- id: hf3-trade-ordinary-factory-cannot-push
  title: An ordinary factory cannot push
  move: {ruleset: hf3, action: trade, facts: {item: push-factory-thrust, push_factory: false}}
  expect: {verdict: illegal, cites: [D7]}
- id: hf3-trade-assistance-lent
  title: Assistance is lent
  move: {ruleset: hf3, action: trade, facts: {item: factory-assisted-landing-or-lift-off}}
  expect: {verdict: legal, cites: [D8], says: Your factory may assist another's landing}
- id: hf3-trade-refueling-lent
  title: Refueling is lent
  move: {ruleset: hf3, action: trade, facts: {item: factory-refuel}}
  expect: {verdict: legal, cites: [D9], says: Another player may refuel at your}
- id: hf3-trade-lab-lent
  title: A Lab is lent
  move: {ruleset: hf3, action: trade, facts: {item: lab-for-promotion}}
  expect: {verdict: legal, cites: [D10], says: Another player may promote a card}
- id: hf3-trade-bernal-market-opened
  title: A Bernal's market is opened
  move: {ruleset: hf3, action: trade, facts: {item: bernal-for-free-market}}
  expect: {verdict: legal, cites: [D11], says: Another player may sell a card}
- id: hf3-trade-production-not-for-loan
  title: Production is not for loan
  move: {ruleset: hf3, action: trade, facts: {item: factory-for-et-production}}
  expect: {verdict: illegal, cites: [I11.5]}
- id: hf3-trade-dirtside-not-for-loan
  title: A Dirtside is not for loan
  move: {ruleset: hf3, action: trade, facts: {item: factory-as-dirtside}}
  expect: {verdict: illegal, cites: [I8.1.4]}
- id: hf3-trade-nothing-lent-for-future
  title: Nothing is lent for a Future
  move: {ruleset: hf3, action: trade, facts: {item: component-for-a-future}}
  expect: {verdict: illegal, cites: [P1.2]}
- id: hf3-trade-fft-to-hand
  title: An FFT does not pass from hand to hand
  move: {ruleset: hf3, action: trade, facts: {item: hand-card, card: fft}}
  expect: {verdict: illegal, cites: [B7]}
- id: hf3-trade-cycler-not-purple
  title: Only purple lends the Cycler
  move: {ruleset: hf3, action: trade, facts: {item: cycler, player: red}}
  expect: {verdict: illegal, cites: [D6]}
- id: hf3-r1-20
  title: A hand card is not traded twice in a round
  move:
    ruleset: hf3
    action: trade
    facts: {player: white, item: hand-card, card: thruster, just_traded: true, moment: opponents-turn,
      permission: true}
  expect: {verdict: illegal, cites: [D3]}
- id: hf3-r1-21
  title: Isotope of the wrong letter cannot be traded for
  move:
    ruleset: hf3
    action: trade
    facts: {player: orange, item: stack-card, card: fft, other_isotope: true,
      receiver: {has_gw_thruster: true}}
  expect: {verdict: illegal, cites: [E5.3.1]}
- id: hf3-setup-lend-future
  title: Nothing is lent for a Future without the Endgame
  move:
    ruleset: hf3
    action: trade
    without: [endgame]
    facts: {item: component-for-a-future}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-setup-lend-dirtside
  title: No Dirtside is lent without Bernals
  move:
    ruleset: hf3
    action: trade
    without: [bernal]
    facts: {item: factory-as-dirtside}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-kamikaze-trade
  title: No card is traded out of a kamikaze stack
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-a-receivers-limit-asks-what-the-card-is
  title: A receiver's limit asks what the card is
  move: {ruleset: hf3, action: trade, facts: {item: stack-card, receiver: {has_gw_thruster: true}}}
  expect: {verdict: needs-facts, cites: [D2]}
